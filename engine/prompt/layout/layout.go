// Package layout finds what is on a page besides the words to read: markup, speakers' labels, list numbers, time
// stamps, stage directions, citations and a dictionary's notes. It also tells a line's real end from a wrap.
package layout

import (
	"html"
	"strings"
	"unicode"

	"clearsay/engine/prompt/spoken"
)

// Role is what a piece of the text is there for.
type Role uint8

// The roles. Those after Markup are asides: nobody need say them, and anybody may.
const (
	Prose Role = iota
	// Markup is never said.
	Markup
	// Marker is a list's number or letter.
	Marker
	// Speaker is a label that is one wherever its line stands, and Character one that only its dialogue shows to be.
	Speaker
	Character
	// Transcription is a dictionary's IPA, and Grammar its note on a word, such as "adj."
	Transcription
	Grammar
	// Remark is a stage direction, a citation, a footnote's mark or a time stamp.
	Remark
)

// End is what comes between a field and the next.
type End uint8

// The ends, weakest first.
const (
	Space End = iota
	// Wrap is a line break that the margin made, and LikelyWrap one that could also end a line of verse.
	Wrap
	LikelyWrap
	LineEnd
	ParagraphEnd
)

// Field is one run of the text between white space outside braces.
type Field struct {
	Typed string
	// Prose is Typed without its markup and asides.
	Prose string
	// Aside is the part that need not be said, and AsideFirst says that it comes before the prose.
	Aside      string
	AsideFirst bool
	// Role is the aside's. With no aside it is Marker for a bullet, and otherwise Prose.
	Role Role
	// Broken is set for the first half of a word that is hyphenated across a line's end.
	Broken bool
	End    End
	// Line counts from 1.
	Line int

	from, to int
}

// Split returns the runs of a text between white space outside braces.
func Split(text string) []string {
	var typed []string
	for _, f := range split(text) {
		typed = append(typed, f.Typed)
	}
	return typed
}

func split(text string) []Field {
	var fields []Field
	start, inBraces := -1, false
	for i, r := range text + " " {
		switch {
		case i < len(text) && (inBraces || !unicode.IsSpace(r)):
			if start < 0 {
				start = i
			}
			inBraces = r == '{' || inBraces && r != '}'
		case start >= 0:
			fields, start = append(fields, Field{Typed: text[start:i], from: start, to: i}), -1
		}
	}
	return fields
}

// Fields returns the runs that Split does, each with what the page around it shows it to be.
func Fields(d spoken.Dictionary, text string) []Field {
	p := newPage(d, text)
	p.markAll()
	fields := split(text)
	for i := range fields {
		p.divide(&fields[i])
	}
	p.findEnds(fields)
	for i := 1; i < len(fields); i++ {
		before := &fields[i-1]
		if (i < 2 || !fields[i-2].Broken) && brokenWord(d, *before, fields[i]) {
			before.Broken, before.End = true, min(before.End, Wrap)
		}
	}
	return fields
}

// divide sorts a field's characters into its prose and its aside.
func (p *page) divide(f *Field) {
	var prose, aside strings.Builder
	for i := f.from; i < f.to; i++ {
		switch role := p.roles[i]; {
		case role == Prose:
			prose.WriteByte(p.typed[i])
		case role == Markup && p.view[i] == '\n':
			// A tag such as <br> parts the words on its two sides.
			prose.WriteByte(' ')
		case role != Markup:
			if aside.Len() == 0 {
				f.Role, f.AsideFirst = role, !strings.ContainsFunc(prose.String(), unicode.IsLetter)
			}
			aside.WriteByte(p.typed[i])
		}
	}
	f.Prose, f.Aside = prose.String(), aside.String()
	if strings.Contains(f.Prose, "&") {
		f.Prose = entity().ReplaceAllStringFunc(f.Prose, html.UnescapeString)
	}
	f.Prose = strings.TrimSpace(f.Prose)
}

var entity = pattern(`&#?\w+;`)

// Sayable reports whether the field's prose has a word or a number.
func (f Field) Sayable() bool {
	return strings.Contains(f.Prose, "{") || spoken.Fold(f.Prose).Core != ""
}

func among(word, list string) bool { return word != "" && strings.Contains(" "+list+" ", " "+word+" ") }
