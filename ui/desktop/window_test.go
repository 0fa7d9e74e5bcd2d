//go:build window

package desktop_test

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/audio"
	"clearsay/audio/device/devicetest"
	"clearsay/engine/result"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/desktop"
	"clearsay/ui/kit"
	"clearsay/ui/view"
	"clearsay/ui/windowtest"
)

// asProgram names the environment variable that makes the test binary be the program itself.
const asProgram = "CLEARSAY_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		desktop.Run()
		return
	}
	os.Exit(windowtest.Main(m))
}

const (
	prompt = "The ship will leave in the morning."
	slip   = "The sheep will leave in the morning."
)

func typePrompt(a *windowtest.App, text string) {
	a.Tap("Your own text")
	a.Fill(text)
	a.Tap("Practise this")
	a.See("Read this aloud")
}

func TestSpeechFromTheChosenMicrophoneGetsABandAndItsSlipIsFlagged(t *testing.T) {
	a := windowtest.Real(t, windowtest.Options{})
	a.Sound.AddMicrophone("Headset")
	a.Sound.AddSpeaker("Projector")
	a.Tap("Settings")
	for _, name := range []string{"Headset", "Projector"} {
		menu := windowtest.Find(a.App, "a menu with "+name, func(s *kit.Dropdown) bool {
			return slices.Contains(s.Options, name)
		})
		a.Do(func() { menu.SetSelected(name) })
	}
	a.Tap("Read aloud")
	typePrompt(a.App, prompt)
	a.Tap("Record")
	a.Phase(recorder.Recording)
	a.Sound.Say("Headset", apptest.Speech(t, slip))
	a.Tap("Stop")

	_, words := a.Words()
	if !words[1].Verdict.Marked() || slices.ContainsFunc(slices.Delete(slices.Clone(words), 1, 2),
		func(w view.Word) bool { return w.Verdict.Red() }) {
		t.Errorf("got %+v, want “ship” marked and no other word red", words)
	}
	take := a.Takes(1)[0]
	if take.Band == "" {
		t.Fatalf("got %+v, want a take with a band", take)
	}
	a.See(take.Band, "estimate of pronunciation only")
	a.TapWord("leave")
	a.See("/liv/")
	a.TapWord("ship")
	a.See("“i” (as in sit) sounded like “ee” (as in see)")

	heard := a.Sound.Listen("Projector")
	a.Tap("Me")
	a.Until("playing", func() bool { return a.Sound.Control("list", "short", "sink-inputs") != "" })
	a.Until("the end of playing", func() bool { return a.Sound.Control("list", "short", "sink-inputs") == "" })
	if got := audible(heard()); got < 0.1 || got > 0.9 {
		t.Errorf("got %.2f s from the speaker, want just the one word", got)
	}
}

// audible returns the time from the first sound to the last.
func audible(samples audio.Samples) float64 {
	loud := func(v float32) bool { return v > 0.01 }
	samples = samples[max(0, slices.IndexFunc(samples, loud)):]
	slices.Reverse(samples)
	return samples[max(0, slices.IndexFunc(samples, loud)):].Seconds()
}

func TestFirstStartChecksTheMicrophoneThenFreeSpeechIsTranscribed(t *testing.T) {
	a := windowtest.Real(t, windowtest.Options{FirstStart: true})
	a.Fill("Learner 2")
	a.Press(fyne.KeyReturn)
	a.See("Clearsay cannot hear you yet", "muted")
	a.Say(apptest.Speech(t, "Hello."))
	a.See("Clearsay can hear you")
	a.Press(fyne.KeyReturn)
	a.See("Level check", "Learner 2")

	a.X.Key("ctrl+2")
	a.See("Answer in your own words")
	a.Record(apptest.Speech(t, prompt))
	a.See("in the morning", "Your voice over time", "Correct the words")
	if got := a.Takes(1)[0]; got.Prompt != "" || got.Band == "" {
		t.Errorf("got %+v, want free speech with a band", got)
	}
}

func TestAMicrophoneThatIsLostOrMissingIsExplainedAndWorksAgain(t *testing.T) {
	a := windowtest.Real(t, windowtest.Options{})
	const text = "Good morning."
	speech := apptest.Speech(t, text)
	typePrompt(a.App, text)

	a.Press(fyne.KeySpace)
	a.Phase(recorder.Recording)
	a.Say(speech)
	a.Sound.Unplug(devicetest.Microphone)
	a.See("The microphone stopped while recording")
	if got := pt.Must(a.Store.Audio(a.Takes(1)[0].ID)).Seconds(); got < speech.Seconds()-0.3 {
		t.Errorf("got %.1f s kept, want the %.1f s that were spoken", got, speech.Seconds())
	}

	a.Press(fyne.KeySpace)
	a.See("No microphone was found")
	a.Tap("Microphone")
	a.See("Try again")
	a.Press(fyne.KeyEscape)
	a.SeeNo("Try again")

	a.Sound.AddMicrophone(devicetest.Microphone)
	a.Press(fyne.KeySpace)
	a.See("The microphone gives no sound at all")
	a.Say(speech)
	a.SeeNo("no sound at all")
	a.Press(fyne.KeySpace)
	a.Words()
	if got := a.Takes(2)[0].Status; got != result.Scored {
		t.Errorf("got %q, want the next take scored", got)
	}
}

// BenchmarkStopToResult times from Stop until the result has been drawn.
func BenchmarkStopToResult(b *testing.B) {
	speak := func(b *testing.B, a *windowtest.RealWindow, speech audio.Samples) {
		a.Press(fyne.KeySpace)
		a.Phase(recorder.Recording)
		a.Say(speech)
		b.StartTimer()
		a.Do(func() { a.Recorder().Toggle() })
		a.Words()
		a.Drawn()
	}
	b.Run("sentence", func(b *testing.B) {
		a := windowtest.Real(b, windowtest.Options{})
		a.Tap("Library")
		a.Tap("B1")
		a.Tap("Read aloud")
		for b.Loop() {
			b.StopTimer()
			a.Press(fyne.KeyN)
			var text string
			a.Do(func() { text = a.Recorder().Take().Prompt })
			speak(b, a, apptest.Speech(b, text))
		}
	})
	b.Run("free_minute", func(b *testing.B) {
		a, passages := windowtest.Real(b, windowtest.Options{}), assets.Passages()
		a.Tap("Speak freely")
		for next := 0; b.Loop(); {
			b.StopTimer()
			var speech audio.Samples
			for ; speech.Seconds() < 60; next++ {
				speech = append(speech, apptest.Speech(b, passages[next%len(passages)].Text)...)
			}
			speak(b, a, speech.Between(0, 60))
		}
	})
}
