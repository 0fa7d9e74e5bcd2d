package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"clearsay/practice/archive"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

func TestRecordingsOutliveTheirDatabaseAndAnArchiveRestoresThem(t *testing.T) {
	st, me := learner(t)
	archived := pt.Save(st, history.Take{Profile: me}, think)
	path := filepath.Join(t.TempDir(), "all"+archive.Ext)
	pt.Must(archive.Export(t.Context(), st, path, nil))
	later := pt.Save(st, history.Take{Profile: me}, think)
	pt.Check(st.Close())
	junk := bytes.Repeat([]byte("junk"), 2000)
	pt.Check(os.WriteFile(filepath.Join(st.Dir(), "clearsay.db"), junk, 0o600))

	offered, got := store.Recoverable(st.Dir()), pt.Must(store.Recover(st.Dir(), "Recovered"))
	if offered != 2 || got.Recordings != 2 || !bytes.Equal(pt.Must(os.ReadFile(got.Damaged)), junk) {
		t.Errorf("got %d offered and %+v, want both recordings, and the damaged file kept", offered, got)
	}
	st = pt.Open(t, st.Dir())
	pt.Must(archive.Import(t.Context(), st, path, nil))
	if got := pt.Must(st.Take(archived.ID)); !reflect.DeepEqual(got, archived) {
		t.Errorf("the archived take: got %+v, want %+v", got, archived)
	}
	if got := pt.Must(st.Take(later.ID)); got.Status != history.Waiting || got.Seconds != later.Seconds || !got.HasAudio {
		t.Errorf("the later take: got %+v, want it waiting to be scored", got)
	}
	assertSound(t, st)
}

func TestWhatADamagedDatabaseStillHoldsIsKept(t *testing.T) {
	for _, table := range []string{"profiles", "takes", "results", "sounds", "ratings", "pupils"} {
		st := pt.Open(t, pt.Version1Home(t))
		before := pt.Must(st.Takes(history.Query{}))
		page := number(st.DB(), "SELECT rootpage FROM sqlite_schema WHERE name = '"+table+"'")
		size := number(st.DB(), "PRAGMA page_size")
		pt.Check(st.Close())
		data := contents(st.Dir())["clearsay.db"]
		clear(data[(page-1)*size : page*size])
		pt.Check(os.WriteFile(filepath.Join(st.Dir(), "clearsay.db"), data, 0o600))

		pt.Must(store.Recover(st.Dir(), "Recovered"))
		st = pt.Open(t, st.Dir())
		for _, want := range before {
			got, err := st.Record(want.ID)
			if want.HasAudio && (err != nil || !got.Take.HasAudio) {
				t.Errorf("with no %s: got %v for %q, want it kept with its audio", table, err, want.Title)
			}
		}
		if table == "sounds" || table == "ratings" {
			pt.CheckVersion1Takes(t, st)
		}
	}
}
