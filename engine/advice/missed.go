package advice

import (
	"cmp"
	"math"
	"slices"

	"clearsay/engine/result"
)

// mostMissed is the number of words that one piece of advice names. A learner cannot work on more at once.
const mostMissed = 3

// missed returns advice on the words of free speech that a listener is likeliest to miss.
func missed(words []result.Word) []candidate {
	var unclear []int
	weight := 0.0
	for i, w := range words {
		if !w.Unsure || !w.Verdict.Marked() {
			continue
		}
		unclear = append(unclear, i)
		if w.Verdict.Red() {
			weight++
		} else {
			weight += accentedShare
		}
	}
	if unclear == nil {
		return nil
	}
	slices.SortStableFunc(unclear, func(a, b int) int { return cmp.Compare(words[a].Score, words[b].Score) })
	worst := slices.Sorted(slices.Values(unclear[:min(len(unclear), mostMissed)]))
	return []candidate{{result.Advice{Code: result.MayBeMissed, Words: worst}, min(weight, math.Sqrt(weight))}}
}
