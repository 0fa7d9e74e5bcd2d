//go:build window

package desktop_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/assets"
	"clearsay/audio"
	"clearsay/engine/band"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/kit"
	"clearsay/ui/windowtest"
)

var images = flag.String("images", "", "the `folder` to save the guide's screenshots in")

// TestScreenshots goes through the learner's guide in the real window. The speech is the model voice's, with slips.
func TestScreenshots(t *testing.T) {
	if *images == "" {
		t.Skip("give -images to remake the screenshots")
	}
	// The settings show this folder's name, which should be the same every time.
	dir := filepath.Join(os.TempDir(), "Clearsay")
	pt.Check(os.Mkdir(dir, 0o700))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	pt.Check(pt.Open(t, dir).SetSetting(string(app.SettingTheme), string(kit.Light)))
	a := windowtest.Real(t, windowtest.Options{Home: dir, FirstStart: true})
	shoot := func(name string, shown ...string) {
		a.See(shown...)
		a.Screenshot(filepath.Join(*images, name+".png"))
	}
	speech := func(text string) audio.Samples { return apptest.Speech(t, text) }
	shoot("welcome", "Welcome to Clearsay")
	a.Tap("Get started")
	a.See("Say a few words")
	a.Say(speech("Hello, can you hear me?"))
	a.See("Clearsay can hear you")
	a.Tap("Check my level")
	a.Record(speech(strings.NewReplacer("Thursday", "Sursday{S ER1 Z D EY2}", "think", "sink", "fish",
		"feesh{F IY1 SH}", "five", "fife").Replace(assets.LevelCheck)))
	shoot("level-check", "means")
	a.Tap("Start practising")

	a.Tap("Library")
	a.Tap("B1")
	shoot("library", "Passages")
	a.Tap("Read aloud")
	shoot("read", "Read this aloud")
	typePrompt(a.App, "I think the ship will leave before the light goes.")
	a.Record(speech("I think the sheep will leave before the right goes."))
	a.TapWord("light")
	shoot("result", "sounded like")
	a.Tap("How to say it")
	shoot("sound", "How to make it")
	a.Tap("light or right")
	a.Record(speech("right"))
	shoot("drill", "How to say it")

	a.Tap("Speak freely")
	a.Record(slices.Concat(speech("Last summer I got lost in the"), make(audio.Samples, audio.Rate/2),
		speech("mountains with my brozzer{B R AH1 Z ER0}. It was wery{W EH1 R IY0} cold.")))
	transcript, _ := a.Words()
	a.Do(func() { kit.Reveal(a.Window.Content(), transcript) })
	shoot("free-speech", "Correct the words")
	a.Press(fyne.KeyPageDown, fyne.KeyPageDown)
	shoot("timeline", "Your voice over time")

	a.Tap("History")
	shoot("history", "Level check")
	addSampleWeeks(a.App)
	a.Tap("Progress")
	shoot("progress", "Your sounds")
	a.Tap("Practise next")
	shoot("practise-next", "Chosen for you")
	a.Tap("Settings")
	a.Tap("Dark")
	shoot("settings", "of recordings", "standard calibration")
}

// addSampleWeeks makes up three weeks of history, so that the chart and the map have something to show.
func addSampleWeeks(a *windowtest.App) {
	// A sound's strength rests on different words, so each day's have their own spelling.
	const words = "three#=TH>S,R,IY ships#=SH,IH>IY,P,S leave#=L,IY,V~ the#=DH~,AH port#=P,AO,R,T today#=T,AH,D,EY"
	for day, level := range []band.Band{band.A2, band.A2, band.B1, band.A2, band.B1, band.B1, band.B2, band.B2} {
		take := history.Take{
			Profile: a.Profile().ID, Kind: history.Practice, Created: time.Now().AddDate(0, 0, 3*day-24),
		}
		pt.Save(a.Store, take, pt.Result(level.String(), 30+10*float64(level),
			strings.ReplaceAll(words, "#", string(rune('a'+day)))))
	}
}
