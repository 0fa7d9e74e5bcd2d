package store_test

import (
	"fmt"
	"strings"
	"testing"

	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

// strict gives B1 to 99, and has a layer that takes 10 from the score of a pt.Result.
func strict() band.Calibration {
	c := pt.Must(band.Fit("strict", "", []band.Example{{Score: 0, Rating: 1}, {Score: 99, Rating: 3}}))
	c.Layer = &band.Layer{Weights: []float64{0, 5}}
	return c
}

func TestABandFollowsTheCalibrationInUseAndATeachersStands(t *testing.T) {
	st, me := learner(t)
	take := pt.Save(st, history.Take{Profile: me, Created: monday}, think)
	marked := pt.Save(st, history.Take{Profile: me, Created: monday.AddDate(0, 0, 1)}, think)
	pt.Check(st.Rate(history.Rating{Clip: marked.ID, Rater: "Teacher", Kind: history.Teacher, Band: "C1"}))
	check := func(step, wantBand string, wantScore float64, wantScale string) {
		t.Helper()
		r, days := pt.Must(st.Record(take.ID)), pt.Must(st.Bands(me))
		got := fmt.Sprintln(r.Take.Band, r.Result.Band, days[0].Band(), r.Take.Score, r.Result.Score, days[0].Score,
			r.Take.Scale.Name, r.Result.Calibration, pt.Must(st.Take(marked.ID)).Band, days[1].Band())
		want := fmt.Sprintln(wantBand, wantBand, wantBand, wantScore, wantScore, wantScore, wantScale, wantScale, "C1", "C1")
		if got != want {
			t.Errorf("%s: got %s want %s", step, got, want)
		}
	}
	check("at first", "B1", 70, "default")
	st.UseScale(pt.Model, strict())
	check("calibrated", "A2", 60, "strict")
	pt.Check(st.Dismiss(take.ID, progress.EditAt(think, progress.Mark{Word: 1}), true))
	pt.Check(st.Close())
	st = pt.Open(t, st.Dir())
	check("after an edit and a restart", "A2", 60, "strict")
	st.UseScale(pt.Model, pt.Calibration)
	check("dropped", "B1", 70, "default")
}

func TestAnOlderModelsTakeKeepsItsBandOutsideMeans(t *testing.T) {
	st, me := learner(t)
	old := pt.Save(st, history.Take{Profile: me, Created: monday}, pt.Result("C2", 99, pt.Think))
	st.UseScale("newer", strict())
	pt.Save(st, history.Take{Profile: me, Created: monday}, think)
	got, days := pt.Must(st.Take(old.ID)), pt.Must(st.Bands(me))
	if got.Band != "C2" || got.Score != 99 || !got.OlderModel || got.Scale != old.Scale {
		t.Errorf("got %+v, want C2 at 99, labelled with %v", got, old.Scale)
	}
	if len(days) != 1 || days[0].Takes != 1 || days[0].Score != 60 || pt.Must(st.CountOlder(me)) != 1 {
		t.Errorf("got %+v, want the newer take alone, and one left out", days)
	}
}

func TestSilenceAndAPartOfATextDoNotDecideADaysBand(t *testing.T) {
	part := pt.Result("C2", 99, strings.Repeat(pt.Think+" ", 3))
	for i := 5; i < len(part.Words); i++ {
		part.Words[i].Verdict = result.Skipped
	}
	for _, silence := range [][2]float64{{0, 0}, {30, 0}, {0, 30}} {
		st, me := learner(t)
		low, high := pt.Result("A2", 42, pt.Think), pt.Result("C2", 99, pt.Think)
		low.Duration += silence[0]
		high.Duration += silence[1]
		for _, r := range []result.Result{low, high, part} {
			pt.Must(st.Save(history.Take{Profile: me, Created: monday}, nil, r))
		}
		got := pt.Must(st.Bands(me))[0]
		if got.Band() != "B1" || got.Score != 70.5 {
			t.Errorf("with %v s of silence: got %s at %v, want B1 at 70.5", silence, got.Band(), got.Score)
		}
	}
}
