package store_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

func TestEachKindOfRatingIsKeptBesideTheOthers(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	source := pt.Save(st, history.Take{Class: class}, think).ID
	clip := history.Take{ID: history.DeriveID("clip"), Class: class, Kind: history.Clip}
	pt.Must(st.Add(store.Addition{Record: history.Record{Take: clip, Result: think}, Sources: []string{source}}))
	at := monday
	rating := func(kind history.RatingKind, band string) history.Rating {
		at = at.Add(time.Minute)
		return history.Rating{Clip: clip.ID, Rater: "Rater 1", Kind: kind, Band: band, Created: at}
	}
	pt.Check(st.Rate(rating(history.Blind, "A1"), rating(history.Blind, "A2"), rating(history.Agreed, "B1")))
	err := st.Rate(rating(history.Blind, "B1"))
	if !errors.Is(err, history.ErrSettled) {
		t.Errorf("a blind rating after the agreed one: got %v, want ErrSettled", err)
	}
	pt.Check(st.MergeRatings(rating(history.Blind, "C2"), rating(history.Agreed, "B2"), rating(history.Teacher, "C1")))
	var got []string
	for _, r := range pt.Must(st.Ratings()) {
		got = append(got, string(r.Kind)+" "+r.Band)
	}
	if want := []string{"blind A2", "agreed B2", "teacher C1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	other := pt.Save(st, history.Take{Class: class}, think).ID
	if lost, none := pt.Must(st.RatingsLostWith(source)), pt.Must(st.RatingsLostWith(other)); lost != 3 || none != 0 {
		t.Errorf("got %d and %d ratings lost with a take, want 3 and 0", lost, none)
	}
}
