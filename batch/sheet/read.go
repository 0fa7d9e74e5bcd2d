// Package sheet reads the CSV files that people save from spreadsheets, and writes ones that are safe to open in them.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxBytes is the size of the largest file that is read: some hundred thousand rows.
	MaxBytes = 50e6
	// MaxColumns is the most columns that a table may have.
	MaxColumns = 1000
	// headerRows is how far down the header is looked for, below titles and notes.
	headerRows = 50
)

// ErrNoColumn is the cause when a table lacks a required column.
var ErrNoColumn = errors.New("has no column")

// Text decodes a user's text file: UTF-8, or UTF-16 with its byte-order mark.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return "", errors.New(`it is not UTF-8 text; save it again as "CSV UTF-8", or as text with the UTF-8 encoding`)
	}
	return string(text), nil
}

// Read reads a table. Its header is the first row that has all the required columns, in any case and order, and its
// separator is whichever of comma, semicolon, tab and bar makes that so. Cells are trimmed and empty rows are dropped.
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

// Parse is Read for a file's bytes.
func Parse(path string, data []byte, required ...string) (*Table, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s is over the limit of 50 MB for a table", path)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")) {
		return nil, fmt.Errorf(`%s is a spreadsheet program's own file; open it and save it as "CSV UTF-8"`, path)
	}
	text, err := Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1A\x00"))
	records, header, err := findHeader(text, required)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	t, err := newTable(path, records.reader.Comma, header)
	for err == nil {
		var cells []string
		if cells, err = records.next(); err == nil {
			err = t.add(records.line, cells)
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s, line %d: %w", path, records.line, err)
	}
	return t, nil
}

// findHeader returns the header, and the records after it.
func findHeader(text string, required []string) (*records, []string, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil, errors.New("is empty")
	}
	var (
		best    *records
		header  []string
		missing = required
	)
	for _, comma := range ",;\t|" {
		r := newRecords(text, comma)
		for range headerRows {
			cells, err := r.next()
			if errors.Is(err, io.EOF) {
				break
			}
			absent := slices.DeleteFunc(slices.Clone(required), func(name string) bool {
				return slices.ContainsFunc(cells, func(cell string) bool { return Key(cell) == Key(name) })
			})
			if len(absent) < len(missing) {
				missing = absent
			}
			if len(absent) == 0 {
				// A title may be the name of a column, so the widest candidate wins.
				if len(cells) > len(header) {
					best, header = r, cells
				}
				break
			}
		}
	}
	if best == nil {
		return nil, nil, fmt.Errorf("%w named %s; it needs a row of column names with: %s", ErrNoColumn,
			strings.Join(missing, " or "), strings.Join(required, ", "))
	}
	return best, header, nil
}

// records yields a text's rows, each without its empty last cells.
type records struct {
	text   string
	reader *csv.Reader
	line   int
}

func newRecords(text string, comma rune) *records {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = comma, -1, comma != '\t'
	return &records{text: text, reader: r}
}

func (r *records) next() ([]string, error) {
	from := r.reader.InputOffset()
	cells, err := r.reader.Read()
	var broken *csv.ParseError
	switch {
	case err == nil:
		r.line, _ = r.reader.FieldPos(0)
	case errors.As(err, &broken):
		r.line = broken.StartLine
		if !errors.Is(err, csv.ErrBareQuote) {
			return nil, errors.New(`a cell starts with a quotation mark and does not end with one; put the whole cell in quotation marks and double the ones inside it`)
		}
		// People type quotation marks inside a cell. Leniency is for this row alone: it could swallow the rows after it.
		lenient := newRecords(r.text[from:r.reader.InputOffset()], r.reader.Comma).reader
		lenient.LazyQuotes = true
		cells, err = lenient.Read()
	}
	for i, cell := range cells {
		cells[i] = unguard(strings.TrimSpace(strings.Trim(cell, "\x00\uFEFF\u200B")))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, err
}
