package transcript

import (
	"slices"
	"strings"
	"unicode"

	"clearsay/engine/prompt"
)

// Reference is the text that a take is scored against. It knows, token by token, whether a person or Whisper gave it.
type Reference struct {
	Text   string
	Tokens []prompt.Token
	// heard holds Whisper's word for each token that Whisper gave, and nil for one that a person gave.
	heard []*Word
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
	for i, k := range Partners(typed, heard) {
		if k >= 0 && typed[i] == heard[k] {
			r.heard[i] = &t.Words[k]
		}
	}
	return r
}

// Heard returns the word of Whisper's that a token is, or nil if a person gave the token.
func (r Reference) Heard(token int) *Word { return r.heard[token] }

// AllTyped reports whether a person gave every token.
func (r Reference) AllTyped() bool {
	return !slices.ContainsFunc(r.heard, func(w *Word) bool { return w != nil })
}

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

// Partners aligns two texts by least edits. It returns, for each word of a, the index of the word in its place in
// b, or -1 if there is none.
func Partners(a, b []string) []int {
	edits := make([][]int32, len(a)+1)
	change := func(i, k int) int32 {
		if a[i-1] == b[k-1] {
			return edits[i-1][k-1]
		}
		return edits[i-1][k-1] + 1
	}
	for i := range edits {
		edits[i] = make([]int32, len(b)+1)
		for k := range edits[i] {
			edits[i][k] = int32(i + k) //nolint:gosec // bounded by the limits on a text and a recording
			if i > 0 && k > 0 {
				edits[i][k] = min(change(i, k), edits[i-1][k]+1, edits[i][k-1]+1)
			}
		}
	}
	partners := slices.Repeat([]int{-1}, len(a))
	for i, k := len(a), len(b); i > 0 && k > 0; {
		switch edits[i][k] {
		case change(i, k):
			i, k = i-1, k-1
			partners[i] = k
		case edits[i-1][k] + 1:
			i--
		default:
			k--
		}
	}
	return partners
}
