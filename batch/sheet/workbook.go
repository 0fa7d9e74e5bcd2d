package sheet

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"clearsay/assets/messages"
)

// WorkbookEnding is the ending of the workbooks that are read and written.
const WorkbookEnding = ".xlsx"

// maxUnpackedBytes bounds a workbook's XML, of which excelize would unpack 16 GB.
const maxUnpackedBytes = 100e6

var errUnreadableWorkbook = messages.Fault("table.workbook", "Kind", ErrWorkbook)

// parseWorkbook fills a table from the one visible sheet that has its columns. Cells read as the workbook shows them.
func parseWorkbook(t *Table, data []byte, required []string) (line int, err error) {
	// With both limits the same, no part is unpacked to a temporary file.
	limits := excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return 0, errUnreadableWorkbook
	}
	defer book.Close()
	var sources []source
	for _, name := range book.GetSheetList() {
		visible, _ := book.GetSheetVisible(name)
		rows, err := book.Rows(name)
		if visible && err == nil {
			sources = append(sources, &worksheet{name: name, rows: rows})
		}
	}
	if len(sources) == 0 {
		return 0, errUnreadableWorkbook
	}
	found, err := findHeaders(sources, required)
	if err != nil {
		return 0, err
	}
	if len(found) > 1 {
		var names []string
		for _, f := range found {
			names = append(names, f.source.(*worksheet).name)
		}
		return 0, messages.Fault("table.two_sheets", "Names", strings.Join(names, ", "))
	}
	t.commaMayGroup = true
	return t.fill(found[0])
}

// worksheet is the source of one sheet's rows.
type worksheet struct {
	name string
	rows *excelize.Rows
	line int
}

func (w *worksheet) next() (cells []string, line int, err error) {
	more := w.rows.Next()
	w.line++
	if more {
		cells, err = w.rows.Columns()
	}
	switch {
	case errors.Join(err, w.rows.Error()) != nil || w.line > excelize.TotalRows+1:
		return nil, w.line, errUnreadableWorkbook
	case !more:
		return nil, w.line, io.EOF
	}
	return cells, w.line, nil
}

// writeWorkbook writes rows as a workbook of one sheet. Its cells are text, which no spreadsheet runs as a formula,
// but for the numbers under the columns named.
func writeWorkbook(w io.Writer, rows [][]string, numeric []string) error {
	book := excelize.NewFile()
	defer book.Close()
	name := book.GetSheetName(0)
	for i, row := range rows {
		cells := make([]any, len(row))
		for j, cell := range row {
			value, err := strconv.ParseFloat(cell, 64)
			if err == nil && slices.Contains(numeric, rows[0][j]) {
				cells[j] = value
			} else if cell != "" {
				cells[j] = cell
			}
		}
		err := book.SetSheetRow(name, "A"+strconv.Itoa(i+1), &cells)
		if err != nil {
			return err
		}
	}
	return book.Write(w)
}
