package sheet

import (
	"encoding/csv"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"clearsay/output"
)

var (
	// formula matches a cell that a spreadsheet would run, and such a cell after any number of guards.
	formula = regexp.MustCompile(`^'*\s*[-=+@＝＋－＠]`)
	number  = regexp.MustCompile(`^-\d+([.,]\d+)?$`)
)

// Export saves a header and its rows for a person's spreadsheet: as a workbook if the path ends in .xlsx, and otherwise
// as CSV in the form that this computer's region expects. The numeric columns hold numbers with a decimal point.
func Export(path string, rows [][]string, numeric ...string) error {
	return output.Write(path, func(w io.WriteSeeker) error {
		if strings.EqualFold(filepath.Ext(path), WorkbookEnding) {
			return writeWorkbook(w, rows, numeric)
		}
		region, _ := locale.GetLocale() // An unknown region gets the decimal point.
		return writeForRegion(w, rows, numeric, language.Make(region))
	})
}

// writeForRegion writes CSV. Where the comma is the decimal sign, spreadsheets expect semicolons between cells.
func writeForRegion(w io.Writer, rows [][]string, numeric []string, region language.Tag) error {
	if !strings.Contains(message.NewPrinter(region).Sprintf("%.1f", 0.5), ",") {
		return Write(w, rows)
	}
	local := make([][]string, len(rows))
	for i, row := range rows {
		local[i] = slices.Clone(row)
		for j, cell := range row {
			if i > 0 && slices.Contains(numeric, rows[0][j]) {
				local[i][j] = strings.Replace(cell, ".", ",", 1)
			}
		}
	}
	return writeCSV(w, local, ';')
}

// WriteFile saves rows for a program to read: with commas, in any region.
func WriteFile(path string, rows [][]string) error {
	return output.Write(path, func(w io.WriteSeeker) error { return Write(w, rows) })
}

// Write writes rows as CSV that Excel opens as UTF-8. A cell that would be a formula gets an apostrophe before it,
// which Read takes off again.
func Write(w io.Writer, rows [][]string) error { return writeCSV(w, rows, ',') }

func writeCSV(w io.Writer, rows [][]string, comma rune) error {
	_, err := io.WriteString(w, "\uFEFF")
	if err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = comma, true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = guard(cell)
		}
		err := out.Write(cells)
		if err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func guard(cell string) string {
	if formula.MatchString(cell) && !number.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if len(cell) > 0 && cell[0] == '\'' && formula.MatchString(cell) {
		return cell[1:]
	}
	return cell
}
