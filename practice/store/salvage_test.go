package store_test

import (
	"bytes"
	"math"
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
	if got := pt.Must(st.Take(later.ID)); got.Status != history.Waiting || math.Abs(got.Seconds-later.Seconds) > 0.001 || !got.HasAudio {
		t.Errorf("the later take: got %+v, want it waiting to be scored", got)
	}
	assertSound(t, st)
}

// wipe fills the first page of a table with zeros.
func wipe(t *testing.T, dir, table string) {
	db := rawDatabase(t, dir, "clearsay.db")
	page, size := number(db, "SELECT rootpage FROM sqlite_schema WHERE name = '"+table+"'"), number(db, "PRAGMA page_size")
	pt.Check(db.Close())
	data := contents(dir)["clearsay.db"]
	clear(data[(page-1)*size : page*size])
	pt.Check(os.WriteFile(filepath.Join(dir, "clearsay.db"), data, 0o600))
}

func TestWhatADamagedDatabaseStillHoldsIsKept(t *testing.T) {
	for _, c := range []struct {
		table           string
		migrated, whole bool
	}{
		{"profiles", true, false}, {"takes", true, false}, {"results", true, false}, {"ratings", true, true},
		{"sounds", true, true}, {"sounds", false, true}, {"results", false, false},
	} {
		dir := pt.Version1Home(t)
		if c.migrated {
			pt.Check(pt.Open(t, dir).Close())
		}
		wipe(t, dir, c.table)
		recordings := store.Recoverable(dir)
		pt.Must(store.Recover(dir, "Recovered"))
		st := pt.Open(t, dir)
		kept := number(st.DB(), "SELECT count(*) FROM takes WHERE audio_bytes > 0") - len(st.Recovered())
		if kept != recordings || recordings < 10 {
			t.Errorf("%+v: got %d takes with audio, want %d", c, kept, recordings)
		}
		if c.whole {
			pt.CheckVersion1Takes(t, st)
		}
	}
}
