package app_test

import (
	"errors"
	"fmt"
	"testing"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
)

// session is an app.Session with fake devices. The test's goroutine is the window's.
type session struct {
	*app.Session
	core       *app.App
	microphone apptest.Microphone
	loop       apptest.Loop
}

func start(t *testing.T, home string) *session {
	s := &session{core: newApp(t, app.Options{Home: home})}
	s.Session = pt.Must(s.core.Start(apptest.Devices(&s.microphone, &apptest.Speaker{}), s.loop.Post))
	return s
}

// record presses Record, says something, and presses Stop. It returns the recorder once it is idle again.
func (s *session) record(t *testing.T, prompt string, speech audio.Samples) (r *recorder.Recorder, shown *recorder.LoadedTake) {
	t.Helper()
	r = s.NewRecorder(func() history.Take { return history.Take{Kind: history.Practice, Prompt: prompt} })
	r.OnTake = func(take *recorder.LoadedTake) { shown = take }
	r.Toggle()
	s.loop.Until(t, "the microphone on", func() bool { return r.Phase == recorder.Recording })
	if len(speech) > 0 {
		s.microphone.Say(speech)
	}
	r.Toggle()
	s.loop.Until(t, "the recorder idle", func() bool { return r.Phase == recorder.Idle })
	return r, shown
}

func TestTheLastOfManySettingsLasts(t *testing.T) {
	home := t.TempDir()
	s := start(t, home)
	for i := range 30 {
		s.Set(app.SettingRater, fmt.Sprint("Rater ", i))
	}
	pt.Check(s.core.Close())
	if got := start(t, home).Setting(app.SettingRater); got != "Rater 29" {
		t.Errorf("got %q after a restart, want the last", got)
	}
}

func TestThereIsAlwaysALearnerAndEachHasTheirOwnLevel(t *testing.T) {
	s := start(t, t.TempDir())
	first := s.Profile()
	s.SetLevel("C1")
	second := pt.Must(s.PutProfile(history.Profile{Name: "Learner Two"}))
	s.UseProfile(second)
	if got := s.Level(); got != "A1" {
		t.Errorf("got the level %s for a new learner, want A1", got)
	}
	pt.Check(s.DeleteProfile(second.ID))
	if s.Profile().ID != first.ID || s.Level() != "C1" {
		t.Errorf("got %+v at %s, want the first learner at C1", s.Profile(), s.Level())
	}
	pt.Check(s.DeleteProfile(first.ID))
	if got := s.Profile(); got.ID == first.ID || got.ID == "" {
		t.Errorf("got %+v, want a new learner", got)
	}
}

func TestADoublePressKeepsNothingButAQuickWordIsKept(t *testing.T) {
	home := t.TempDir()
	s := start(t, home)
	for _, seconds := range []float64{0, 0.05, 0.6} {
		r, shown := s.record(t, "yes", make(audio.Samples, int(seconds*audio.Rate)))
		if shown != nil || !errors.Is(r.Problem, recorder.ErrDoublePress) {
			t.Errorf("%v s: got the take %v and the problem %v, want ErrDoublePress alone", seconds, shown, r.Problem)
		}
	}
	_, word := s.record(t, "yes", apptest.Speech(t, "yes").Between(0.1, 1))
	pt.Check(s.core.Close())
	got := pt.Must(start(t, home).Takes(history.Query{}))
	if len(got) != 1 || got[0].ID != word.Take.ID || got[0].Profile != s.Profile().ID {
		t.Errorf("got %+v after a restart, want only the learner's word", got)
	}
}

func TestATakeThatIsLeftIsKeptOutOfSightAndOneThatIsCancelledIsNot(t *testing.T) {
	s := start(t, t.TempDir())
	r := s.NewRecorder(func() history.Take { return history.Take{Kind: history.Practice, Prompt: "Good morning."} })
	r.OnTake = func(*recorder.LoadedTake) { t.Error("got a take shown after it was given up, want none") }
	for _, giveUp := range []func(){r.Cancel, r.Leave} {
		r.Toggle()
		s.loop.Until(t, "the microphone on", func() bool { return r.Phase == recorder.Recording })
		s.microphone.Say(apptest.Speech(t, "Good morning."))
		giveUp()
		s.loop.Until(t, "the microphone off", func() bool { return !s.microphone.On() })
	}
	s.loop.Until(t, "a scored take", func() bool {
		return pt.Must(s.CountTakes(history.Query{Status: result.Scored})) > 0
	})
	if got := pt.Must(s.CountTakes(history.Query{})); got != 1 {
		t.Errorf("got %d takes, want only the one that was left", got)
	}
}
