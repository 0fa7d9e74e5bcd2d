package band

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// even has a band for every 20 points.
var even = Calibration{Version: Version, Name: "even", Map: stats.Isotonic{X: []float64{0, 100}, Y: []float64{1, 6}}, Spread: 0.45, Seconds: 4}

func scored(score, seconds float64) result.Result {
	return result.Result{Status: result.Scored, Score: score, Words: []result.Word{{Start: 1, End: 1 + seconds}}, Embedding: []float32{2}}
}

func TestTheRubricLink(t *testing.T) {
	var got []string
	for total := range 11 {
		got = append(got, FromTotal(float64(total)).String())
	}
	if want := strings.Fields("A1 A1 A1 A1 A2 A2 B1 B1 B2 C1 C2"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheRangeNarrowsUpToHalfAMinute(t *testing.T) {
	for seconds, want := range map[float64][]Band{3: {A2, B2}, 30: {B1, B1}, 600: {B1, B1}} {
		r := scored(40, seconds)
		if even.Apply(&r); r.Band != B1 || !slices.Equal(r.BandRange, want) {
			t.Errorf("%v s: got %s in %v, want B1 in %v", seconds, r.Band, r.BandRange, want)
		}
	}
}

func TestOnlyAScoredResultHasABand(t *testing.T) {
	r := result.Result{Status: result.WrongText, Score: 80, Band: C1, BandRange: []Band{C1, C1}}
	if even.Apply(&r); r.Band != 0 || r.BandRange != nil || r.Calibration != "even" {
		t.Errorf("got %+v, want the calibration's name and no band", r)
	}
}

func TestApplyingUndoesAnEarlierLayer(t *testing.T) {
	layered := even
	layered.Layer = &Layer{Weights: []float64{10}, Bias: 5}
	for _, score := range []float64{0, 40, 90} {
		r := scored(score, 5)
		layered.Apply(&r)
		if layered.Apply(&r); r.Score != min(score+25, 100) {
			t.Errorf("got %v from %v, want the layer applied once", r.Score, score)
		}
		if even.Apply(&r); math.Abs(r.Score-score) > 1e-9 || r.ModelScore != 0 {
			t.Errorf("got %v and a model score of %v, want %v again", r.Score, r.ModelScore, score)
		}
	}
}

func TestAHigherScoreNeverGetsALowerBand(t *testing.T) {
	score := rapid.Float64Range(0, 100)
	example := rapid.Custom(func(t *rapid.T) Example {
		return Example{Score: score.Draw(t, "score"), Rating: float64(rapid.IntRange(1, 6).Draw(t, "rating")), Seconds: 5}
	})
	rapid.Check(t, func(t *rapid.T) {
		c, err := Fit("own", "", rapid.SliceOfN(example, 1, 40).Draw(t, "examples"))
		c = c.Extended(even)
		if err := errors.Join(err, c.Validate()); err != nil {
			t.Fatal(err)
		}
		a, b := score.Draw(t, "a"), score.Draw(t, "b")
		low, high := scored(min(a, b), 5), scored(max(a, b), 5)
		c.Apply(&low)
		c.Apply(&high)
		if low.Band > high.Band || low.Band < low.BandRange[0] || low.Band > low.BandRange[1] {
			t.Fatalf("got %s in %v, then %s, want them in order", low.Band, low.BandRange, high.Band)
		}
	})
}

func TestAFitToAWeakClassStillKnowsAStrongSpeaker(t *testing.T) {
	c, err := Fit("class", "", []Example{{Score: 30, Rating: 2}, {Score: 50, Rating: 3}})
	if got := c.Extended(even).Level(Example{Score: 90}); err != nil || math.Abs(got-5) > 1e-9 {
		t.Errorf("got level %v and %v, want 5", got, err)
	}
}
