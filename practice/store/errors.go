package store

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"clearsay/output"
	"clearsay/practice/history"
)

// Explain puts the failures that users can mend into their words.
func Explain(err error) error {
	dbErr, _ := errors.AsType[sqlite3.Error](err)
	switch {
	case err == nil, errors.Is(err, history.ErrDiskFull), errors.Is(err, history.ErrDamaged):
		return err
	case dbErr.Code == sqlite3.ErrFull, dbErr.SystemErrno == syscall.ENOSPC, output.DiskFull(err):
		return history.ErrDiskFull
	case dbErr.Code == sqlite3.ErrCorrupt, dbErr.Code == sqlite3.ErrNotADB:
		return history.ErrDamaged
	case dbErr.ExtendedCode == sqlite3.ErrConstraintForeignKey:
		return fmt.Errorf("the learner or class that it belongs to is not there: %w", history.ErrNotFound)
	}
	return err
}
