package sheet

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"clearsay/assets/messages"
)

// Table is the rows of a file under its header. Columns are found by name, whatever its case, spaces and underscores.
type Table struct {
	Path string
	// Columns are the names as typed. A column may have none.
	Columns []string
	Rows    []Row
	// keys are the columns' names as Key gives them, and index has the place of each.
	keys  []string
	index map[string]int
	// commaMayGroup is set where a comma in a number may stand between thousands.
	commaMayGroup bool
}

// Row is one row that is not empty.
type Row struct {
	// Line is where the row starts in the file, from 1.
	Line  int
	cells []string
	table *Table
}

// Key returns the form in which the names of columns, people and groups are compared: lower case, with underscores
// between words.
func Key(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(norm.NFKC.String(name), "_", " "))), "_")
}

func (t *Table) setColumns(header []string) error {
	if len(header) > MaxColumns {
		return messages.Fault("table.too_wide", "Kind", ErrTooLarge)
	}
	t.Columns = header
	for i, name := range header {
		if t.Has(name) {
			return messages.Fault("table.two_columns", "Name", name)
		}
		t.keys = append(t.keys, Key(name))
		if name != "" {
			t.index[Key(name)] = i
		}
	}
	return nil
}

func (t *Table) add(line int, cells []string) error {
	switch {
	case len(cells) == 0 || slices.Equal(cells, t.Columns):
		return nil
	case len(cells) > len(t.Columns):
		return messages.Fault("table.extra_cells", "Cells", len(cells), "Names", len(t.Columns))
	case len(t.Rows) == MaxRows || (len(t.Rows)+1)*len(t.Columns) > MaxCells:
		return messages.Fault("table.too_long", "Kind", ErrTooLarge)
	}
	t.Rows = append(t.Rows, Row{line, cells, t})
	return nil
}

// Has reports whether there is a column.
func (t *Table) Has(column string) bool {
	_, ok := t.index[Key(column)]
	return ok
}

// Get returns a cell, or "" if there is no such column.
func (r Row) Get(column string) string {
	i, ok := r.table.index[column]
	if !ok {
		i, ok = r.table.index[Key(column)]
	}
	if !ok {
		return ""
	}
	return r.at(i)
}

func (r Row) at(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// Others returns the cells of all named columns but some, by their names as typed.
func (r Row) Others(except ...string) map[string]string {
	others := make(map[string]string, max(0, len(r.table.index)-len(except)))
	for i, name := range r.table.Columns {
		if name != "" && !slices.Contains(except, r.table.keys[i]) {
			others[name] = r.at(i)
		}
	}
	return others
}

// thousandsOrDecimal matches numbers such as 1,234, whose comma could be either.
var thousandsOrDecimal = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

var plainSigns = strings.NewReplacer(",", ".", "−", "-")

// Number returns a cell as a number, with a decimal point or comma. An empty cell, or one such as NA, gives NaN.
func (r Row) Number(column string) (float64, error) {
	cell := r.Get(column)
	if Missing(cell) {
		return math.NaN(), nil
	}
	if r.table.commaMayGroup && thousandsOrDecimal.MatchString(cell) {
		return 0, r.fault(messages.Fault("table.which_comma", "Cell", cell, "Column", column))
	}
	v, err := strconv.ParseFloat(plainSigns.Replace(norm.NFKC.String(cell)), 64)
	if err != nil || math.IsInf(v, 0) {
		return 0, r.fault(messages.Fault("table.not_a_number", "Cell", cell, "Column", column))
	}
	return v, nil
}

// Missing reports whether a cell is empty, or is one of the ways in which people and programs write "no value".
func Missing(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}, strings.ToLower(cell))
}

// Errorf returns an *Error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return r.fault(fmt.Errorf(format, args...))
}

func (r Row) fault(cause error) error { return &Error{Path: r.table.Path, Line: r.Line, Err: cause} }
