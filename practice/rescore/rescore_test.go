package rescore_test

import (
	"context"
	"errors"
	"testing"

	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/rescore"
	"clearsay/practice/store"
)

func TestATakeThatCannotBeScoredAgainKeepsWhatItHad(t *testing.T) {
	newer := pt.Result("B2", 80, pt.Think)
	newer.Model = "newer"
	broken := &models.Error{}
	for name, c := range map[string]struct {
		meanwhile func(st *store.Store, id string) error
		result    result.Result
		err       error
		// The take ends with this band, and is or is not tried again.
		band  string
		again bool
	}{
		"scored":              {result: newer, band: "B2"},
		"refused":             {result: result.Result{Status: result.NoSpeech, Model: "newer"}, band: "B1"},
		"a fault in its text": {err: errors.New("no words"), band: "B1"},
		"missing models":      {err: broken, band: "B1", again: true},
		"scored by the user meanwhile": {result: newer, band: "C1", meanwhile: func(st *store.Store, id string) error {
			own := newer
			own.Score = 90
			return st.SetResult(id, own)
		}},
		"deleted meanwhile": {result: newer, meanwhile: (*store.Store).DeleteTake},
	} {
		st := pt.Open(t, t.TempDir())
		id := pt.Save(st, history.Take{Profile: pt.Must(st.AddProfile("Learner 1")).ID}, pt.Result("B1", 70, pt.Think)).ID
		st.UseScale("newer", pt.Calibration)
		err := rescore.Take(t.Context(), st, func(context.Context, history.Record, audio.Samples) (result.Result, error) {
			if c.meanwhile != nil {
				pt.Check(c.meanwhile(st, id))
			}
			return c.result, c.err
		}, id)
		got, _ := st.Take(id)
		_, outdated, _ := st.Outdated()
		if (err != nil) != c.again || got.Band != c.band || (len(outdated) > 0) != c.again {
			t.Errorf("%s: got %q, %v and %d outdated, want %q and tried again %v", name, got.Band, err, len(outdated), c.band, c.again)
		}
	}
}
