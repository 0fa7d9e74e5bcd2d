package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"clearsay/assets/messages"
	"clearsay/batch/validity/tables"
	"clearsay/engine/result"
)

// describe returns a result for a person to read.
func describe(r result.Result) string {
	var out strings.Builder
	name := tables.OneLine(cmp.Or(r.Audio, "(no recording)"))
	if r.Status != result.Scored {
		status := strings.ReplaceAll(string(r.Status), "_", " ")
		return fmt.Sprintf("%s: not scored (%s)\n%s\n", name, status, tables.Wrap("  ", messages.Message(r)))
	}
	level, about := describeBand(r)
	fmt.Fprintf(&out, "%s: %s, score %.0f\n", name, level, r.Score)
	fmt.Fprintf(&out, "  accuracy %.0f, fluency %.0f, prosody %.0f, completeness %.0f\n",
		r.Accuracy, r.Fluency, r.Prosody, r.Completeness)
	for _, note := range append([]string{about}, messages.Notes(r)...) {
		out.WriteString(tables.Wrap("  ", note))
	}
	out.WriteString("\n" + describeWords(r.Words))
	for i, a := range r.Advice {
		title, tip := messages.Advice(a, r.Words)
		fmt.Fprintf(&out, "\n  %d. %s\n%s", i+1, tables.OneLine(title), tables.Wrap("     ", tip))
	}
	return out.String() + "\n"
}

// describeBand returns a scored result's band with its range, and what the band rests on or why there is none.
func describeBand(r result.Result) (level, about string) {
	if r.Band == 0 {
		return "no band", messages.NoBand(r)
	}
	level = r.Band.String()
	if len(r.BandRange) == 2 && r.BandRange[0] != r.BandRange[1] {
		level += fmt.Sprintf(" (%s to %s)", r.BandRange[0], r.BandRange[1])
	}
	words := messages.Band(r.Band, r.Basis())
	return level, words.Name + ". " + words.Basis
}

// describeWords returns the text with its marked words in brackets, and then a line for each that has a remark.
func describeWords(words []result.Word) string {
	var sentence []string
	var marks strings.Builder
	columns := tabwriter.NewWriter(&marks, 0, 0, 2, ' ', 0)
	for _, w := range words {
		text, remarks := tables.OneLine(w.Text), messages.Remarks(w)
		if w.Verdict.Marked() || len(remarks) > 0 {
			fmt.Fprintf(columns, "    %s\t%s\t%s\n", text, messages.Verdict(w.Verdict), strings.Join(remarks, "; "))
		}
		if w.Verdict.Marked() {
			text = "[" + text + "]"
		}
		sentence = append(sentence, text)
	}
	_ = columns.Flush()
	var out strings.Builder
	out.WriteString(tables.Wrap("  ", strings.Join(sentence, " ")))
	for line := range strings.Lines(marks.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return out.String()
}
