package transcript

import (
	"strings"
	"unicode"

	"clearsay/engine/edits"
	"clearsay/engine/prompt"
)

// Reference is the text that a take is scored against. It knows, token by token, whether a person or Whisper gave it.
type Reference struct {
	Text   string
	Tokens []prompt.Token
	// heard holds Whisper's word for each token that Whisper gave, and nil for one that a person gave.
	heard []*Word
	// Corrected is the share of the words that a person changed, added or removed: 0 for Whisper's own text, and 1
	// for a prompt.
	Corrected float64
}

// Typed returns the reference for a text that a person gave, such as a prompt.
func Typed(text string, tokens []prompt.Token) Reference {
	return Transcript{}.Reference(text, tokens)
}

// Reference returns the reference for the transcript's own text, or for a correction of it. A token that is as
// Whisper wrote it, but for capitals and punctuation, stays Whisper's.
func (t Transcript) Reference(text string, tokens []prompt.Token) Reference {
	typed, heard := make([]string, len(tokens)), make([]string, len(t.Words))
	for i, token := range tokens {
		typed[i] = Bare(token.Text)
	}
	for i, w := range t.Words {
		heard[i] = Bare(w.Text)
	}
	r := Reference{Text: text, Tokens: tokens, heard: make([]*Word, len(tokens))}
	steps, changes := edits.Words(typed, heard), 0
	for _, s := range steps {
		switch {
		case s.A != edits.Gap && s.B != edits.Gap && typed[s.A] == heard[s.B]:
			r.heard[s.A] = &t.Words[s.B]
		case s.B != edits.Gap || typed[s.A] != "":
			changes++
		}
	}
	r.Corrected = float64(changes) / float64(max(len(steps), 1))
	return r
}

// Heard returns the word of Whisper's that a token is, or nil if a person gave the token.
func (r Reference) Heard(token int) *Word { return r.heard[token] }

// Retyped reports whether a person gave most of the text, so that it is theirs as a prompt is.
func (r Reference) Retyped() bool { return r.Corrected > 0.5 }

// SpokenWords counts the words said for the text; "1487" is several.
func (r Reference) SpokenWords() (n int) {
	for _, token := range r.Tokens {
		if len(token.Readings) == 0 {
			continue
		}
		for _, sound := range token.Readings[0].Sounds {
			if sound.WordStart {
				n++
			}
		}
	}
	return n
}

// Bare returns a word's letters and digits, in lower case.
func Bare(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, word)
}
