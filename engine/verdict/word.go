package verdict

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// Thresholds on a word's score.
const (
	wordWrong    = 50
	wordAccented = 80
	// wordWithError is the score below which a word that has a red sound is wrong as a whole.
	wordWithError = 70
	// guessedWordScore is the score of a word whose pronunciation is only a guess.
	guessedWordScore = 95
	// wordShare is how much of a sound's loss its word bears, and addedLoss what an added sound counts as.
	wordShare = 0.55
	addedLoss = 15
)

// surelyAbsent is the log probability of all its sounds under which a word with none of them is skipped.
const surelyAbsent = -8

// said judges an aligned word of the text, and its sounds.
func (e Evidence) said(w int) result.Word {
	aligned := e.Words[w]
	word := e.entry(aligned.Token)
	word.Start, word.End = aligned.Extent().Times(e.Frames)
	// lost is the most that a sound scores under its predicted rating, which the word's rating does not know of.
	lost, prior, speaker := 0.0, e.prior(w), max(e.Scores.Accuracy, e.Scores.Prosody)
	if slices.ContainsFunc(e.Words[max(w-1, 0):min(w+2, len(e.Words))], func(other align.Word) bool { return other.Disfluency != "" }) {
		// Hesitating lowers the ratings around it a little, and that must not pass for an accent.
		speaker = 100
	}
	for i, s := range aligned.Sounds {
		start, end := s.Extent.Times(e.Frames)
		p := sound(s.Sound, start, end)
		if word.Guessed {
			p.Score, p.Verdict, p.Heard = guessedWordScore, result.Good, p.Phone
			word.Phones = append(word.Phones, p)
			continue
		}
		rating := float64(e.Scores.Words[w].Phones[i])
		judgeSound(&p, s.Phone, &e.Goodness[w][i], rating, float64(e.Scores.Words[w].Mismatch[i])+prior, speaker)
		lost = max(lost, rating-p.Score)
		before, after := e.additions(w, i)
		if before != phone.None {
			word.Phones, lost = append(word.Phones, addedSound(before, start, start)), max(lost, addedLoss)
		}
		word.Phones = append(word.Phones, p)
		if after != phone.None {
			word.Phones, lost = append(word.Phones, addedSound(after, end, end)), max(lost, addedLoss)
		}
	}
	word.Score, word.Verdict = guessedWordScore, result.Good
	if !word.Guessed {
		judgeWord(&word, float64(e.Scores.Words[w].Word)*(1-wordShare*lost/100))
	}
	switch {
	case word.Verdict == result.Skipped, !word.Guessed && e.absent(w):
		return e.skipped(aligned.Token, word.Start)
	case aligned.Rival:
		word.Stress = result.StressWrong
	}
	return word
}

func judgeWord(word *result.Word, score float64) {
	has := func(is func(result.Verdict) bool) bool {
		return slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return is(p.Verdict) })
	}
	word.Score = score
	switch {
	case !has(func(v result.Verdict) bool { return v != result.Skipped && v != result.Added }):
		word.Verdict = result.Skipped
	case score < wordWrong && has(result.Verdict.Marked), score < wordWithError && has(result.Verdict.Red):
		word.Verdict = result.Wrong
	case score < wordAccented, has(result.Verdict.Marked):
		word.Verdict = result.Accented
	}
}

// prior corrects the mismatch odds of a word's sounds for what training's changed prompts left out. They changed one
// sound of a word, never most, and half of the words said alone.
func (e Evidence) prior(w int) float64 {
	const ruledOut = -6
	sounds, others := e.Words[w].Sounds, 0
	for i, s := range sounds {
		if e.Goodness[w][i].Posterior[s.Phone] < ruledOut {
			others++
		}
	}
	switch {
	case others > 1 && 3*others >= 2*len(sounds):
		return 2.5
	case len(e.Tokens) == 1:
		return -1.5
	}
	return 0
}

// absent reports whether a word that was aligned is not there at all. The search can squeeze a short word, in its
// weakest form, between two others.
func (e Evidence) absent(w int) bool {
	evidence := float32(0)
	for i, s := range e.Words[w].Sounds {
		g := &e.Goodness[w][i]
		if g.Posterior[phone.None] < surelyMissing {
			return false
		}
		evidence += g.Posterior[s.Phone]
	}
	return evidence < surelyAbsent
}
