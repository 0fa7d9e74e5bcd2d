package lesson

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"clearsay/assets/messages"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
)

const (
	// minWords keeps "Yes." or "Thank you." with the sentence beside it on its line.
	minWords = 3
	// maxWords is where text with no full stops is cut, at a comma if there is one.
	maxWords = 60
)

var (
	newline = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\v", "\n", "\f", "\n")
	keyword = regexp.MustCompile(`(?i)^(talk|passage) ?: ?`)
	// visible drops the hidden hyphens, once they have shown which words were broken at a line's end.
	visible = strings.NewReplacer("\u00ad", "", "\ufffe", "")
	sayable = regexp.MustCompile(`[\p{Latin}0-9]`)
)

// FromText makes a lesson with one item for each line or sentence of a text. A line that starts with "Talk:"
// is a question, and one that starts with "Passage:" is kept whole. The lines are those of
// prompt.Lines, so each item expects what it would as part of the whole text on the command line.
func FromText(lex *lexicon.Lexicon, title, text string) (Lesson, error) {
	if len(text) > MaxBytes {
		return Lesson{}, errTooLarge
	}
	lines := strings.Split(newline.Replace(text), "\n")
	for i := range lines {
		lines[i] = tidy(lines[i])
	}
	var all []Item
	for _, line := range prompt.Lines(lex, strings.Join(lines, "\n")) {
		cut, err := items(lex, visible.Replace(line.Text))
		if err != nil {
			return Lesson{}, messages.Fault("lesson.line", "Line", line.Number, "Cause", err)
		}
		all = append(all, cut...)
		if len(all) > MaxItems {
			return Lesson{}, errTooMany
		}
	}
	if len(all) == 0 {
		return Lesson{}, errEmpty
	}
	return Lesson{Title: titleOr(title, all[0].Text), Items: all}, nil
}

var (
	errEmpty    = messages.Fault("lesson.empty")
	errTooLarge = messages.Fault("lesson.too_large")
	errTooMany  = messages.Fault("lesson.too_many", "Most", MaxItems)
)

func titleOr(title, text string) string {
	title = visible.Replace(tidy(title))
	if title == "" {
		words := strings.Fields(text)
		title = strings.Join(words[:min(len(words), 6)], " ")
		if len(words) > 6 {
			title += "…"
		}
	}
	return fmt.Sprintf("%.*s", MaxTitle, title)
}

// tidy evens out spacing and accents, and drops the invisible characters that come with pasted text.
func tidy(line string) string {
	line = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || strings.ContainsRune("\u200b\u200e\u200f\u2060\ufeff", r)) {
			return -1
		}
		return r
	}, line)
	return norm.NFC.String(strings.Join(strings.Fields(line), " "))
}

// items cuts a line into the lesson's items.
func items(lex *lexicon.Lexicon, text string) ([]Item, error) {
	kind := ""
	m := keyword.FindStringSubmatch(text)
	if m != nil {
		text, kind = text[len(m[0]):], strings.ToLower(m[1])
	}
	if !sayable.MatchString(text) {
		return nil, nil
	}
	if kind == "talk" {
		return []Item{{Text: text, Free: true}}, nil
	}
	tokens, err := prompt.Parse(lex, text)
	if err != nil {
		return nil, err
	}
	if kind == "passage" {
		return []Item{{Text: text, Passage: true}}, nil
	}
	var cut []Item
	typed, from := prompt.Split(text), 0
	for _, to := range sentenceEnds(tokens) {
		cut, from = append(cut, Item{Text: strings.Join(typed[from:to], " ")}), to
	}
	return cut, nil
}

// sentenceEnds returns the index after each item's last token.
func sentenceEnds(tokens []prompt.Token) []int {
	var ends []int
	words := 0
	for i, t := range tokens {
		if t.Expected() {
			words++
		}
		if t.Break >= prompt.SentenceBreak && words >= minWords ||
			t.Break == prompt.PhraseBreak && words >= maxWords || words >= 2*maxWords {
			ends, words = append(ends, i+1+t.Alternatives), 0
		}
	}
	if words < minWords && len(ends) > 0 {
		ends = ends[:len(ends)-1]
	}
	return append(ends, len(tokens))
}
