package background_test

import (
	"slices"
	"testing"

	"clearsay/app/background"
)

func TestOrderedWorkKeepsItsOrderAndOutlivesClosing(t *testing.T) {
	g := background.New(func(f func()) { f() })
	g.InOrder(func() { <-g.Context().Done() })
	var got, want []int
	for i := range 100 {
		want = append(want, i)
		g.InOrder(func() { got = append(got, i) })
	}
	g.Close()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want 0 to 99 in order", got)
	}
}

func TestNothingReachesAWindowThatHasClosed(t *testing.T) {
	var queued []func()
	g := background.New(func(f func()) { queued = append(queued, f) })
	g.Post(func() { t.Error("got a call that was queued before closing, want none") })
	g.Close()
	g.Post(func() { t.Error("got a call that was posted after closing, want none") })
	for _, f := range queued {
		f()
	}
}
