// Package prompt turns typed text into the sounds that a fluent speaker may say for it.
package prompt

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt/layout"
)

// The limits on a prompt. An hour of fast reading is about 12,000 words and 70,000 characters.
const (
	MaxCharacters = 200_000
	// MaxWords counts words as they are said: "$260" is five.
	MaxWords = 20_000
	// MaxGuessedLetters counts the letters of the words that the dictionary lacks: about 3,000 such words.
	MaxGuessedLetters = 25_000
	// maxRun is the most Latin letters, digits and punctuation between two spaces.
	maxRun = 120
)

var (
	// ErrNothingToSay is the error for a text with no English word or number in it.
	ErrNothingToSay = errors.New("the text has no English words to say; type a word or a sentence in English")
	// ErrTooLong is the error for a text past MaxCharacters or MaxWords.
	ErrTooLong = errors.New("the text is too long; cut it to at most 20,000 words and 200,000 characters")
	// ErrTooManyUnknown is the error for a text past MaxGuessedLetters.
	ErrTooManyUnknown = errors.New("the text has too many words that are not English; cut those to at most 25,000 letters")
)

// Split returns the tokens as typed, braces included, in parallel with those that Parse returns.
func Split(text string) []string { return layout.Split(text) }

// Parse returns one Token for each run of the text between white space outside braces. Tokens may share their
// Readings, which must not be changed.
func Parse(lex *lexicon.Lexicon, text string) ([]Token, error) {
	return ParseContext(context.Background(), lex, text)
}

// ParseContext is Parse that stops when the context is cancelled. A long text of unknown words takes seconds.
func ParseContext(ctx context.Context, lex *lexicon.Lexicon, text string) ([]Token, error) {
	if len(text) > utf8.UTFMax*MaxCharacters || utf8.RuneCountInString(text) > MaxCharacters {
		return nil, ErrTooLong
	}
	fields := layout.Fields(lex, text)
	if len(fields) > MaxWords {
		return nil, ErrTooLong
	}
	// The prose is read without its asides, so that "1. May I go?" has no date in it.
	words := newVocabulary(lex)
	prose, asides := &sequence{vocabulary: words}, &sequence{vocabulary: words}
	for i := range fields {
		err := errors.Join(prose.addProse(fields, i), asides.addAside(fields, i))
		if err != nil {
			return nil, err
		}
	}
	for _, s := range []*sequence{prose, asides} {
		err := s.writeOut()
		if err != nil {
			return nil, err
		}
	}
	if words.said == 0 {
		return nil, ErrNothingToSay
	}
	for _, s := range []*sequence{prose, asides} {
		err := s.readAll(ctx)
		if err != nil {
			return nil, err
		}
	}
	return merge(fields, prose, asides), nil
}

// merge returns a token for each field, from the prose and the asides that were read apart.
func merge(fields []layout.Field, prose, asides *sequence) []Token {
	tokens := make([]Token, len(fields))
	for i, e := range prose.entries {
		tokens[e.field] = prose.tokens[i]
		if fields[e.field].Broken {
			tokens[e.field], tokens[e.field+1] = breakWord(prose.tokens[i], fields[e.field].Prose, e.plain.Word())
		}
	}
	for i, e := range asides.entries {
		tokens[e.field] = withAside(tokens[e.field], asides.tokens[i], fields[e.field])
	}
	// A text of nothing but asides, such as "(sighs)", was typed to be said.
	onlyAsides := !slices.ContainsFunc(tokens, Token.Expected)
	for i, f := range fields {
		tokens[i].Text, tokens[i].Optional = shown(f.Typed), tokens[i].Optional && !onlyAsides
	}
	return tokens
}

// shown returns a field without its pronunciations. One in braces that stands alone has nothing else to show.
func shown(typed string) string {
	if !strings.Contains(typed, "{") {
		return typed
	}
	text, _, _, err := cutBraces(typed)
	if err != nil || !hasWord(text) {
		return typed
	}
	return text
}
