package transcript

import (
	"math"
	"slices"
)

// Within returns the transcript of the times, in seconds, for which held is true.
func (t Transcript) Within(held func(seconds float64) bool) Transcript {
	all := t.Words
	t.Words = slices.DeleteFunc(slices.Clone(all), func(w Word) bool { return !held(w.At.Seconds()) })
	if len(t.Words) == 0 {
		t.logProbability, t.tokens = 0, 0
		return t
	}
	// Whisper's confidence covers a whole chunk, so another speaker's clear words would raise it. It is moved by as
	// much as the words that are kept are less likely than all.
	shift := min(meanLogProbability(t.Words)-meanLogProbability(all), 0)
	t.logProbability += shift * float64(t.tokens)
	for i := range t.Words {
		t.Words[i].Context += shift
	}
	return t
}

func meanLogProbability(words []Word) (mean float64) {
	// Below this, Whisper's probabilities are all alike.
	const least = 0.02
	for _, w := range words {
		mean += math.Log(max(w.Probability, least)) / float64(len(words))
	}
	return mean
}
