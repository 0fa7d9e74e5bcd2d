package classroom_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clearsay/app/apptest"
	"clearsay/assets/messages"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/archive"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

const sentence = "I think it is very red."

// open returns an empty history on the scale of a real engine.
func open(t *testing.T) (*store.Store, *engine.Engine) {
	st, e := pt.Open(t, t.TempDir()), pt.Must(engine.Open(modeltest.Dir(t), engine.Options{Threads: 1}))
	t.Cleanup(e.Close)
	st.UseScale(e.Model(), e.Calibration())
	return st, e
}

func quiet(int, int) {}

func TestAMissingRecordingGetsARowAndIsTriedAgain(t *testing.T) {
	st, e := open(t)
	dir := t.TempDir()
	list := filepath.Join(dir, "Week 1.csv")
	pt.Check(os.WriteFile(list, fmt.Appendf(nil, "learner,audio,text,group\nLearner 1,a.wav,%s,x\nLearner 2,b.wav,%[1]s,y\n", sentence), 0o600))
	pt.Check(file.Write(filepath.Join(dir, "a.wav"), apptest.Speech(t, sentence)))
	run := func() classroom.Summary {
		outcome := pt.Must(pt.Must(classroom.Collect([]string{list})).Score(t.Context(), st, e, quiet))
		return pt.Must(classroom.Summarise(st, outcome.Class))
	}
	got := run()
	if first := pt.Must(st.Record(got.Learners[0].Takes[0].ID)); got.Title != "Week 1" || first.Take.Band == "" || !first.Take.HasAudio || first.Result.Extra["group"] != "x" {
		t.Errorf("got %+v in %q, want a band, audio and the group in Week 1", first, got.Title)
	}
	if second := pt.Must(st.Record(got.Learners[1].Takes[0].ID)).Result; second.Status != result.Error || !strings.Contains(messages.Reason(second), "b.wav") {
		t.Errorf("got %+v, want an error that names b.wav", second)
	}
	pt.Check(file.Write(filepath.Join(dir, "b.wav"), apptest.Speech(t, sentence)))
	if got := run(); got.Takes != 2 || got.Learners[1].Takes[0].Status != result.Scored || got.Learners[1].Held != 1 {
		t.Errorf("once the file is there: got %+v, want it scored, and held as a copy of the first", got)
	}
}

func TestCancellingKeepsWhatWasScoredAndAddingAgainGoesOn(t *testing.T) {
	st, e := open(t)
	dir := t.TempDir()
	const n = 24
	for i := range n {
		pt.Check(file.Write(filepath.Join(dir, fmt.Sprint(i, ".wav")), apptest.Speech(t, "Hello.")))
	}
	c := pt.Must(classroom.Collect([]string{dir}))
	c.Text = "Hello."
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first, err := c.Score(ctx, st, e, func(done, _ int) {
		if done == 1 {
			cancel()
		}
	})
	if kept := pt.Must(st.Count(history.Query{Status: result.Scored})); !errors.Is(err, context.Canceled) || kept != first.Added || kept == 0 || kept == n {
		t.Fatalf("got %d kept, %+v, %v, want some but not all", kept, first, err)
	}
	if got := pt.Must(c.Score(t.Context(), st, e, quiet)); got.Already != first.Added || got.Added != n-first.Added || got.Class != first.Class {
		t.Errorf("got %+v after %+v, want the rest of %d", got, first, n)
	}
}

func TestHandInsAreScoredAfreshAndNamesakesKeptApart(t *testing.T) {
	dir := t.TempDir()
	for i := range 2 {
		home := pt.Open(t, t.TempDir())
		me := pt.Must(home.AddProfile("Learner")).ID
		l := pt.Must(home.SaveLesson(lesson.Lesson{Title: "Week 1", Items: []lesson.Item{{Text: sentence}}}))
		forged := pt.Result("C2", 100, pt.Think)
		pt.Must(home.Save(history.Take{Profile: me, Lesson: l.ID, Prompt: sentence}, apptest.Speech(t, sentence), forged))
		pt.Must(home.Save(history.Take{Profile: me, Lesson: l.ID, Prompt: "No audio."}, nil, forged))
		pt.Check(archive.HandIn(t.Context(), home, filepath.Join(dir, fmt.Sprint(i, archive.HandInExt)), me, l.ID))
	}
	pt.Check(os.WriteFile(filepath.Join(dir, "cut"+archive.HandInExt), []byte("PK"), 0o600))

	st, e := open(t)
	for range 2 {
		outcome := pt.Must(pt.Must(classroom.Collect([]string{dir})).Score(t.Context(), st, e, quiet))
		got := pt.Must(classroom.Summarise(st, outcome.Class))
		if len(outcome.Problems) != 1 || got.Title != "Week 1" || got.Takes != 4 || len(got.Learners) != 2 || got.Learners[1].Name != "Learner (2)" {
			t.Fatalf("got %+v and %v, want two learners with two takes each, and one problem", got, outcome.Problems)
		}
		for _, l := range got.Learners {
			if r := pt.Must(st.Record(l.Takes[0].ID)).Result; r.Status != result.Scored || r.Model != e.Model() || r.Text != sentence {
				t.Errorf("got %+v, want the one with audio, scored here", r)
			}
		}
	}
	if got := pt.Must(st.Profiles()); len(got) != 0 {
		t.Errorf("got the profiles %v, want none made by a hand-in", got)
	}
}
