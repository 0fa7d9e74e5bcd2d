package prompt

import (
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt/homograph"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// longestWord is the most letters for which a guess has accents and second choices. Those of a longer run of
// letters would take memory that grows with its square.
const longestWord = 14

// vocabulary remembers the words of one text, and counts them against the limits.
type vocabulary struct {
	lex      *lexicon.Lexicon
	words    map[string]word
	deriver  variant.Deriver
	readings map[readingsKey][]Reading
	// said counts the words as they are said, and guessedLetters the letters of those that are in no list.
	said, guessedLetters int
}

type word struct {
	variant.Word
	guessed bool
}

type readingsKey struct {
	wordings string
	context  variant.Context
}

func newVocabulary(lex *lexicon.Lexicon) *vocabulary {
	return &vocabulary{lex: lex, words: map[string]word{}, deriver: variant.Deriver{}, readings: map[readingsKey][]Reading{}}
}

// count adds a token's words to the totals.
func (v *vocabulary) count(given int, wordings spoken.Wordings) error {
	v.said += given
	if wordings != nil {
		v.said += strings.Count(wordings[0], " ") + 1
	}
	var unknown []string
	for _, wording := range wordings {
		for spelling := range strings.FieldsSeq(wording) {
			if v.lookUp(spelling).Forms == nil && !slices.Contains(unknown, spelling) {
				unknown, v.guessedLetters = append(unknown, spelling), v.guessedLetters+len(spelling)
			}
		}
	}
	switch {
	case v.said > MaxWords:
		return ErrTooLong
	case v.guessedLetters > MaxGuessedLetters:
		return ErrTooManyUnknown
	}
	return nil
}

// lookUp returns a word with the forms that are known without guessing, if any.
func (v *vocabulary) lookUp(spelling string) word {
	w, seen := v.words[spelling]
	if seen {
		return w
	}
	w.Word = variant.Word{Spelling: spelling, Forms: v.lex.Find(spelling)}
	w.Forms = append(w.Forms, homograph.VerbForms(spelling)...)
	if w.Forms == nil {
		w.Forms = variant.Listed(spelling)
	}
	if w.Forms == nil && len(spelling) <= 2*longestWord {
		w.Forms = v.lex.Compose(spelling)
	}
	if w.Forms != nil && v.lex.ForeignName(spelling) {
		w.Forms, w.guessed = append(w.Forms, lexicon.LetterByLetter(spelling)...), true
	}
	v.words[spelling] = w
	return w
}

// word returns a word with its forms, guessed if need be.
func (v *vocabulary) word(spelling string) word {
	w := v.lookUp(spelling)
	switch {
	case w.Forms != nil:
		return w
	case len(spelling) > longestWord:
		w.Forms, w.Exact = []lexicon.Pronunciation{lexicon.Guess(spelling)}, true
		w.Forms[0][0].WordStart = true
	default:
		w.Forms = v.lex.Plausible(spelling)
	}
	w.guessed = true
	v.words[spelling] = w
	return w
}

// shared returns the readings of some wordings, which every token with those in the same context shares.
func (v *vocabulary) shared(wordings spoken.Wordings, ways [][]variant.Word, context variant.Context) []Reading {
	key := readingsKey{strings.Join(wordings, ","), context}
	if v.readings[key] == nil {
		v.readings[key] = v.derive(ways, context)
	}
	return v.readings[key]
}

func (v *vocabulary) derive(ways [][]variant.Word, context variant.Context) []Reading {
	forms := v.deriver.Of(ways, context)
	all := make([]Reading, len(forms))
	for i, f := range forms {
		all[i] = Reading{Sounds: f.Sounds, British: f.British, Reduced: f.Reduced}
	}
	return all
}

func (t *Token) accepts(r Reading) bool {
	return slices.ContainsFunc(t.Readings, func(own Reading) bool { return variant.Same(own.Sounds, r.Sounds) })
}

// accept adds readings to a token's own, in place of its rarest if there is no room.
func (t *Token) accept(more []Reading) {
	more = slices.DeleteFunc(slices.Clone(more), t.accepts)
	more = more[:min(len(more), variant.Max/2)]
	t.Readings = slices.Concat(t.Readings[:min(len(t.Readings), variant.Max-len(more))], more)
}
