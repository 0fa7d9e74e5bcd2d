package band

import (
	"errors"
	"fmt"
)

// The faults of a stored calibration.
var (
	ErrDamaged  = errors.New("the calibration is damaged")
	ErrNoMap    = errors.New("the calibration has no usable map from scores to bands")
	ErrMapFalls = errors.New("the calibration's map from scores to bands does not rise")
)

// FormatError is the number of a stored form that this version does not read.
type FormatError int

func (e FormatError) Error() string {
	return fmt.Sprintf("the calibration has format %d, and this version of Clearsay reads format %d", int(e), Version)
}

// FileError reports a calibration's file that cannot be used.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("%s cannot be used: %v", e.Path, e.Err) }

func (e *FileError) Unwrap() error { return e.Err }
