package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"clearsay/assets/messages"
	"clearsay/batch/validity/tables"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

const estimateNote = "A band is an estimate of pronunciation only, and is firmer from 30 seconds of speech."

// describe returns a result for a person to read.
func describe(r result.Result) string {
	var out strings.Builder
	name := tables.OneLine(cmp.Or(r.Audio, "(no recording)"))
	if r.Status != result.Scored {
		return fmt.Sprintf("%s: not scored (%s)\n%s\n", name, strings.ReplaceAll(string(r.Status), "_", " "), tables.Wrap("  ", messages.Reason(r)))
	}
	fmt.Fprintf(&out, "%s: %s", name, r.Band)
	if len(r.BandRange) == 2 && r.BandRange[0] != r.BandRange[1] {
		fmt.Fprintf(&out, " (%s to %s)", r.BandRange[0], r.BandRange[1])
	}
	fmt.Fprintf(&out, ", score %.0f\n", r.Score)
	fmt.Fprintf(&out, "  accuracy %.0f, fluency %.0f, prosody %.0f, completeness %.0f\n", r.Accuracy, r.Fluency, r.Prosody, r.Completeness)
	if r.Reason != "" {
		out.WriteString(tables.Wrap("  ", messages.Reason(r)))
	}

	var sentence []string
	var marks strings.Builder
	columns := tabwriter.NewWriter(&marks, 0, 0, 2, ' ', 0)
	for _, w := range r.Words {
		text, remarks := tables.OneLine(w.Text), remarks(w)
		if w.Verdict.Marked() || len(remarks) > 0 {
			fmt.Fprintf(columns, "    %s\t%s\t%s\n", text, w.Verdict, strings.Join(remarks, "; "))
		}
		if w.Verdict.Marked() {
			text = "[" + text + "]"
		}
		sentence = append(sentence, text)
	}
	_ = columns.Flush()
	out.WriteString("\n" + tables.Wrap("  ", strings.Join(sentence, " ")))
	for line := range strings.Lines(marks.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}

	for i, a := range r.Advice {
		title, tip := messages.Advice(a, r.Words)
		fmt.Fprintf(&out, "\n  %d. %s\n%s", i+1, tables.OneLine(title), tables.Wrap("     ", tip))
	}
	return out.String() + "\n"
}

func remarks(w result.Word) (out []string) {
	if w.Verdict == result.Skipped || w.Verdict == result.Added {
		return nil
	}
	for _, p := range w.Phones {
		heard := p.Heard
		switch {
		case p.Verdict == result.Good:
		case p.Verdict == result.Skipped:
			out = append(out, "/"+p.IPA+"/ is missing")
		case p.Verdict == result.Added:
			out = append(out, "/"+p.IPA+"/ was added")
		case heard != phone.None && p.Heard != p.Phone:
			out = append(out, "/"+p.IPA+"/ sounded like /"+heard.IPA()+"/")
		default:
			out = append(out, "/"+p.IPA+"/ was unclear")
		}
	}
	if w.Stress == result.StressWrong {
		out = append(out, "the wrong syllable was stressed")
	}
	if w.Guessed {
		out = append(out, "not in the dictionary, so not judged")
	}
	if w.Unsure {
		out = append(out, "may have been misheard")
	}
	return out
}
