package advice_test

import (
	"slices"
	"testing"

	"clearsay/engine/advice"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/result"
)

func TestTheWordsLikeliestToBeMissedAreNamedInTheirOrder(t *testing.T) {
	unsure := func(score float64, verdict result.Verdict) result.Word {
		return result.Word{Text: "word", Score: score, Verdict: verdict, Unsure: true}
	}
	r := take(unsure(40, result.Wrong), unsure(70, result.Accented), unsure(95, result.Good),
		unsure(60, result.Accented), unsure(10, result.Wrong))
	got := advice.For(r, lexicontest.Open(t))
	if len(got) != 1 || got[0].Code != result.MayBeMissed || !slices.Equal(got[0].Words, []int{0, 3, 4}) {
		t.Errorf("got %+v, want only that a listener may miss words 0, 3 and 4", got)
	}
}
