package sheet

import (
	"encoding/csv"
	"io"
	"regexp"

	"clearsay/output"
)

var (
	// formula matches a cell that a spreadsheet would run, and such a cell after any number of guards.
	formula = regexp.MustCompile(`^'*\s*[-=+@＝＋－＠]`)
	number  = regexp.MustCompile(`^-\d+(\.\d+)?$`)
)

// Write writes rows as CSV that Excel opens as UTF-8. A cell that would be a formula gets an apostrophe before it,
// which Read takes off again.
func Write(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = cell; formula.MatchString(cell) && !number.MatchString(cell) {
				cells[i] = "'" + cell
			}
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// WriteFile is Write to a file that appears whole or not at all.
func WriteFile(path string, rows [][]string) error {
	return output.Write(path, func(w io.WriteSeeker) error { return Write(w, rows) })
}

func unguard(cell string) string {
	if len(cell) > 0 && cell[0] == '\'' && formula.MatchString(cell) {
		return cell[1:]
	}
	return cell
}
