package transcript

import (
	"cmp"
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// Mark allows for a transcript's errors in the verdicts on free speech.
func (p Parameters) Mark(r *result.Result, ref Reference) {
	var kept []result.Word
	for _, word := range r.Words {
		if word.Verdict == result.Added {
			// Free speech has no added words: what the transcript leaves out is a false start.
			r.Disfluencies = append(r.Disfluencies, result.Disfluency{Kind: result.Restart, Start: word.Start, End: word.End})
			continue
		}
		heard := ref.Heard(word.Token)
		doubted := heard != nil && (heard.Probability < p.UnsureBelow || heard.Context < p.Guesswork)
		if doubted || word.Verdict == result.Skipped {
			p.capAtAccented(&word)
		}
		kept = append(kept, word)
	}
	r.Words = kept
	slices.SortStableFunc(r.Disfluencies, func(a, b result.Disfluency) int { return cmp.Compare(a.Start, b.Start) })
}

// capAtAccented takes the red out of a word that may have been misheard, so that a wrong transcript accuses nobody.
func (p Parameters) capAtAccented(word *result.Word) {
	word.Unsure, word.Stress = true, result.StressOK
	word.Phones = slices.DeleteFunc(word.Phones, func(s result.Phone) bool { return s.Verdict == result.Added })
	for i := range word.Phones {
		if s := &word.Phones[i]; s.Verdict.Red() {
			s.Score, s.Verdict = p.AccentedSound, result.Accented
		}
	}
	if word.Verdict.Red() {
		word.Score, word.Verdict = max(word.Score, p.AccentedWord), result.Accented
	}
}

// Shift corrects a score that was reached through a transcript. Whisper writes down what a weak speaker seemed to
// say, and against that the speech sounds better than it is. So the less sure Whisper was, the more the score moves
// towards the one from the sound alone.
func (p Parameters) Shift(r *result.Result, frames []frame.Frame) {
	sum, count := 0.0, 0.0
	for i := range frames {
		if frames[i].Extent.Best() != phone.None {
			sum, count = sum+float64(frames[i].TextFreeScore), count+1
		}
	}
	if count == 0 {
		return
	}
	weight := min(max(p.LeastShift-*r.Baselines.ASRConfidence, p.LeastShift), p.MostShift)
	shift := weight * (sum/count - r.Score)
	r.Score, r.Accuracy = min(max(r.Score+shift, 0), 100), min(max(r.Accuracy+shift, 0), 100)
}
