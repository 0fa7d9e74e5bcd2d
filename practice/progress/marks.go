package progress

import (
	"slices"

	"clearsay/engine/result"
)

// WholeWord is the Phone of a Mark that covers a word and all its sounds.
const WholeWord = -1

// Mark points into a result: Word indexes Result.Words, and Phone indexes that word's Phones.
type Mark struct {
	Word  int `json:"word"`
	Phone int `json:"phone"`
}

// Marks are the marks of one take that its learner or teacher disagrees with.
type Marks []Mark

// Has reports whether the mark, or its whole word, is in the set.
func (m Marks) Has(word, phone int) bool {
	return slices.Contains(m, Mark{word, phone}) || slices.Contains(m, Mark{word, WholeWord})
}

// Apply returns a copy of a result in which the dismissed marks are good. Its scores stay as they were.
func (m Marks) Apply(r result.Result) result.Result {
	r.Words = slices.Clone(r.Words)
	for _, mark := range m {
		if mark.Word < 0 || mark.Word >= len(r.Words) {
			continue
		}
		word := &r.Words[mark.Word]
		word.Phones = slices.Clone(word.Phones)
		for i := range word.Phones {
			if m.Has(mark.Word, i) {
				word.Phones[i].Verdict = result.Good
			}
		}
		if mark.Phone == WholeWord {
			word.Stress = result.StressOK
		}
		if !slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return p.Verdict.Marked() }) {
			word.Verdict = result.Good
		}
	}
	return r
}
