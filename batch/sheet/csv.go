package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"clearsay/assets/messages"
)

// maxRowBytes bounds a row, because package csv keeps some 40 bytes for each cell of one.
const maxRowBytes = 1e6

// Text decodes a user's text file: UTF-8, or UTF-16 with its byte-order mark.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return "", messages.Fault("table.encoding")
	}
	return string(text), nil
}

// parseCSV fills a table from text. The separator is whichever of comma, semicolon, tab and bar gives the header.
func parseCSV(t *Table, data []byte, required []string) (line int, err error) {
	text, err := Text(data)
	if err != nil {
		return 0, err
	}
	text = strings.TrimRight(text, "\x1A\x00")
	for _, ending := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	if strings.TrimSpace(text) == "" {
		return 0, messages.Fault("table.empty")
	}
	var sources []source
	for _, comma := range ",;\t|" {
		sources = append(sources, newRecords(text, comma))
	}
	found, err := findHeaders(sources, required)
	if err != nil {
		return 0, err
	}
	// A title may be the name of a column, so the widest header wins.
	widest := slices.MaxFunc(found, func(a, b headed) int { return len(a.header) - len(b.header) })
	t.commaMayGroup = widest.source.(*records).reader.Comma == ','
	return t.fill(widest)
}

// records is the source of a text's rows under one separator.
type records struct {
	text   string
	budget *io.LimitedReader
	reader *csv.Reader
}

func newRecords(text string, comma rune) *records {
	budget := &io.LimitedReader{R: strings.NewReader(text), N: maxRowBytes}
	r := csv.NewReader(budget)
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace, r.ReuseRecord = comma, -1, comma != '\t', true
	return &records{text: text, budget: budget, reader: r}
}

func (r *records) next() (cells []string, line int, err error) {
	from := r.reader.InputOffset()
	r.budget.N = maxRowBytes
	cells, err = r.reader.Read()
	broken, isBroken := errors.AsType[*csv.ParseError](err)
	if err == nil {
		line, _ = r.reader.FieldPos(0)
	} else if isBroken {
		line = broken.StartLine
	}
	switch {
	case isBroken && !errors.Is(err, csv.ErrBareQuote):
		return nil, line, messages.Fault("table.open_quote")
	case r.budget.N == 0:
		return nil, line, messages.Fault("table.long_row", "Kind", ErrTooLarge)
	case isBroken:
		// People type quotation marks inside a cell. Leniency is for this row alone: it could swallow the next ones.
		lenient := newRecords(r.text[from:r.reader.InputOffset()], r.reader.Comma).reader
		lenient.LazyQuotes = true
		cells, err = lenient.Read()
	}
	cells = clean(cells)
	for i, cell := range cells {
		cells[i] = unguard(cell)
	}
	return slices.Clone(cells), line, err
}
