package sheet

import (
	"errors"
	"fmt"
)

// The causes of an Error. Each reads as the end of a sentence about the table.
var (
	ErrEmpty      = errors.New("it is empty")
	ErrNoColumn   = errors.New("it has no column named")
	ErrTwoColumns = errors.New("two columns are named")
	ErrTwoSheets  = errors.New("the workbook has more than one sheet with these columns")
	ErrExtraCells = errors.New("the row has more cells than there are column names")
	ErrOpenQuote  = errors.New("a cell starts with a quotation mark and does not end with one")
	ErrEncoding   = errors.New(`it is not UTF-8 text; save it again as "CSV UTF-8", or as text with the UTF-8 encoding`)
	ErrWorkbook   = errors.New("it is a spreadsheet program's own file that cannot be read")
	ErrTooLarge   = errors.New("it is over the limit of")
	ErrNotANumber = errors.New("is not a plain number")
	ErrWhichComma = errors.New("has a comma that could mark decimals or thousands")
)

// Error is a fault in a table.
type Error struct {
	Path string
	// Line is where the row at fault starts, from 1. It is 0 for a fault of the whole table.
	Line int
	// Err wraps one of the causes above, with its details and what to do.
	Err error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s cannot be read: %v", e.Path, e.Err)
	}
	return fmt.Sprintf("%s, line %d: %v", e.Path, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }
