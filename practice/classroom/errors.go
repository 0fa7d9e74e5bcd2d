package classroom

import (
	"cmp"
	"maps"
	"slices"

	"clearsay/practice/progress"
)

// maxExamples is how many words are kept to show each error by.
const maxExamples = 3

// Error is one sound, going wrong in one way.
type Error struct {
	progress.Confusion
	Learners, Times int
	// Words are the commonest words that it happened in.
	Words []string
}

// commonest ranks the errors in some learners' slips.
func commonest(learners ...[]progress.Slip) []Error {
	type tally struct {
		Error
		lastLearner int
		words       map[string]int
	}
	tallies := map[progress.Confusion]*tally{}
	for i, slips := range learners {
		for _, s := range slips {
			t := tallies[s.Confusion]
			if t == nil {
				t = &tally{Error{Confusion: s.Confusion}, -1, map[string]int{}}
				tallies[s.Confusion] = t
			}
			if t.lastLearner != i {
				t.lastLearner = i
				t.Learners++
			}
			t.Times++
			t.words[s.Word]++
		}
	}
	var errs []Error
	for _, t := range tallies {
		t.Words = slices.SortedFunc(maps.Keys(t.words), func(a, b string) int {
			return cmp.Or(t.words[b]-t.words[a], cmp.Compare(a, b))
		})
		t.Words = t.Words[:min(len(t.Words), maxExamples)]
		errs = append(errs, t.Error)
	}
	slices.SortFunc(errs, func(a, b Error) int {
		return cmp.Or(b.Learners-a.Learners, b.Times-a.Times, cmp.Compare(a.IPA, b.IPA), cmp.Compare(a.Heard, b.Heard))
	})
	return errs
}
