package app_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/history"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

// upgraded starts a session on a folder, and waits for what it does unasked.
func upgraded(t *testing.T, dir string) (*app.App, *app.Session) {
	a, loop, done := newApp(t, app.Options{Home: dir, Threads: 1}), &apptest.Loop{}, false
	s := pt.Must(a.Start(apptest.Devices(&apptest.Microphone{}, &apptest.Speaker{}), loop.Post))
	s.OnUpgraded = func() { done = true }
	pt.Check(s.Upgrade(t.Context()))
	loop.Until(t, "word of the upgrade", func() bool { return done })
	return a, s
}

func TestVersion1sTakesAreScoredAgainAndKeepWhatUsersDecided(t *testing.T) {
	a, s := upgraded(t, pt.Version1Home(t))
	st, model := pt.Must(a.Store()), pt.Must(a.Engine()).Model()
	for _, take := range append(pt.Must(s.Takes(history.Query{})),
		pt.Must(s.Takes(history.Query{Kind: history.Clip}))...) {
		if take.Status == result.Scored &&
			((take.Scale.Model == model) != take.HasAudio || take.OlderModel == take.HasAudio) {
			t.Errorf("got %+v, want it on the new model if and only if it has audio", take)
		}
	}
	read, free := pt.Titled(st, "read", false), pt.Titled(st, "What did you do today?", false)
	if !read.Dismissed.Has(1, 0) || !read.Dismissed.Has(8, progress.WholeWord) || !strings.Contains(free.Result.Text,
		"sheep") {
		t.Errorf("got %v and %q, want both dismissals and the corrected transcript", read.Dismissed, free.Result.Text)
	}
	if got := pt.Titled(st, "no audio", false).Take; got.Band != "C2" || len(pt.Must(st.Ratings())) != 6 {
		t.Errorf("got %+v, want its old band, and all the ratings kept", got)
	}
	if got := pt.Must(s.Progress()); len(got.Days) != 1 || got.Days[0].Takes != 2 || got.Older != 2 ||
		got.Scale.Model != model {
		t.Errorf("got %+v, %d older, want one day of two takes, and two takes left out", got.Days, got.Older)
	}
	class := pt.Must(s.Summarise(pt.Titled(st, "b.wav", true).Take.Class))
	if got := class.Learner("Pupil Four").Takes[0].SameAs; len(got) != 1 || got[0].Learner != "Pupil One" {
		t.Errorf("got %+v, want Pupil Four's recording known as Pupil One's too", got)
	}
	if got := pt.Must(s.Calibration()); got.Own || !errors.Is(got.Unusable,
		band.ErrOtherModel) || s.TakesToUpgrade() != 0 {
		t.Errorf("got %q and %v, want the standard bands, as three clips are too few to refit", got.Name, got.Unusable)
	}
}

func TestATeachersCalibrationIsRefittedForANewModel(t *testing.T) {
	const text = "I think the ship will leave before the light goes."
	dir := t.TempDir()
	st := pt.Open(t, dir)
	class := pt.Must(st.AddClass(history.Class{Title: "Class 1"})).ID
	// The teacher is far stricter than the standard bands, which give neither of these speakers under B1.
	old, bands := pt.Result("C2", 99, pt.Think), map[string]string{"sample.wav": "B1", "mistakes.wav": "A1"}
	for name, rated := range bands {
		samples := pt.Must(file.Read(filepath.Join(modeltest.Root(), "testdata", name)))
		for i := range validity.MinRatings / 2 {
			clip := history.Take{Class: class, Kind: history.Clip, Learner: fmt.Sprint(name, i), Prompt: text}
			speech := slices.Concat(make(audio.Samples, 160*i), samples)
			id := pt.Must(st.Save(clip, speech, old)).ID
			pt.Check(st.Rate(history.Rating{Clip: id, Rater: "Rater 1", Kind: history.Blind, Band: rated}))
		}
		me := pt.Must(st.AddProfile(name)).ID
		pt.Must(st.Save(history.Take{Profile: me, Title: name, Prompt: text}, samples, old))
	}
	own := pt.Calibration
	own.Name, own.Model = "Our school", pt.Model
	pt.Check(errors.Join(home.SaveCalibration(dir, own), st.Close()))

	a, s := upgraded(t, dir)
	if got := pt.Must(s.Calibration()); !got.Own || got.Name != own.Name || got.Model != pt.Must(a.Engine()).Model() {
		t.Fatalf("got %q for %s, %v, want the teacher's for the new model", got.Name, got.Model, got.Unusable)
	}
	for _, take := range pt.Must(s.Takes(history.Query{})) {
		if take.Band != bands[take.Title] || take.Scale.Name != own.Name {
			t.Errorf("%s: got %s on %q, want %s on the teacher's scale", take.Title, take.Band, take.Scale.Name,
				bands[take.Title])
		}
	}
}

func TestAnOlderTakeIsScoredAgainForTheSpeakerThatWasChosen(t *testing.T) {
	read := func(name string) audio.Samples {
		return pt.Must(file.Read(filepath.Join(modeltest.Root(), "testdata", name)))
	}
	first, gap := read("sample.wav"), make(audio.Samples, audio.Rate)
	both := slices.Concat(first, gap, read("british.wav"))
	spans := map[string]result.Span{
		"first": {End: first.Seconds()}, "second": {Start: first.Seconds() + gap.Seconds(), End: both.Seconds()},
	}
	st := pt.Open(t, t.TempDir())
	me, old := pt.Must(st.AddProfile("Learner 1")).ID, pt.Result("B1", 70, pt.Think)
	for title, span := range spans {
		take := history.Take{Profile: me, Title: title, Prompt: "I think the ship will leave before the light goes."}
		id := pt.Must(st.Save(take, both, old)).ID
		pt.Check(st.Revise(id, history.Choices{Speaker: []result.Span{span}}, old))
	}
	pt.Check(st.Close())

	a, _ := upgraded(t, st.Dir())
	for title, span := range spans {
		got := pt.Titled(pt.Must(a.Store()), title, false)
		start := got.Result.Words[1].Start
		if got.Take.OlderModel || start < span.Start || start > span.End || len(got.Choices.Speaker) != 1 {
			t.Errorf("%s: got a word at %v s in %+v, want it scored again inside %v", title, start, got.Take, span)
		}
	}
}
