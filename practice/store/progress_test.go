package store_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

var monday = time.Date(2026, 3, 2, 10, 0, 0, 0, time.Local)

func sound(st *store.Store, profile string, p phone.Phone) progress.Sound {
	return pt.Must(st.Sounds(profile))[p-1]
}

func TestADismissedMarkLeavesTheMapAndCanComeBack(t *testing.T) {
	st, me := learner(t)
	var takes []history.Take
	for range 3 {
		takes = append(takes, pt.Save(st, history.Take{Profile: me}, think))
	}
	if got := sound(st, me, phone.TH); got.Wrong != 3 || got.Usual() != phone.S {
		t.Fatalf("got %+v, want TH weak and heard as S", got)
	}
	pt.Check(st.Dismiss(takes[0].ID, progress.EditAt(think, progress.Mark{Word: 1, Phone: 0}), true))
	pt.Check(st.Dismiss(takes[1].ID, progress.EditAt(think, progress.Mark{Word: 1, Phone: progress.WholeWord}), true))
	if th, k := sound(st, me, phone.TH), sound(st, me, phone.K); th.Tries != 1 || th.Heard[phone.S] != 1 || k.Tries != 2 {
		t.Errorf("got %+v and %+v, want one try of TH and two of K", th, k)
	}
	pt.Check(st.Dismiss(takes[0].ID, progress.EditAt(think, progress.Mark{Word: 1, Phone: 0}), false))
	pt.Check(st.DeleteTake(takes[2].ID))
	if got := sound(st, me, phone.TH); got.Wrong != 1 {
		t.Errorf("got %+v, want the restored mark and not the deleted take's", got)
	}
}

func TestADismissalHoldsOnlyWhileItsWordIsThere(t *testing.T) {
	st, me := learner(t)
	id := pt.Save(st, history.Take{Profile: me}, think).ID
	pt.Check(st.Dismiss(id, progress.EditAt(think, progress.Mark{Word: 1}), true))
	pt.Check(st.SetResult(id, pt.Result("B2", 80, pt.Think)))
	if got := pt.Must(st.Record(id)); len(got.Dismissed) != 1 || got.Take.Band != "B2" {
		t.Errorf("the same words: got %+v, want B2 with the dismissal", got)
	}
	pt.Check(st.SetResult(id, pt.Result("B2", 80, "We=W,IY sink=S,IH,NG,K")))
	if got := pt.Must(st.Record(id)); len(got.Dismissed) != 0 || got.Take.Text != "We sink" || sound(st, me, phone.TH).Tries != 0 {
		t.Errorf("other words: got %+v, want the new text alone", got)
	}
}

func TestOldErrorsFadeFromTheMap(t *testing.T) {
	st, me := learner(t)
	var takes []store.Addition
	for i := range 2 * progress.RecentTries {
		words := fmt.Sprintf("thin%d=TH>S", i)
		if i >= progress.RecentTries {
			words = fmt.Sprintf("thin%d=TH", i)
		}
		take := history.Take{Profile: me, Created: monday.Add(time.Duration(i) * time.Hour)}
		takes = append(takes, store.Addition{Record: history.Record{Take: take, Result: pt.Result("B1", 70, words)}})
	}
	pt.Must(st.Add(takes...))
	if got := sound(st, me, phone.TH); got.Strength() != progress.Strong || got.Wrong != 0 {
		t.Errorf("got %+v, want strong", got)
	}
}

func TestDrillsAndShortPhrasesStayOutOfTheBand(t *testing.T) {
	st, me := learner(t)
	pt.Save(st, history.Take{Profile: me, Created: monday, Kind: history.LevelCheck}, pt.Result("A2", 40, pt.Think))
	pt.Save(st, history.Take{Profile: me, Created: monday.Add(time.Hour)}, pt.Result("B2", 80, pt.Think))
	pt.Save(st, history.Take{Profile: me, Created: monday, Kind: history.Drill}, pt.Result("C2", 99, pt.Think))
	pt.Save(st, history.Take{Profile: me, Created: monday.AddDate(0, 0, 1)}, pt.Result("C2", 99, "Good=G,UH,D day=D,EY"))
	pt.Save(st, history.Take{Profile: me, Created: monday.AddDate(0, 0, 2)}, pt.Result("C1", 90, pt.Think))
	got := pt.Must(st.Bands(me))
	if len(got) != 2 || got[0].Band() != "B1" || math.Abs(got[0].Score-60) > 1e-9 || got[1].Band() != "C1" || got[1].Date.Day() != 4 {
		t.Errorf("got %+v, want B1 at 60 on the 2nd, and C1 on the 4th", got)
	}
}

func TestADrillComesBackAtGrowingIntervals(t *testing.T) {
	st, me := learner(t)
	drills := []progress.Contrast{{A: phone.TH, B: phone.F, Load: 0.3}, {A: phone.S, B: phone.TH, Load: 0.2}}
	pt.Save(st, history.Take{Profile: me, Created: monday}, pt.Result("B1", 70, "a=TH>S b=TH>S c=TH>S d=TH>F"))
	next := func(day int) progress.Suggestion {
		return pt.Must(st.PractiseNext(me, drills, monday.AddDate(0, 0, day)))[0]
	}
	if got := next(0); got.Phone != phone.TH || got.Drill != 1 || got.Due.After(monday) || got.Review {
		t.Fatalf("got %+v, want TH against S, due now", got)
	}
	for _, step := range []struct {
		day   int
		words string
		due   int
	}{{0, "thin=TH", 1}, {1, "thin=TH", 4}, {2, "thin=TH", 4}, {4, "thin=TH", 11}, {11, "thin=TH>S", 12}, {12, "thin=TH", 13}} {
		drill := history.Take{Profile: me, Kind: history.Drill, Drilled: []string{"S", "TH"}, Created: monday.AddDate(0, 0, step.day)}
		pt.Save(st, drill, pt.Result("B1", 70, step.words))
		if got, want := next(step.day).Due, progress.DayOf(monday.AddDate(0, 0, step.due)); !got.Equal(want) {
			t.Errorf("after %q on day %d: got %v, want %v", step.words, step.day, got, want)
		}
	}
}
