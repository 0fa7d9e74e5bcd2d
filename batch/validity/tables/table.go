// Package tables lays out the results of package validity as text, and as a web page that needs no other file.
package tables

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"clearsay/batch/validity"
)

// Table is one part of a report. It may be a title or a note alone.
type Table struct {
	Title  string
	Header []string
	Rows   [][]string
	Note   string
}

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Text writes tables in columns.
func Text(w io.Writer, tables []Table) error {
	var text strings.Builder
	for _, t := range tables {
		text.WriteString("\n")
		if t.Title != "" {
			text.WriteString(OneLine(t.Title) + "\n")
		}
		for _, row := range append([][]string{t.Header}, t.Rows...) {
			cells := make([]string, len(row))
			for i, cell := range row {
				cells[i] = OneLine(cell)
			}
			if len(cells) > 0 {
				text.WriteString("  " + strings.Join(cells, "\t") + "\n")
			}
		}
		if t.Note != "" {
			text.WriteString(Wrap("  ", t.Note))
		}
	}
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(columns, strings.TrimPrefix(text.String(), "\n")); err != nil {
		return err
	}
	return columns.Flush()
}

// OneLine makes users' text safe for a terminal, by turning line breaks and control codes into spaces.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Wrap breaks text into indented lines that fit a terminal.
func Wrap(indent, text string) string {
	const width = 100
	var out strings.Builder
	used := 0
	for _, word := range strings.Fields(OneLine(text)) {
		n := len([]rune(word))
		switch {
		case used == 0:
			out.WriteString(indent)
		case len(indent)+used+n > width:
			out.WriteString("\n" + indent)
			used = 0
		default:
			out.WriteString(" ")
		}
		out.WriteString(word)
		used += n + 1
	}
	return out.String() + "\n"
}

const undefined = "n/a"

// decimal drops the zero before the point, as is usual for a statistic that cannot pass 1.
func decimal(n validity.Number, places int) string {
	if !n.Defined() {
		return undefined
	}
	text := fmt.Sprintf("%.*f", places, n)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	if strings.HasPrefix(strings.TrimPrefix(text, "-"), "0.") {
		return strings.Replace(text, "0", "", 1)
	}
	return text
}

func percent(n validity.Number) string {
	if !n.Defined() {
		return undefined
	}
	return fmt.Sprintf("%.1f%%", 100*n)
}

func coefficient(f validity.Figure) string {
	if !f.Low.Defined() || !f.Value.Defined() {
		return decimal(f.Value, 3)
	}
	return fmt.Sprintf("%s [%s, %s]", decimal(f.Value, 3), decimal(f.Low, 2), decimal(f.High, 2))
}

func rate(f validity.Figure) string {
	if !f.Low.Defined() || !f.Value.Defined() {
		return percent(f.Value)
	}
	return fmt.Sprintf("%s [%.0f, %.0f]", percent(f.Value), 100*f.Low, 100*f.High)
}

func probability(p validity.Number) string {
	if p < 0.001 {
		return "<.001"
	}
	return decimal(p, 3)
}

const chanceNote = "By chance is the exact and adjacent agreement of unrelated ratings that use each level as often."

func matchHeader(first string) []string {
	return []string{first, "QWK", "Exact", "Adjacent", "By chance"}
}

func (t *Table) addMatch(name string, m validity.Match) {
	t.add(name, coefficient(m.QWK), rate(m.Exact), rate(m.Adjacent), percent(m.Chance.Exact)+", "+percent(m.Chance.Adjacent))
}

func notes(texts []string) (tables []Table) {
	for _, text := range texts {
		tables = append(tables, Table{Note: text})
	}
	return tables
}
