package classroom_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"clearsay/engine/band"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

func summary(t *testing.T) classroom.Summary {
	st := pt.Open(t, t.TempDir())
	class, at := pt.Must(st.AddClass(history.Class{Title: "Class 1"})).ID, time.Unix(1e9, 0)
	add := func(learner, title string, r result.Result) {
		at = at.Add(time.Minute)
		pt.Must(st.Save(history.Take{Class: class, Learner: learner, Title: title, Created: at}, nil, r))
	}
	add("Learner 10", "one", pt.Result("A1", 10, pt.Think+" light=L>R"))
	add("learner 10", "one", pt.Result("B2", 80, pt.Think))
	add("Learner 10", "one", result.Result{Status: result.NoSpeech})
	add("Learner 10", "two", pt.Result("A2", 40, pt.Think))
	add("Learner 2", "one", pt.Result("C1", 90, "Thin,=TH>S vest=V>W very=V>W vine=V>W van=V>W"))
	add("Élève 1", "one", result.Result{Status: result.PoorAudio})
	add("Learner 3", "one", pt.Result("C2", 20, "Hello=HH"))
	return pt.Must(classroom.Summarise(st, class))
}

func TestTheLastScoredTryOfEachPromptCounts(t *testing.T) {
	s := summary(t)
	got := s.Learner("Learner 10")
	if len(got.Takes) != 4 || got.Scored != 2 || math.Abs(got.Score-60) > 1e-9 || math.Abs(got.Fluency-58) > 1e-9 || got.Level.Band() != "B1" {
		t.Errorf("got %+v, want B1 at 60 from two of four takes", got)
	}
	if got := s.Learner("Learner 3"); got.Level.Band() != "" || got.Score != 20 {
		t.Errorf("one word: got %+v, want a score and no band", got)
	}
}

func TestALearnersBandIsThatOfTheirMeanScore(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	for i, r := range []result.Result{pt.Result("B1", 41, pt.Think), pt.Result("B2", 51, pt.Think)} {
		pt.Must(st.Save(history.Take{Class: class, Learner: "Learner 1", Title: fmt.Sprint(i)}, nil, r))
	}
	st.UseScale(pt.Model, pt.Must(band.Fit("", "", []band.Example{{Score: 0, Rating: 1}, {Score: 100, Rating: 6}})))
	// The mean of the bands would round up to B2.
	if got := pt.Must(classroom.Summarise(st, class)).Learners[0].Level.Band(); got != "B1" {
		t.Errorf("got %s, want B1, the band of 46", got)
	}
}

func TestTheCommonestErrorIsTheOneMostLearnersMake(t *testing.T) {
	want := []classroom.Error{
		{Confusion: progress.Confusion{Sound: phone.TH, IPA: "θ", Heard: phone.S}, Learners: 2, Times: 3, Words: []string{"think", "thin"}},
		{Confusion: progress.Confusion{Sound: phone.V, IPA: "v", Heard: phone.W}, Learners: 1, Times: 4, Words: []string{"van", "very", "vest"}},
	}
	if got := summary(t).Errors; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLearnersWithNoFigureSortLastEitherWay(t *testing.T) {
	s := summary(t)
	for _, c := range []struct {
		by         classroom.Order
		descending bool
		want       string
	}{
		{classroom.ByName, false, "[Élève 1 Learner 2 Learner 3 Learner 10]"},
		{classroom.ByName, true, "[Learner 10 Learner 3 Learner 2 Élève 1]"},
		{classroom.ByScore, false, "[Learner 3 Learner 10 Learner 2 Élève 1]"},
		{classroom.ByScore, true, "[Learner 2 Learner 10 Learner 3 Élève 1]"},
		{classroom.ByBand, false, "[Learner 10 Learner 2 Élève 1 Learner 3]"},
	} {
		s.Sort(c.by, c.descending)
		var names []string
		for _, l := range s.Learners {
			names = append(names, l.Name)
		}
		if got := fmt.Sprint(names); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func BenchmarkAClassOfTenThousandTakes(b *testing.B) {
	st := pt.Open(b, b.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	pt.Fill(st, 10000, func(i int, t *history.Take) {
		t.Class, t.Learner, t.Title = class, fmt.Sprint("Learner ", i%200), fmt.Sprint(i)
	})
	for b.Loop() {
		pt.Must(classroom.Summarise(st, class))
	}
}

func TestATableShowsHowMuchWasSaidAndHasOneScale(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	add := func(learner, title string, r result.Result) {
		r.Model = st.Scale().Model
		pt.Must(st.Save(history.Take{Class: class, Learner: learner, Title: title, Prompt: "A text."}, nil, r))
	}
	whole, part := pt.Result("A2", 40, pt.Think), pt.Result("C2", 99, strings.Repeat(pt.Think+" ", 4))
	for i := 5; i < len(part.Words); i++ {
		part.Words[i].Verdict = result.Skipped
	}
	part.Completeness = 25
	add("A", "old", pt.Result("C2", 99, pt.Think))
	st.UseScale("newer", pt.Calibration)
	add("A", "one", whole)
	add("A", "one", part)
	add("B", "one", part)
	add("C", "one", whole)
	add("C", "two", part)
	s := pt.Must(classroom.Summarise(st, class))
	var got []string
	for _, l := range s.Learners {
		got = append(got, fmt.Sprintf("%s at %.0f, %.0f%% said, %d older", l.Level.Band(), l.Score, l.Completeness, l.Older))
	}
	want := []string{"A2 at 40, 100% said, 1 older", " at 99, 25% said, 0 older", "A2 at 40, 40% said, 0 older"}
	if !slices.Equal(got, want) || s.Scale.Model != "newer" || s.Scale.Name != "default" {
		t.Errorf("got %q on %+v, want %q on the newer model's default", got, s.Scale, want)
	}
}
