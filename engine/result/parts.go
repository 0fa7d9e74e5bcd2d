package result

import (
	"cmp"
	"slices"
)

// Reconcile keeps the score from being under all three of its parts, which would leave a learner nothing to blame it
// on. The experts' totals equal their weakest part far more often than they lie under it, but each estimate alone is
// drawn towards its own mean. So the weakest part is brought down to the score.
func (r *Result) Reconcile() {
	parts := []*float64{&r.Accuracy, &r.Fluency, &r.Prosody}
	weakest := slices.MinFunc(parts, func(a, b *float64) int { return cmp.Compare(*a, *b) })
	*weakest = min(*weakest, r.Score)
}
