package sheet

import (
	"errors"

	"clearsay/assets/messages"
)

// The kinds of Error that a caller can tell apart.
var (
	ErrNoColumn = errors.New("missing column")
	ErrWorkbook = errors.New("unreadable workbook")
	ErrTooLarge = errors.New("over a limit")
)

// Error is a fault in a table.
type Error struct {
	Path string
	// Line is where the row at fault starts, from 1. It is 0 for a fault of the whole table.
	Line int
	// Err is the cause, with its details and what to do.
	Err error
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap returns the fault in the catalogue's words, with its file and line.
func (e *Error) Unwrap() error {
	if e.Line == 0 {
		return messages.Fault("cannot_read", "Path", e.Path, "Cause", e.Err)
	}
	return messages.Fault("table.at_line", "Path", e.Path, "Line", e.Line, "Cause", e.Err)
}
