// Package sheet reads the CSV files and workbooks that people save from spreadsheets, and writes ones that are safe to
// open in them.
package sheet

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"clearsay/assets/messages"
)

// The limits of a table that is read. Together they bound its memory.
const (
	// MaxBytes is the size of the largest file: some hundred thousand rows.
	MaxBytes   = 50e6
	MaxColumns = 1000
	MaxRows    = 500_000
	// MaxCells counts every column of every row, filled or not.
	MaxCells = 2_000_000
)

// headerRows is how far down the header is looked for, below titles and notes.
const headerRows = 50

// Endings are those of the files that people keep tables in.
var Endings = []string{".csv", ".tsv", WorkbookEnding}

// Read reads a table from a CSV file or an .xlsx workbook. Its header is the first row that has all the required
// columns, in any case and order. Cells are trimmed and empty rows are dropped.
func Read(path string, required ...string) (*Table, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data, required...)
}

// Parse is Read for a file's bytes. A fault in them is an *Error.
func Parse(path string, data []byte, required ...string) (*Table, error) {
	parse := parseCSV
	switch {
	case len(data) > MaxBytes:
		return nil, &Error{Path: path, Err: messages.Fault("table.too_large", "Kind", ErrTooLarge)}
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		parse = parseWorkbook
	}
	t := &Table{Path: path, index: map[string]int{}}
	line, err := parse(t, data, required)
	if err != nil {
		return nil, &Error{Path: path, Line: line, Err: err}
	}
	return t, nil
}

// A source yields one reading of a file: its rows under one separator, or one sheet of a workbook.
type source interface {
	// next returns a row and the line that it starts on, or io.EOF after the last.
	next() (cells []string, line int, err error)
}

// headed is a source that has been read as far as its header.
type headed struct {
	source
	header []string
	line   int
}

// findHeaders returns the sources that have a row with all the required columns, or an error that names those missing.
func findHeaders(sources []source, required []string) ([]headed, error) {
	var found []headed
	missing := required
	for _, s := range sources {
		for range headerRows {
			cells, line, err := s.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if errors.Is(err, ErrTooLarge) {
				return nil, err
			}
			cells = clean(cells)
			absent := slices.DeleteFunc(slices.Clone(required), func(name string) bool {
				key := Key(name)
				return slices.ContainsFunc(cells, func(cell string) bool { return Key(cell) == key })
			})
			if len(absent) < len(missing) {
				missing = absent
			}
			if len(absent) == 0 && len(cells) > 0 {
				found = append(found, headed{s, cells, line})
				break
			}
		}
	}
	if len(found) == 0 {
		return nil, messages.Fault("table.no_column", "Kind", ErrNoColumn, "Missing", strings.Join(missing, " or "),
			"Required", strings.Join(required, ", "))
	}
	return found, nil
}

// fill reads the rest of a source into the table. It returns the line of a fault.
func (t *Table) fill(from headed) (line int, err error) {
	line, err = from.line, t.setColumns(from.header)
	for err == nil {
		var cells []string
		cells, line, err = from.next()
		if err == nil {
			err = t.add(line, clean(cells))
		}
	}
	if errors.Is(err, io.EOF) {
		return 0, nil
	}
	return line, err
}

// clean trims a row's cells, and drops the empty ones at its end.
func clean(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(strings.Trim(cell, "\x00\uFEFF\u200B"))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
