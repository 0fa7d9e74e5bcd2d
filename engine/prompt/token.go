package prompt

import "clearsay/engine/phone"

// Token is one run of the prompt between white space, with the ways to say it.
type Token struct {
	// Text is the token as typed, less any pronunciation in braces.
	Text string
	// Readings are the accepted ways to say it, the usual American one first. A token that is not said has none.
	Readings []Reading
	// Rivals are a homograph's readings that do not fit the sentence, such as the noun in "to record".
	Rivals []Reading
	// Guessed is set when the dictionary lacks the word. Readings then holds the few plausible ways to say it.
	Guessed bool
	// Name is set for a person's name, which its owner may say in a way of their own.
	Name bool
	// Optional is set for what is shown and not expected, such as a speaker's label. It is right if it is said.
	Optional bool
	// Alternatives counts the optional tokens after this one that may be said in its place, as in "him / her".
	Alternatives int
	// Gap is set for a blank to fill in. It has no readings, and any answer is right.
	Gap bool
	// Broken is set for the first half of a word that goes on in the next token, as at a hyphenated line's end.
	Broken bool
	// Function is set for articles, prepositions, pronouns and the like, which are usually unstressed.
	Function bool
	// Break is the break that the punctuation after the token calls for.
	Break Break
	// MayPause is set where a pause after the token is as right as running on, as at the end of a poem's line.
	MayPause bool
}

// Expected reports whether leaving the token out is a mistake.
func (t Token) Expected() bool { return len(t.Readings) > 0 && !t.Optional }

// Reading is one way to say a token.
type Reading struct {
	Sounds []phone.Sound
	// British marks a form that only British speakers use.
	British bool
	// Reduced marks a form of connected speech: a weak form, an elision, a flap, a linking r.
	Reduced bool
}

// Break is the kind of boundary after a token.
type Break uint8

// The breaks, weakest first.
const (
	NoBreak Break = iota
	PhraseBreak
	SentenceBreak
	QuestionBreak
)
