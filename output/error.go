package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// The causes that a user can mend.
var (
	ErrInput     = errors.New("it is one of the files that are being read, or the calibration in use; choose another name")
	ErrRecording = errors.New("it is a recording; choose another name")
	ErrHistory   = errors.New("it is a database, such as Clearsay's history; choose another name")
	ErrNotPlain  = errors.New("it is a link, a folder or a device, and not a plain file; choose another name")
	ErrDiskFull  = errors.New("the disk is full; free some space, or choose another disk")
	ErrInUse     = errors.New("another program has it open; close it there, or choose another name")
	ErrDenied    = errors.New("it or its folder is read-only, or is someone else's; choose another place")
	ErrNoFolder  = errors.New("its folder is not there; choose another place")
)

// Error is a failure to save a file. Whatever was at Path is still there.
type Error struct {
	Path string
	// Cause is one of this package's, or else the system's own error.
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("%s cannot be saved: %v", e.Path, e.Cause) }

func (e *Error) Unwrap() error { return e.Cause }

// The errors of Windows that Go does not map to portable ones.
const (
	windowsAccessDenied     = syscall.Errno(5)
	windowsWriteProtect     = syscall.Errno(19)
	windowsSharingViolation = syscall.Errno(32)
	windowsLockViolation    = syscall.Errno(33)
	windowsHandleDiskFull   = syscall.Errno(39)
	windowsDiskFull         = syscall.Errno(112)
)

// DiskFull reports whether an error says that the disk, or the user's share of it, is full.
func DiskFull(err error) bool { return errors.Is(cause(runtime.GOOS, err), ErrDiskFull) }

func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return &Error{Path: path, Cause: cause(runtime.GOOS, err)}
}

func cause(goos string, err error) error {
	number, fromSystem := errors.AsType[syscall.Errno](err)
	if !fromSystem {
		return err
	}
	if goos == "windows" {
		// Windows denies a rename when another program, such as Excel, has the old file open.
		_, renaming := errors.AsType[*os.LinkError](err)
		switch {
		case number == windowsDiskFull, number == windowsHandleDiskFull:
			return ErrDiskFull
		case number == windowsSharingViolation, number == windowsLockViolation, renaming && number == windowsAccessDenied:
			return ErrInUse
		case number == windowsWriteProtect:
			return ErrDenied
		}
	}
	switch {
	case number == syscall.ENOSPC, number == syscall.EDQUOT:
		return ErrDiskFull
	case number == syscall.EBUSY, number == syscall.ETXTBSY:
		return ErrInUse
	case number == syscall.EROFS, errors.Is(number, fs.ErrPermission):
		return ErrDenied
	case number == syscall.ENOTDIR, errors.Is(number, fs.ErrNotExist):
		return ErrNoFolder
	}
	// The number alone leaves out the draft's name, which would mean nothing to the user.
	return number
}
