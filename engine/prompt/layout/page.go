package layout

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"clearsay/engine/prompt/spoken"
)

// reach is how many bytes a rule looks to either side, which keeps the time linear.
const reach = 200

// page is a text while its pieces are given their roles.
type page struct {
	spoken.Dictionary
	typed string
	// view is the text as the rules see it, byte for byte. White space is ' ' or '\n', a pronunciation in braces is
	// letters, and what already has a role is blank, so that "1. Tom: Hello" still has its label at a line's start.
	view  []byte
	roles []Role
	// inDialogue is set once several speakers' labels are found.
	inDialogue bool
}

// span is a range of bytes.
type span struct{ from, to int }

func newPage(d spoken.Dictionary, text string) *page {
	p := &page{Dictionary: d, typed: text, view: []byte(text), roles: make([]Role, len(text))}
	inBraces := false
	for i, r := range text {
		_, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case inBraces || r == '{':
			inBraces = r != '}'
			p.fill(span{i, i + size}, 'x')
		case r == '\u2029':
			copy(p.view[i:], "\n\n ")
		case unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b':
			p.fill(span{i, i + size}, ' ')
			if endsLine(r, text[i+size:]) {
				p.view[i] = '\n'
			}
		}
	}
	return p
}

// endsLine reports whether a character breaks a line. A carriage return leaves that to a line feed that follows it.
func endsLine(r rune, rest string) bool {
	if r == '\r' {
		return !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n")
	}
	return strings.ContainsRune("\n\v\f\u0085\u2028", r)
}

// markAll gives every piece its role. The order is that in which they nest on a line.
func (p *page) markAll() {
	p.markHTML()
	p.markMarkdown()
	p.markFootnotes()
	p.markTranscriptions()
	p.markGrammar()
	p.markSquareBrackets()
	p.markTimeStamps()
	p.markLists()
	p.markSpeakers()
	p.markDashedSpeakers()
	p.markParentheses()
}

// pattern compiles a regular expression when it is first needed. Plain text needs few of them.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// find returns the groups of each match, the whole match first. It looks only if the view has one of the characters
// that the pattern needs.
func (p *page) find(needs string, compiled func() *regexp.Regexp) [][]span {
	if !bytes.ContainsAny(p.view, needs) {
		return nil
	}
	var matches [][]span
	for _, m := range compiled().FindAllSubmatchIndex(p.view, -1) {
		groups := make([]span, len(m)/2)
		for i := range groups {
			groups[i] = span{max(m[2*i], 0), max(m[2*i+1], 0)}
		}
		matches = append(matches, groups)
	}
	return matches
}

func (p *page) text(s span) string { return string(p.view[s.from:s.to]) }

func (p *page) fill(s span, with byte) {
	for i := s.from; i < s.to; i++ {
		p.view[i] = with
	}
}

// mark gives a role to the bytes of a span that have none.
func (p *page) mark(s span, role Role) {
	for i := s.from; i < s.to; i++ {
		if p.roles[i] == Prose {
			p.roles[i] = role
		}
		if p.view[i] != '\n' {
			p.view[i] = ' '
		}
	}
}

// before and after return the prose on a span's line to one side of it, without the spaces next to the span.
func (p *page) before(s span) string {
	near := p.view[max(s.from-reach, 0):s.from]
	return string(bytes.TrimRight(near[bytes.LastIndexByte(near, '\n')+1:], " "))
}

func (p *page) after(s span) string {
	near, _, _ := bytes.Cut(p.view[s.to:min(s.to+reach, len(p.view))], []byte("\n"))
	return string(bytes.TrimLeft(near, " "))
}

// apart reports whether a span has white space or the text's start before it.
func (p *page) apart(s span) bool {
	return s.from == 0 || p.view[s.from-1] == ' ' || p.view[s.from-1] == '\n'
}

func (p *page) opensLine(s span) bool { return p.before(s) == "" }

// opensSentence is also true at a line's start. Text that has lost its line breaks keeps its labels this way.
func (p *page) opensSentence(s span) bool {
	before := p.before(s)
	return before == "" || p.apart(s) && endsSentence(before)
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"'”’)]*_ `))
	return strings.ContainsRune(".!?…", last)
}

// capitalised reports whether a text opens with a capital letter, after any quotation marks and brackets.
func capitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"'“‘([*_ `))
	return unicode.IsUpper(first)
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return spoken.Fold(word).Word()
}

func lastField(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
