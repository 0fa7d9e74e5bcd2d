// Package verdict turns scores into the judgements that a learner sees, word by word and sound by sound.
package verdict

import (
	"strings"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
)

// Evidence is all that is known of a recording's words. Goodness and Scores.Words run parallel to Words.
type Evidence struct {
	*Thresholds
	// Spelling returns the common word that is said with some phones, or "".
	Spelling func([]phone.Phone) string

	Tokens   []prompt.Token
	Frames   []frame.Frame
	Words    []align.Word
	Goodness [][]gop.Goodness
	Scores   scorer.Scores
}

// Judge returns an entry for each token that is expected or was said and each added word, and the disfluencies.
func Judge(e Evidence) (words []result.Word, disfluencies []result.Disfluency) {
	next, now := 0, 0.0
	skipTo := func(token int) {
		for ; next < token; next++ {
			if e.missed(next, token) {
				words = append(words, e.skipped(next, now))
			}
		}
	}
	for w, word := range e.Words {
		start, end := word.Extent().Times(e.Frames)
		switch {
		case word.Token >= 0:
			skipTo(word.Token)
			words = append(words, e.said(w))
			next++
		case word.Answer:
			skipTo(word.Gap)
			words = append(words, e.answer(word))
			next++
		case word.Disfluency == "":
			words = append(words, e.added(word))
		default:
			last := len(disfluencies) - 1
			if word.Disfluency == result.Repetition && w > 0 && e.Words[w-1].Disfluency == result.Repetition && start-disfluencies[last].End < 0.1 {
				disfluencies[last].End = end
			} else {
				disfluencies = append(disfluencies, result.Disfluency{Kind: word.Disfluency, Start: start, End: end})
			}
		}
		now = end
	}
	skipTo(len(e.Tokens))
	return words, disfluencies
}

func (e Evidence) entry(token int) result.Word {
	t := e.Tokens[token]
	return result.Word{Text: t.Text, Token: token, Stress: result.StressOK, Guessed: t.Guessed}
}

func sound(s phone.Sound, start, end float64) result.Phone {
	return result.Phone{Phone: s.Phone, IPA: s.IPA, Start: start, End: end, LexicalStress: int(s.Stress), WordStart: s.WordStart}
}

func (e Evidence) skipped(token int, at float64) result.Word {
	word := e.entry(token)
	word.Start, word.End, word.Verdict = at, at, result.Skipped
	for _, s := range e.Tokens[token].Readings[0].Sounds {
		p := sound(s, at, at)
		p.Verdict = result.Skipped
		word.Phones = append(word.Phones, p)
	}
	return word
}

func (e Evidence) added(other align.Word) result.Word {
	word := result.Word{Token: -1, Verdict: result.Added, Stress: result.StressOK}
	word.Start, word.End = other.Extent().Times(e.Frames)
	var text strings.Builder
	for _, s := range other.Sounds {
		start, end := s.Extent.Times(e.Frames)
		word.Phones = append(word.Phones, addedSound(s.Phone, start, end))
		text.WriteString(s.IPA)
	}
	word.Text = "/" + text.String() + "/"
	return word
}

func addedSound(p phone.Phone, start, end float64) result.Phone {
	return result.Phone{Phone: p, IPA: p.IPA(), Start: start, End: end, Verdict: result.Added, Heard: p}
}
