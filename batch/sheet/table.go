package sheet

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Table is the rows of a file under its header. Columns are found by name, whatever its case, spaces and underscores.
type Table struct {
	Path string
	// Columns are the names as typed. A column may have none.
	Columns []string
	Rows    []Row
	index   map[string]int
	comma   rune
}

// Row is one row that is not empty.
type Row struct {
	// Line is where the row starts in the file, from 1.
	Line  int
	cells []string
	table *Table
}

// Key returns the form in which the names of columns, people and groups are compared: lower case, with underscores between words.
func Key(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(norm.NFKC.String(name), "_", " "))), "_")
}

func newTable(path string, comma rune, header []string) (*Table, error) {
	if len(header) > MaxColumns {
		return nil, fmt.Errorf("there are more than %d columns", MaxColumns)
	}
	t := &Table{Path: path, Columns: header, index: map[string]int{}, comma: comma}
	for i, name := range header {
		if t.Has(name) {
			return nil, fmt.Errorf("two columns are named %q; rename or remove one", name)
		}
		if name != "" {
			t.index[Key(name)] = i
		}
	}
	return t, nil
}

func (t *Table) add(line int, cells []string) error {
	if len(cells) > len(t.Columns) {
		return fmt.Errorf("there are %d cells under %d column names; name every column, and put a cell that holds the separator in quotation marks",
			len(cells), len(t.Columns))
	}
	if len(cells) > 0 && !slices.Equal(cells, t.Columns) {
		t.Rows = append(t.Rows, Row{line, cells, t})
	}
	return nil
}

// Has reports whether there is a column.
func (t *Table) Has(column string) bool {
	_, ok := t.index[Key(column)]
	return ok
}

// Get returns a cell, or "" if there is no such column.
func (r Row) Get(column string) string {
	if i, ok := r.table.index[Key(column)]; ok && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// Others returns the cells of all named columns but some, by their names as typed.
func (r Row) Others(except ...string) map[string]string {
	others := map[string]string{}
	for _, name := range r.table.Columns {
		if name != "" && !slices.Contains(except, Key(name)) {
			others[name] = r.Get(name)
		}
	}
	return others
}

// Path returns a cell as a path, relative to the table's folder. Windows' backslashes work on any system.
func (r Row) Path(column string) string {
	path := filepath.FromSlash(strings.ReplaceAll(r.Get(column), `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(r.table.Path), path)
}

// thousandsOrDecimal matches numbers such as 1,234, whose comma could be either.
var thousandsOrDecimal = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

// Number returns a cell as a number, with a decimal point or comma. An empty cell, or one such as NA, gives NaN.
func (r Row) Number(column string) (float64, error) {
	cell := r.Get(column)
	if Missing(cell) {
		return math.NaN(), nil
	}
	if r.table.comma == ',' && thousandsOrDecimal.MatchString(cell) {
		return 0, r.Errorf("the comma in %q under %s could mark decimals or thousands; write it with a decimal point or without the comma", cell, column)
	}
	v, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(norm.NFKC.String(cell)), 64)
	if err != nil || math.IsInf(v, 0) {
		return 0, r.Errorf("%q under %s is not a plain number", cell, column)
	}
	return v, nil
}

// Missing reports whether a cell is empty, or is one of the ways in which people and programs write "no value".
func Missing(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}, strings.ToLower(cell))
}

// Errorf returns an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %w", r.table.Path, r.Line, fmt.Errorf(format, args...))
}
