//go:build window

package desktop_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/band"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/kit"
	"clearsay/ui/windowtest"
)

var homework = []string{"I think the ship will leave before the light goes.", "Thank you for the very warm welcome."}

// TestTeacherScreenshots goes through the teacher's guide in the real window. The learners are the model voice, with slips.
func TestTeacherScreenshots(t *testing.T) {
	if *images == "" {
		t.Skip("give -images to remake the screenshots")
	}
	home, out := t.TempDir(), t.TempDir()
	pt.Check(pt.Open(t, home).SetSetting(string(app.SettingTheme), string(kit.Light)))
	a := windowtest.Real(t, windowtest.Options{Home: home})
	shoot := func(name string, shown ...string) {
		a.See(shown...)
		a.Screenshot(filepath.Join(*images, "teacher-"+name+".png"))
	}
	a.Path = sampleClass(t)
	a.Tap("Classes")
	a.Tap("Score a class list")
	a.AcceptFlagged()
	shoot("class", "Most common errors")
	a.Tap("Learner 7")
	a.Path = filepath.Join(out, "report.pdf")
	a.Tap("Save a report")
	a.See("Saved")
	pt.Check(exec.CommandContext(t.Context(), "pdftoppm", "-png", "-singlefile", "-r", "90", "-H", "760", a.Path,
		filepath.Join(*images, "teacher-report")).Run())
	a.SeeNo("Saved")

	a.Tap("Homework")
	a.Tap("New lesson")
	a.Fill("Week 3: travel")
	a.Press(fyne.KeyReturn)
	for _, line := range []string{homework[0], homework[1], "Talk: Tell us about a journey that you remember."} {
		a.X.Type(line)
		a.Press(fyne.KeyReturn)
	}
	shoot("lesson")
	a.Tap("Save the lesson")
	shoot("homework", "Hand it out")

	a.Tap("Rate by ear")
	a.Tap("Class 7")
	a.Fill("Rater 1")
	a.Tap("Start rating")
	a.See("Clip 1")
	a.Press(fyne.Key4)
	shoot("rate", "Clip 2")
	addSampleRatings(a.App)
	a.Tap("Rate by ear")
	a.Tap("Agreement and calibration")
	shoot("agreement", "Between raters")

	a.Tap("Present")
	a.Tap("Week 3: travel")
	a.See("Press Space and speak")
	a.Record(apptest.Speech(t, "I think the sheep will leave before the right goes."))
	a.Record(apptest.Speech(t, homework[0]))
	// Back in its window, the stage is the size of a projector.
	a.Do(func() { a.Window.SetFullScreen(false) })
	a.Until("1024×768", func() bool { return a.Window.Canvas().Size().Width == 1024 })
	a.Drawn()
	shoot("present", "Score")
}

// sampleClass returns a class list of eight learners, each with some of four slips.
func sampleClass(t *testing.T) string {
	dir := t.TempDir()
	slips := [][]string{
		{"think", "sink", "Thank", "Sank"}, {"ship", "sheep"}, {"light", "right"}, {"very", "wery{W EH1 R IY0}"},
	}
	rows := [][]string{{"learner", "audio", "text"}}
	for i, made := range [][]int{{0}, {1, 2}, {}, {0, 3}, {0, 1}, {2}, {0, 1, 2, 3}, {0, 1}} {
		var swaps []string
		for _, slip := range made {
			swaps = append(swaps, slips[slip]...)
		}
		for j, text := range homework {
			name := fmt.Sprintf("learner-%d-%c.wav", i+1, 'a'+j)
			pt.Check(file.Write(filepath.Join(dir, name),
				apptest.Speech(t, strings.NewReplacer(swaps...).Replace(text))))
			rows = append(rows, []string{fmt.Sprint("Learner ", i+1), name, text})
		}
	}
	list := filepath.Join(dir, "Class 7.csv")
	pt.Check(sheet.WriteFile(list, rows))
	return list
}

// addSampleRatings makes up clips and two raters' bands, so that the agreement screen has something to show.
func addSampleRatings(a *windowtest.App) {
	class, engine := pt.Must(a.Store.AddClass(history.Class{Title: "Class 8"})).ID, pt.Must(a.Engine())
	for i := range 39 {
		r := pt.Result("B1", 30+1.7*float64(i), pt.Think)
		r.Model = engine.Model()
		engine.Calibration().Apply(&r)
		clip := pt.Save(a.Store, history.Take{Class: class, Kind: history.Clip, Learner: fmt.Sprint("Learner ", i)}, r)
		level := float64(r.Band) - float64(i%3/2)
		pt.Check(a.Store.Rate(history.Rating{Clip: clip.ID, Rater: "Rater 1", Band: band.Nearest(level).String()},
			history.Rating{
				Clip: clip.ID, Rater: "Rater 2", Band: band.Nearest(level - float64(i%4/3+i%20/19)).String(),
			}))
	}
}
