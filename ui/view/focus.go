package view

import (
	"cmp"
	"slices"

	"clearsay/engine/result"
)

const (
	// mostMarks is how many words of free speech are marked at first. Half a minute of a learner's talk can have
	// thirty marks, and nobody acts on thirty.
	mostMarks = 8
	// examplesOfAdvice is how many of the words that a piece of advice is about come before all others.
	examplesOfAdvice = 3
)

// focus leaves the marks of free speech that matter most, and returns how many it hid. The other words are shown
// unjudged, since they were not all clear. Speech with few marks, or with a text that was read, keeps them all.
func focus(words []Word, r result.Result) (focused []Word, hidden int) {
	ranked := rankMarks(r)
	if r.Mode != result.Free || len(ranked) <= mostMarks {
		return words, 0
	}
	focused = slices.Clone(words)
	for i, word := range focused {
		if word.Index >= 0 && !slices.Contains(ranked[:mostMarks], word.Index) {
			focused[i] = Word{Text: word.Text, Index: word.Index}
		}
	}
	return focused, len(ranked) - mostMarks
}

// rankMarks returns the words that carry a mark or a doubt: the examples of each piece of advice, and then the weakest.
func rankMarks(r result.Result) []int {
	var examples, ranked []int
	for _, advice := range r.Advice {
		// Advice on pauses and pace names words too, but not for how they were said.
		if advice.Code == result.MendSound || advice.Code == result.MoveStress || advice.Code == result.MayBeMissed {
			examples = append(examples, advice.Words[:min(len(advice.Words), examplesOfAdvice)]...)
		}
	}
	for i, w := range r.Words {
		if hasMark(w) || w.Unsure || w.Guessed {
			ranked = append(ranked, i)
		}
	}
	place := func(word int) int {
		if at := slices.Index(examples, word); at >= 0 {
			return at
		}
		return len(examples)
	}
	slices.SortStableFunc(ranked, func(a, b int) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(r.Words[a].Score, r.Words[b].Score))
	})
	return ranked
}

// weakestWord returns the word that most needs a look, or -1 if none has a mark.
func weakestWord(r result.Result) int {
	if ranked := rankMarks(r); r.Mode == result.Free && len(ranked) > 0 {
		return ranked[0]
	}
	weakest, least := -1, 0.0
	for i, w := range r.Words {
		score := w.Score
		if sound := weakestSound(w); sound >= 0 {
			score = w.Phones[sound].Score
		}
		// A word that was left out or put in has the lowest score, and the least to teach.
		if w.Verdict == result.Skipped || w.Verdict == result.Added {
			score = 100
		}
		if hasMark(w) && !w.Guessed && (weakest < 0 || score < least) {
			weakest, least = i, score
		}
	}
	return weakest
}

// weakestSound returns the index of a word's lowest marked sound, or -1.
func weakestSound(w result.Word) int {
	weakest, least := -1, 0.0
	for i, p := range w.Phones {
		// An extra sound often comes with a changed one, which teaches more.
		if p.Verdict == result.Added {
			p.Score = 100
		}
		if p.Verdict.Marked() && (weakest < 0 || p.Score < least) {
			weakest, least = i, p.Score
		}
	}
	return weakest
}

func hasMark(w result.Word) bool {
	return w.Verdict.Marked() || w.Stress == result.StressWrong || weakestSound(w) >= 0
}
