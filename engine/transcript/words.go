package transcript

import (
	"cmp"
	"math"
	"slices"

	"clearsay/engine/result"
)

// Mark replaces the scores and verdicts of the words that Whisper gave. A word that a person gave keeps its own.
func (p Parameters) Mark(r *result.Result, e Evidence) {
	kept := make([]result.Word, 0, len(r.Words))
	for _, word := range r.Words {
		if word.Verdict == result.Added {
			// Free speech has no added words: what the transcript leaves out is a false start.
			restart := result.Disfluency{Kind: result.Restart, Start: word.Start, End: word.End}
			r.Disfluencies = append(r.Disfluencies, restart)
			continue
		}
		features := e.Words[word.Token]
		if features != nil {
			fault, misheard := chance(p.Fit.Fault.Of(features, e.Take)), chance(p.Fit.Misheard.Of(features, e.Take))
			p.Rules.markWord(&word, 100*(1-fault)*(1-p.Rules.MisheardCost*misheard), misheard > 0.5)
		}
		kept = append(kept, word)
	}
	r.Words = kept
	slices.SortStableFunc(r.Disfluencies, func(a, b result.Disfluency) int { return cmp.Compare(a.Start, b.Start) })
}

func chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// markWord gives a word of Whisper's its score and verdict. Its sounds keep their marks only if we know what word
// was meant, and the marks are worth a listener's notice.
func (r Rules) markWord(word *result.Word, score float64, misheard bool) {
	has := func(is func(result.Verdict) bool) bool {
		return slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return is(p.Verdict) })
	}
	// A word that is in the transcript and not in the sound is the transcript's fault.
	word.Unsure = misheard || word.Verdict == result.Skipped
	switch {
	case word.Unsure:
	case has(result.Verdict.Red):
		// Experts forgive a good speaker one wrong sound, and a learner still wants to know of it.
		score = min(score, word.Score)
	case score < r.WrongBelow && !has(result.Verdict.Marked):
		// The word is hard to understand, and no sound can be named as the cause.
		word.Unsure = true
	}
	if word.Unsure || score >= r.AccentedBelow && !has(result.Verdict.Red) {
		r.unblame(word)
	}
	if word.Unsure {
		word.Stress = result.StressOK
		for i := range word.Phones {
			word.Phones[i].Evidence = 0
		}
	}
	word.Score = score
	switch {
	case score < r.WrongBelow:
		word.Verdict = result.Wrong
	case score < r.AccentedBelow, has(result.Verdict.Marked):
		word.Verdict = result.Accented
	default:
		word.Verdict = result.Good
	}
}

// unblame takes the marks off a word's sounds.
func (r Rules) unblame(word *result.Word) {
	word.Phones = slices.DeleteFunc(word.Phones, func(p result.Phone) bool { return p.Verdict == result.Added })
	for i := range word.Phones {
		p := &word.Phones[i]
		if p.Verdict.Marked() {
			p.Score, p.Verdict, p.Heard = max(p.Score, r.UnblamedSound), result.Good, p.Phone
		}
	}
	word.SoundedLike = ""
}
