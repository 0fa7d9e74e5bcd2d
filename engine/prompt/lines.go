package prompt

import (
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt/layout"
)

// Line is a line of a text as its writer meant it.
type Line struct {
	// Number counts the typed lines from 1.
	Number int
	Text   string
}

// Lines cuts a text into lines that each expect, as a prompt by themselves, what they do in the whole text. Wrapped
// lines and broken words are joined. Bullets and list numbers are dropped, and so are lines with nothing to read and
// asides that only the lines around them show to be asides. Other asides stay, to be shown.
func Lines(lex *lexicon.Lexicon, text string) []Line {
	var lines []Line
	fields := layout.Fields(lex, text)
	start := 0
	for i, f := range fields {
		if f.End < layout.LineEnd && i+1 < len(fields) {
			continue
		}
		line := standAlone(lex, fields[start:i+1])
		if line != "" {
			lines = append(lines, Line{fields[start].Line, line})
		}
		start = i + 1
	}
	return lines
}

// standAlone writes fields as one line, or returns "" if they have nothing to read.
func standAlone(lex *lexicon.Lexicon, fields []layout.Field) string {
	var kept []layout.Field
	sayable := false
	for i, f := range fields {
		sayable = sayable || f.Sayable()
		if f.Role == layout.Marker || f.Role == layout.Character {
			f.Typed, f.Aside = f.Prose, ""
		}
		switch {
		case i > 0 && fields[i-1].Broken:
			last := &kept[len(kept)-1]
			last.Typed, last.Prose, last.Aside = layout.Mend(last.Prose, f.Typed), layout.Mend(last.Prose, f.Prose), f.Aside
		case f.Typed != "":
			kept = append(kept, f)
		}
	}
	if !sayable {
		return ""
	}
	alone := layout.Fields(lex, joinTyped(kept))
	for i, f := range kept {
		if len(alone) == len(kept) && f.Prose != alone[i].Prose && len(f.Prose) < len(alone[i].Prose) {
			kept[i].Typed = f.Prose
		}
	}
	return joinTyped(kept)
}

func joinTyped(fields []layout.Field) string {
	var typed []string
	for _, f := range fields {
		if f.Typed != "" {
			typed = append(typed, f.Typed)
		}
	}
	return strings.Join(typed, " ")
}
