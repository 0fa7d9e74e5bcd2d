package verdict

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// said judges an aligned word of the text, and its sounds.
func (e Evidence) said(w int) result.Word {
	aligned := e.Words[w]
	token, word := e.Tokens[aligned.Token], e.entry(aligned.Token)
	word.Start, word.End = aligned.Extent().Times(e.Frames)
	if token.Guessed || token.Name {
		return e.excused(w, word)
	}
	// lost is the most that a red sound scores under its predicted rating, which the word's rating does not know of.
	lost := 0.0
	for i, mark := range e.marksOf(w) {
		start, end := aligned.Sounds[i].Extent.Times(e.Frames)
		p := sound(aligned.Sounds[i].Sound, start, end)
		if e.overheard(w, i) {
			mark.Score, mark.Evidence = max(mark.Score, float32(e.SoundGood)), 0
		}
		e.judgeSound(&p, mark)
		if p.Verdict.Red() {
			lost = max(lost, float64(mark.Rating)-p.Score)
		}
		before, after := e.additions(w, i)
		if before.Phone != phone.None {
			word.Phones, lost = append(word.Phones, addedSound(before.Phone, start, start)), max(lost, e.lossFrom(before))
		}
		word.Phones = append(word.Phones, p)
		if after.Phone != phone.None {
			word.Phones, lost = append(word.Phones, addedSound(after.Phone, end, end)), max(lost, e.lossFrom(after))
		}
	}
	word.Score = float64(e.Scores.Words[w].Word) * (1 - e.WordShare*lost/100)
	word.SoundedLike, word.Misstressed = e.soundedLike(word), e.Scores.Words[w].Misstressed
	if e.Scores.Fluency >= e.Fluent {
		word.Misstressed = max(word.Misstressed, 0)
	}
	if word.SoundedLike != "" && e.alone(aligned.Token) {
		word.Score = min(word.Score, e.WordWrong)
	}
	word.Verdict = e.wordVerdict(word)
	switch {
	case word.Verdict == result.Skipped, e.absent(w):
		return e.skipped(aligned.Token, word.Start)
	case aligned.Rival:
		word.Stress = result.StressWrong
	}
	return word
}

// excused judges a word whose right sounds are not known. A name is its owner's to say. A guess excuses an accent,
// but not another word, and even then no single sound is named as heard.
func (e Evidence) excused(w int, word result.Word) result.Word {
	word.Score, word.Verdict = e.Excused, result.Good
	if !e.Tokens[word.Token].Name && e.notTheGuess(w) {
		word.Score, word.Verdict = e.SoundWrong/2, result.Wrong
	}
	for _, s := range e.Words[w].Sounds {
		start, end := s.Extent.Times(e.Frames)
		p := sound(s.Sound, start, end)
		p.Score, p.Verdict, p.Heard = word.Score, word.Verdict, p.Phone
		word.Phones = append(word.Phones, p)
	}
	return word
}

func (t *Thresholds) wordVerdict(word result.Word) result.Verdict {
	has := func(is func(result.Verdict) bool) bool {
		return slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return is(p.Verdict) })
	}
	switch {
	case !has(func(v result.Verdict) bool { return v != result.Skipped && v != result.Added }):
		return result.Skipped
	case word.Score < t.WordWrong && has(result.Verdict.Marked), word.Score < t.WordWithError && has(result.Verdict.Red):
		return result.Wrong
	case word.Score < t.WordGood, has(result.Verdict.Marked):
		return result.Accented
	}
	return result.Good
}

// absent reports whether a word that was aligned is not there at all. The search can squeeze a short word, in its
// weakest form, between two others.
func (e Evidence) absent(w int) bool {
	evidence := float32(0)
	for i, s := range e.Words[w].Sounds {
		g := &e.Goodness[w][i]
		if g.Posterior[phone.None] < e.Missing {
			return false
		}
		evidence += g.Posterior[s.Phone]
	}
	return evidence < e.Absent
}

func phonesOf(word align.Word) []phone.Phone {
	phones := make([]phone.Phone, len(word.Sounds))
	for i, s := range word.Sounds {
		phones[i] = s.Phone
	}
	return phones
}
