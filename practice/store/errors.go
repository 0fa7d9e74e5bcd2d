package store

import (
	"errors"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"clearsay/assets/messages"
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
		return messages.Fault("history.no_owner", "Cause", history.ErrNotFound)
	}
	return err
}
