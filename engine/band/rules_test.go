package band

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/result"
	"clearsay/engine/stats"
)

func reading(said, skipped, added int) result.Result {
	r := result.Result{Status: result.Scored, Score: 98}
	for verdict, n := range map[result.Verdict]int{result.Good: said, result.Skipped: skipped, result.Added: added} {
		for range n {
			r.Words = append(r.Words, result.Word{Verdict: verdict})
		}
	}
	return r
}

func speech(seconds float64) result.Basis { return result.Basis{Seconds: seconds} }

func TestUnderHalfOfTheTextKeepsItsScoreAndGetsNoBand(t *testing.T) {
	for _, c := range []struct {
		said, skipped, added int
		band                 Band
		shown                bool
	}{{5, 69, 0, 0, false}, {5, 6, 9, 0, false}, {5, 5, 0, C2, true}, {4, 0, 3, C2, false}, {1, 0, 0, C2, false}} {
		r := reading(c.said, c.skipped, c.added)
		even.Apply(&r)
		if r.Band != c.band || Shown(r) != c.shown || r.Score != 98 || (r.Reason == result.UnderHalfSaid) != (c.band == 0) {
			t.Errorf("%+v: got band %q, shown %v, score %v and reason %q", c, r.Band, Shown(r), r.Score, r.Reason)
		}
	}
}

func TestAScoredResultThatGivesAReasonHasNoBand(t *testing.T) {
	r := reading(9, 0, 0)
	r.Reason = result.SeveralSpeakers
	even.Apply(&r)
	if r.Band != 0 || r.BandRange != nil || Shown(r) || r.Reason != result.SeveralSpeakers {
		t.Errorf("got %q in %v for %q, want no band and the same reason", r.Band, r.BandRange, r.Reason)
	}
}

func TestOneShownScoreHasOneBand(t *testing.T) {
	steep := even
	steep.Map = stats.Isotonic{X: []float64{84.6, 85.3, 86.4, 86.6}, Y: []float64{3, 5, 5, 6}}
	rapid.Check(t, func(t *rapid.T) {
		score := rapid.Float64Range(83, 88)
		take := scored(score.Draw(t, "take"), 5)
		steep.Apply(&take)
		mean := steep.Mean(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Part {
			return Part{
				Basis:   speech(rapid.Float64Range(1, 60).Draw(t, "seconds")),
				Scores:  &Scores{Score: score.Draw(t, "score")},
				HasBand: rapid.Bool().Draw(t, "has a band"),
			}
		}), 1, 4).Draw(t, "parts"))
		alike := fmt.Sprintf("%.0f", take.Score) == fmt.Sprintf("%.0f", mean.Score)
		if alike && mean.Takes > 0 && take.Band.String() != mean.Band() {
			t.Fatalf("got %s for a take of %v and %s for a mean of %v", take.Band, take.Score, mean.Band(), mean.Score)
		}
	})
}

func TestAMeanIsWeightedBySpeechAndATeachersBandStands(t *testing.T) {
	low := Part{Basis: speech(3), Scores: &Scores{Score: 20}, HasBand: true}
	high := Part{Basis: speech(1), Scores: &Scores{Score: 100}, HasBand: true}
	word, marked := Part{Basis: speech(50), Scores: &Scores{Score: 90}}, low
	marked.Teacher = C2
	for name, c := range map[string]struct {
		parts []Part
		band  string
		score float64
	}{
		"two takes":               {[]Part{low, high}, "B1", 40},
		"and one with no band":    {[]Part{low, word, high}, "B1", 40},
		"only one with no band":   {[]Part{word}, "", 90},
		"a teacher's band":        {[]Part{marked}, "C2", 20},
		"a teacher's and a score": {[]Part{marked, low}, "B2", 20},
		"a teacher's band alone":  {[]Part{{Basis: speech(2), Teacher: A2}}, "A2", 0},
		"nothing":                 {nil, "", 0},
	} {
		got := even.Mean(c.parts)
		if got.Band() != c.band || math.Abs(got.Score-c.score) > 1e-9 {
			t.Errorf("%s: got %q at %v, want %q at %v", name, got.Band(), got.Score, c.band, c.score)
		}
	}
}
