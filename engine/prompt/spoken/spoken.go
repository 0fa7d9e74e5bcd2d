// Package spoken writes out the words that people say for numbers, dates, money, abbreviations and symbols.
package spoken

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Wordings are the ways to say something, the usual one first. Each is lower-case words between spaces, in which "b."
// is the name of a letter and "b.'s" its plural.
type Wordings []string

const maxWordings = 12

// Dictionary says which lower-case words exist, and which of those are frequent.
type Dictionary interface {
	Listed(word string) bool
	Common(word string) bool
}

// reader reads one token, and may look at its neighbours.
type reader struct {
	Dictionary
	tokens []Token
	i      int
	// done and rest are the parts of the core before and after the piece being read.
	done, rest string
}

// A rule reads a piece from the start of what is left of a token. It returns nil to leave the piece to later rules.
type rule struct {
	pattern *regexp.Regexp
	read    func(r *reader, groups []string) Wordings
}

const amountPattern = `(\d{1,3}(?:,\d{3})+\b|\d+)(?:\.(\d+))?`

var rules = sync.OnceValue(func() []rule {
	at := func(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }
	return []rule{
		{at(`(\d{1,4})([/.-])(\d\d?)[/.-](\d{4}|\d\d?)\b`), (*reader).date},
		{at(`(?i)(\d\d?)(?:([:.])([0-5]\d)(?::([0-5]\d))?)?(?:([ap])\.?m)?\b`), (*reader).clock},
		{at(`\d{1,3}(?:\.\d{3}){2,4}\b`), func(_ *reader, g []string) Wordings {
			return amount(strings.ReplaceAll(g[0], ".", ""), "").or(digitByDigit(g[0])...)
		}},
		{at(`(1\d{3}|20\d\d)([-/])(\d{4}|\d\d?)$`), (*reader).yearRange},
		{at(`(0|[1-9]\d?)[-:](0|[1-9]\d?)\b`), (*reader).score},
		{at(`\+?\d+(?:[-.)]+\d+)+`), (*reader).telephone},
		{at(`(?i)(?:us|a|c|nz)?([$£€¥₹])` + amountPattern + `(?:(k|m|bn|b)\b)?`), (*reader).money},
		{at(`([$£€])\.(\d\d)\b`), func(r *reader, g []string) Wordings { return r.money([]string{g[0], g[1], "0", g[2], ""}) }},
		{at(amountPattern + `([$£€¥₹])`), func(r *reader, g []string) Wordings { return r.money([]string{g[0], g[3], g[1], g[2], ""}) }},
		{at(`(?:(\d+)[ -])?(\d{1,3})/(\d{1,3})(?:st|nd|rd|th)?s?\b`), (*reader).fraction},
		{at(`(?i)(\d{1,3}(?:,\d{3})+|\d+)(?:st|nd|rd|th)\b`), (*reader).ordinal},
		{at(`(?i)(\d{1,3}0)'?s\b`), (*reader).decade},
		{at(`(\d)'(\d\d?)\b`), (*reader).height},
		{at(amountPattern), (*reader).number},
		{at(`\^([23])\b`), (*reader).power},
		{at(`(?i)(?:°?[a-z]+(?:/[a-z]+)?(?:\^[23])?|[%°¢$£€¥₹])`), (*reader).unit},
		{at(`[A-Za-z](?:\.[A-Za-z])+\b('s\b)?`), (*reader).initials},
		{at(`[A-Za-z]+(?:'[A-Za-z]+)*`), (*reader).word},
	}
})

// Read returns the ways to say tokens[i], or none if it is not said.
func Read(d Dictionary, tokens []Token, i int) Wordings {
	r := &reader{Dictionary: d, tokens: tokens, i: i}
	ways := r.whole()
	if ways == nil {
		ways = r.pieces()
	}
	if ways[0] == "" {
		return nil
	}
	// A dash between two numbers is not a token that is always said, so its word goes with the second number.
	if r.at(0).startsWithDigit() && r.at(-1) == (Token{Trail: "-"}) && r.at(-2).endsInDigit() {
		return Wordings{"to", "minus", ""}.then(ways)
	}
	if r.calendarName(0) != "" && r.at(-1) == (Token{Trail: "-"}) && r.calendarName(-2) != "" {
		return Wordings{"to", "through", ""}.then(ways)
	}
	return ways
}

// pieces reads the token from left to right.
func (r *reader) pieces() Wordings {
	ways := Wordings{""}
	for core := r.at(0).Core; len(r.done) < len(core); r.done = core[:len(core)-len(r.rest)] {
		if strings.EqualFold(core[len(r.done):], "'s") && ways[0] != "" {
			return ways.changeLast(func(word string) string { return word + "'s" })
		}
		ways = ways.then(r.piece(core[len(r.done):]))
	}
	return ways
}

func (r *reader) piece(text string) Wordings {
	for _, rule := range rules() {
		if groups := rule.pattern.FindStringSubmatch(text); groups != nil {
			r.rest = text[len(groups[0]):]
			if ways := rule.read(r, groups); ways != nil {
				return ways
			}
		}
	}
	mark, size := utf8.DecodeRuneInString(text)
	r.rest = text[size:]
	return r.symbol(mark)
}

// at returns the token at an offset from this one, or the zero Token outside the text.
func (r *reader) at(offset int) Token {
	if i := r.i + offset; i >= 0 && i < len(r.tokens) {
		return r.tokens[i]
	}
	return Token{}
}

// before and after return the neighbouring token, unless punctuation other than an abbreviation's point is between.
func (r *reader) before() Token {
	if t := r.at(-1); r.done == "" && (t.Trail == "" || t.Trail == "." && r.abbreviated(-1)) {
		return t
	}
	return Token{}
}

func (r *reader) after() Token {
	if trail := r.at(0).Trail; r.rest == "" && (trail == "" || trail == "." && r.abbreviated(0)) {
		return r.at(1)
	}
	return Token{}
}

func among(word, list string) bool { return word != "" && strings.Contains(" "+list+" ", " "+word+" ") }

// then returns each wording followed by each of the next ones, keeping those that stray least from the usual.
func (w Wordings) then(next Wordings) Wordings {
	var joined Wordings
	for rank := range len(w) + len(next) - 1 {
		for i := max(0, rank-len(next)+1); i <= min(rank, len(w)-1); i++ {
			joined = joined.or(strings.TrimSpace(w[i] + " " + next[rank-i]))
		}
	}
	return joined
}

// and returns each wording followed by one of the endings.
func (w Wordings) and(endings ...string) Wordings { return w.then(endings) }

func (w Wordings) or(more ...string) Wordings {
	w = slices.Clip(w)
	for _, way := range more {
		if len(w) < maxWordings && !slices.Contains(w, way) {
			w = append(w, way)
		}
	}
	return w
}
