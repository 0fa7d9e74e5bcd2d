package result_test

import (
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/result"
)

func TestTheScoreIsNeverUnderAllOfItsParts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string) float64 { return rapid.Float64Range(0, 100).Draw(t, name) }
		before := result.Result{Score: draw("score"), Accuracy: draw("accuracy"), Fluency: draw("fluency"), Prosody: draw("prosody")}
		r := before
		r.Reconcile()
		if r.Score != before.Score || r.Score < min(r.Accuracy, r.Fluency, r.Prosody) {
			t.Fatalf("got %+v from %+v, want the same score and a part that is no higher", r, before)
		}
		if got, want := max(r.Accuracy, r.Fluency, r.Prosody), max(before.Accuracy, before.Fluency, before.Prosody); got != want {
			t.Fatalf("got a best part of %v, want %v as before", got, want)
		}
	})
}
