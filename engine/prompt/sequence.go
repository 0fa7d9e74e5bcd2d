package prompt

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clearsay/engine/prompt/layout"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// sequence is tokens that are read as one another's neighbours, with what is known of each in parallel.
type sequence struct {
	*vocabulary
	tokens  []Token
	entries []entry
}

// entry is a token on its way from characters to words.
type entry struct {
	// field indexes the text's fields.
	field int
	end   layout.End
	plain spoken.Token
	// given are the words in braces that lead the token, and wordings the ways to say the rest.
	given    []variant.Word
	wordings spoken.Wordings
	// beforeAside is set when an aside follows.
	beforeAside bool
}

// addProse adds what fields[i] has of the words to read. A word broken across two fields is added once, whole.
func (s *sequence) addProse(fields []layout.Field, i int) error {
	f := fields[i]
	text := f.Prose
	switch {
	case f.Broken:
		text = layout.Mend(text, fields[i+1].Prose)
	case i > 0 && fields[i-1].Broken:
		text = ""
	case f.End != layout.Space && len(text) > 1 && !strings.HasSuffix(text, "--"):
		// The hyphen of "well-" at a line's end is no dash.
		text = strings.TrimSuffix(text, "-")
	}
	gap := layout.IsGap(text) && !strings.Contains(text, "{")
	if gap {
		text = gapPunctuation(text, fields[i+1:])
	}
	if len(s.entries) > 0 && f.Aside != "" && f.AsideFirst {
		s.entries[len(s.entries)-1].beforeAside = true
	}
	if text != "" || gap {
		err := s.add(i, text)
		if err != nil {
			return err
		}
		s.tokens[len(s.tokens)-1].Gap = gap
	}
	if len(s.entries) > 0 {
		last := &s.entries[len(s.entries)-1]
		last.end, last.beforeAside = max(last.end, f.End), last.beforeAside || f.Aside != "" && !f.AsideFirst
	}
	return nil
}

// gapPunctuation returns the punctuation after a gap. A row of dots ends a sentence only before a capital.
func gapPunctuation(gap string, rest []layout.Field) string {
	trail := gap[len(strings.TrimRight(gap, `.…,;:!?"'”’)`)):]
	if strings.Contains(gap, "_") || len(rest) > 0 && spoken.Fold(rest[0].Prose).Capitalised() {
		return trail
	}
	return strings.TrimLeft(trail, ".…")
}

func hasWord(text string) bool {
	return spoken.Fold(text).Core != "" || strings.ContainsFunc(text, unicode.IsLetter)
}

func (s *sequence) add(field int, typed string) error {
	text, given, rest, err := cutBraces(typed)
	if err == nil && given != nil && !hasWord(text) && len(s.entries) > 0 {
		last := s.entries[len(s.entries)-1]
		if last.given == nil && last.plain.Trail == "" {
			err = ErrBracesApart
		}
	}
	if err != nil {
		return wordError(typed, err)
	}
	plain := spoken.Fold(rest)
	if len(strings.Map(keepASCII, plain.Core)) > maxRun || len(given) > maxRun {
		return wordError(typed, ErrLongRun)
	}
	s.tokens, s.entries = append(s.tokens, Token{Text: text}), append(s.entries, entry{field: field, plain: plain, given: given})
	return nil
}

func keepASCII(r rune) rune {
	if r >= utf8.RuneSelf {
		return -1
	}
	return r
}

// neighbours returns the tokens as the rules for their neighbours see them. A word in braces is still a word there,
// and a line's end is a kind of punctuation.
func (s *sequence) neighbours() []spoken.Token {
	all := make([]spoken.Token, len(s.entries))
	for i, e := range s.entries {
		all[i] = e.plain
		if e.given != nil && e.plain.Core == "" {
			all[i] = spoken.Fold(s.tokens[i].Text)
		}
		if e.end >= layout.LineEnd && all[i].Trail == "" {
			all[i].Trail = "\n"
		}
	}
	return all
}

// writeOut finds the words that say each token, and checks them against the limits before any is guessed.
func (s *sequence) writeOut() error {
	neighbours := s.neighbours()
	for i := range s.entries {
		e := &s.entries[i]
		if e.wordings == nil && (e.given == nil || e.plain.Core != "") {
			e.wordings = spoken.Read(s.lex, neighbours, i)
		}
		e.plain = neighbours[i]
		s.tokens[i].Name = s.said(i) && spoken.PersonsName(s.lex, neighbours, i)
		err := s.count(len(e.given), e.wordings)
		if err != nil {
			return err
		}
	}
	s.markBreaks(neighbours)
	return nil
}

func (s *sequence) said(i int) bool { return s.entries[i].given != nil || s.entries[i].wordings != nil }

// readAll fills in the tokens' readings.
func (s *sequence) readAll(ctx context.Context) error {
	// Each word's forms depend on the word after it.
	var next variant.Context
	for i := range slices.Backward(s.tokens) {
		err := ctx.Err()
		if err != nil {
			return err
		}
		switch {
		case s.said(i):
			next = variant.Before(s.read(i, next))
		case s.tokens[i].Gap:
			next = variant.Context{}
		}
	}
	s.addContractions()
	s.markChoices()
	return nil
}

// read fills in a token's readings, and returns its first word.
func (s *sequence) read(i int, around variant.Context) variant.Word {
	t, e := &s.tokens[i], s.entries[i]
	if t.Break != NoBreak {
		around = variant.Context{}
	}
	if s.previous(i) < 0 && (s.endsPhrase(i) || around == variant.Context{} && !t.MayPause) {
		around = variant.Context{Alone: true}
	}
	around.Contracts = e.plain.Word() == "to" && among(s.before(i), "going want got ought")

	ways := [][]variant.Word{e.given}
	if e.wordings != nil {
		ways = nil
	}
	for _, wording := range e.wordings {
		words := slices.Clone(e.given)
		for spelling := range strings.FieldsSeq(wording) {
			w := s.word(spelling)
			words, t.Guessed = append(words, w.Word), t.Guessed || w.guessed
		}
		ways = append(ways, words)
	}
	first := ways[0][0]
	t.Function = len(ways[0]) == 1 && variant.Function(first.Spelling)
	switch {
	case e.given != nil:
		t.Readings = s.derive(ways, around)
	case len(ways) > 1 || len(ways[0]) > 1 || !s.readHomograph(i, first.Spelling, around):
		t.Readings = s.shared(e.wordings, ways, around)
	}
	return first
}

// markChoices finds words with a spaced slash between them inside a sentence, as in "Ask him / her to wait".
func (s *sequence) markChoices() {
	word := func(i int) bool {
		return i < len(s.entries) && s.said(i) && !strings.ContainsAny(s.entries[i].plain.Core, "0123456789")
	}
	slash := func(i int) bool { return i < len(s.entries) && s.entries[i].plain == spoken.Token{Trail: "/"} }
	for first := 0; first < len(s.entries); first++ {
		last := first
		// A capital after the slash starts a new line of verse.
		for word(last) && s.entries[last].plain.Trail == "" && slash(last+1) && word(last+2) &&
			(s.entries[last].plain.Capitalised() || !s.entries[last+2].plain.Capitalised()) {
			last += 2
		}
		if last == first || s.previous(first) < 0 && s.after(last) == "" {
			first = last
			continue
		}
		s.tokens[first].Alternatives = s.entries[last].field - s.entries[first].field
		for i := first + 1; i <= last; i++ {
			s.tokens[i].Optional = true
			if slash(i) {
				s.tokens[i].Readings = s.derive([][]variant.Word{{s.word("or").Word}}, variant.Context{})
			}
		}
		// The sentence's punctuation holds whichever word is said.
		s.tokens[first].Break, first = s.tokens[last].Break, last
	}
}

func among(word, list string) bool { return word != "" && strings.Contains(" "+list+" ", " "+word+" ") }
