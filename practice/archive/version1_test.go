package archive_test

import (
	"reflect"
	"testing"

	"clearsay/practice/archive"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

func TestVersion1sArchiveOpensWholeAndMergesWithItsMigratedFolder(t *testing.T) {
	path := pt.Version1("everything" + archive.Ext)
	st, migrated := pt.Open(t, t.TempDir()), pt.Open(t, pt.Version1Home(t))
	got := pt.Must(archive.Import(t.Context(), st, path, nil))
	if want := (archive.Summary{Profiles: 2, Lessons: 2, Takes: 20}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	pt.CheckVersion1Takes(t, st)
	if got := pt.Must(archive.Import(t.Context(), migrated, path, nil)); got != (archive.Summary{Already: 20}) {
		t.Errorf("into its own folder: got %+v, want nothing new", got)
	}
	rest := func(st *store.Store) []any {
		read, free := pt.Titled(st, "read", false), pt.Titled(st, "What did you do today?", false)
		return []any{
			pt.Must(st.Pupils()), pt.Must(st.Ratings()), pt.Must(st.Cuts()), pt.Must(st.Lessons()), pt.Must(st.Classes()),
			read, free, pt.Must(home.ReadCalibration(st.Dir())),
		}
	}
	for i, want := range rest(migrated) {
		if got := rest(st)[i]; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestVersion1sHandInOpens(t *testing.T) {
	h := pt.Must(archive.OpenHandIn(pt.Version1("learner-one" + archive.HandInExt)))
	defer func() { _ = h.Close() }()
	if h.Learner.Name != "Learner One" || h.Lesson.Title != "Week 1" || len(h.Takes) != 2 {
		t.Fatalf("got %+v, want Learner One's two takes of Week 1", h)
	}
	if take := pt.Must(h.Take(h.Takes[0])); take.Prompt != h.Lesson.Items[1].Text || pt.Must(h.Audio(take.ID)).Seconds() < 3 {
		t.Errorf("got %+v, want the lesson's sentence with its audio", take)
	}
}
