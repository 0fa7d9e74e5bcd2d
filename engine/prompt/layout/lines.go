package layout

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clearsay/engine/prompt/spoken"
)

// A line shorter than shortLine characters was ended on purpose; one past fullLine may have hit a margin.
const shortLine, fullLine = 30, 50

// findEnds numbers the fields' lines, and tells each line break from a wrap.
func (p *page) findEnds(fields []Field) {
	var lines [][]Field
	line, start, counted := 1, 0, 0
	for i := range fields {
		f := &fields[i]
		line, counted = line+p.typedBreaks(span{counted, f.from}), f.from
		f.Line = line
		next := len(p.view)
		if i+1 < len(fields) {
			next = fields[i+1].from
		}
		switch breaks := p.typedBreaks(span{f.to, next}); {
		case breaks > 1:
			f.End = ParagraphEnd
		case breaks == 1 || i+1 == len(fields) || p.hasBlockTag(*f, true) || p.hasBlockTag(fields[i+1], false):
			f.End = LineEnd
		default:
			continue
		}
		lines, start = append(lines, fields[start:i+1]), i+1
	}
	// prose says whether a full stop follows before the next blank line, as it does not in a bare list.
	prose := false
	for i, line := range slices.Backward(lines) {
		last := &line[len(line)-1]
		if last.End == ParagraphEnd {
			prose = false
		}
		if prose && !p.hasBlockTag(*last, true) {
			last.End = p.lineEnd(line, lines[i+1])
		}
		prose = prose || endsSentence(proseOf(line))
	}
}

// typedBreaks counts the line breaks in a span, without those that tags stand for.
func (p *page) typedBreaks(s span) int {
	n := 0
	for i := s.from; i < s.to; i++ {
		if p.view[i] == '\n' && p.typed[i] != '<' {
			n++
		}
	}
	return n
}

// hasBlockTag reports whether a tag that breaks the line follows a field's prose or, if not atEnd, comes before it.
func (p *page) hasBlockTag(f Field, atEnd bool) bool {
	view := bytes.Trim(p.view[f.from:f.to], " ")
	if atEnd {
		return bytes.HasSuffix(view, []byte("\n"))
	}
	return bytes.HasPrefix(view, []byte("\n"))
}

func proseOf(line []Field) string {
	var words []string
	for _, f := range line {
		if f.Prose != "" {
			words = append(words, f.Prose)
		}
	}
	return strings.Join(words, " ")
}

// unfinished are the words that no line ends with on purpose.
const unfinished = "the a an of to and or my your our their its with from at"

// lineEnd says whether the break between two lines of prose came from wrapping.
func (p *page) lineEnd(line, next []Field) End {
	before, after := proseOf(line), proseOf(next)
	width := utf8.RuneCountInString(before)
	opener, last := spoken.Fold(strings.SplitN(after, " ", 2)[0]), spoken.Fold(lastField(before))
	first, _ := utf8.DecodeRuneInString(after)
	switch {
	case width < shortLine || next[0].Role != Prose && next[0].AsideFirst && next[0].Role != Remark || headed(after):
		return LineEnd
	case !slices.ContainsFunc(next, Field.Sayable), p.hasBlockTag(next[0], false):
		return LineEnd
	case endsSentence(before):
		if width >= fullLine && spoken.PointOfAbbreviation([]spoken.Token{last, opener}, 0) {
			return Wrap
		}
		return LineEnd
	case last.Trail == "" && among(last.Core, unfinished) && (unicode.IsLower(first) || !p.Common(opener.Word())):
		return Wrap
	case unicode.IsLower(first) && width >= fullLine:
		return Wrap
	case unicode.IsLower(first) || strings.HasSuffix(before, ","):
		return LikelyWrap
	case width < fullLine || headed(before) || opener.Capitalised() && opener.Core != "I" && among(opener.Word(), spoken.Openers):
		return LineEnd
	}
	return LikelyWrap
}

// headed reports whether a line opens with one word and a colon.
func headed(line string) bool {
	word, _, found := strings.Cut(line, ":")
	return found && among(strings.ToLower(strings.TrimSpace(word)), headings)
}

// hyphens are what typesetters and PDF files leave where they break a word.
const hyphens = "-‐\u00ad\ufffe\u0002¬"

// Mend returns the word that a broken field and the next one make.
func Mend(first, second string) string { return strings.TrimRight(first, hyphens) + second }

// brokenWord reports whether two fields are the halves of one word. "well-" and "known" are two words, and so are
// "pre-" and "and".
func brokenWord(d spoken.Dictionary, first, second Field) bool {
	stem := strings.TrimRight(first.Prose, hyphens)
	if stem == first.Prose || utf8.RuneCountInString(first.Prose[len(stem):]) > 1 || strings.Contains(first.Prose+second.Prose, "{") {
		return false
	}
	head, tail := spoken.Fold(stem), spoken.Fold(second.Prose)
	if head.Trail != "" || tail.Lead != "" || head.Core == "" || tail.Core == "" || first.Aside != "" || second.AsideFirst ||
		strings.ContainsAny(head.Core+tail.Core, "0123456789") {
		return false
	}
	// Either half may be part of a compound: "mother-in-" and "law", or "beau-" and "tifully-made".
	a := head.Word()[strings.LastIndexByte(head.Core, '-')+1:]
	b, _, _ := strings.Cut(tail.Word(), "-")
	switch {
	case first.End == Space && d.Common(a) && d.Common(b):
		return d.Common(a+b) && len(a+b) > 5
	case d.Listed(a + b):
		return true
	}
	return first.End != Space && (!d.Listed(a) || !d.Listed(b) || !strings.HasSuffix(first.Prose, "-"))
}
