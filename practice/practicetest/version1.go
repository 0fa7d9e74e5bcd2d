package practicetest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Version1Model names the model that scored the files of version 1.
const Version1Model = "clearsay-a78df8fe"

// Version1 returns the path of one of the files that version 1 wrote. They must not be changed.
func Version1(name string) string {
	return filepath.Join(modeltest.Root(), "testdata", "version-1", name)
}

// Version1Home returns a copy of the data folder that version 1 wrote.
func Version1Home(t testing.TB) string {
	dir := t.TempDir()
	Check(os.CopyFS(dir, os.DirFS(Version1("home"))))
	return dir
}

// Listed is what version 1 showed of a take.
type Listed struct {
	ID, Title, Learner, Text, Band string
	Status                         result.Status
	Score, Seconds                 float64
	HasAudio                       bool
	Words, Advice, Dismissed       int
}

// CheckVersion1Takes fails a test unless a store has each take of Version1Home as that version showed it. The one
// exception is the take with under half of its text said, which has lost its band.
func CheckVersion1Takes(t testing.TB, st *store.Store) {
	t.Helper()
	var all []Listed
	Check(json.Unmarshal(Must(os.ReadFile(Version1("takes.json"))), &all))
	for _, want := range all {
		r := Must(st.Record(want.ID))
		got := Listed{
			r.Take.ID, r.Take.Title, r.Take.Learner, r.Take.Text, r.Take.Band, r.Take.Status, r.Take.Score,
			r.Take.Seconds, r.Take.HasAudio, len(r.Result.Words), len(r.Result.Advice), len(r.Dismissed),
		}
		if want.Title == "a part" {
			want.Band = ""
		}
		if want.Learner == "pupil one" {
			want.Learner = "Pupil One"
		}
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if want.HasAudio && Must(st.Audio(want.ID)).Seconds() != want.Seconds {
			t.Errorf("%s: the audio is not %v s long", want.Title, want.Seconds)
		}
	}
}

// Titled returns the record of the newest take with a title, in a class or in a profile.
func Titled(st *store.Store, title string, inClass bool) history.Record {
	for _, t := range Must(st.Takes(history.Query{})) {
		if t.Title == title && (t.Class != "") == inClass {
			return Must(st.Record(t.ID))
		}
	}
	panic("there is no take titled " + title)
}
