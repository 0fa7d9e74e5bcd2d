//go:build window

package desktop_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/audio/file"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/windowtest"
)

const shipAsSheep = "“i” (as in sit) sounded like “ee” (as in see)"

func TestTwoSpeakersArePresentedSideBySide(t *testing.T) {
	a := windowtest.Real(t, windowtest.Options{})
	a.Tap("Present")
	a.Fill(prompt)
	a.Press(fyne.KeyTab, fyne.KeyReturn)
	a.See("Press Space and speak")
	a.Until("the whole screen", func() bool { return a.Window.Canvas().Size().Width > 1024 })
	a.Record(apptest.Speech(t, slip))
	a.See(shipAsSheep)
	a.Record(apptest.Speech(t, prompt))
	if got := strings.Count(strings.Join(a.Texts(), "\n"), "\nScore "); got != 2 {
		t.Errorf("got %d scores in %q, want 2", got, a.Texts())
	}
	a.Press(fyne.KeyEscape)
	a.Until("the window again", func() bool { return !a.Window.FullScreen() })
}

func TestAFolderIsScoredRatedByEarAndPrinted(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Class 7")
	pt.Check(os.Mkdir(dir, 0o700))
	pt.Check(file.Write(filepath.Join(dir, "Pupil 1.wav"), apptest.Speech(t, slip)))
	pt.Check(file.Write(filepath.Join(dir, "Pupil 2.wav"), apptest.Speech(t, prompt)))
	a := windowtest.Real(t, windowtest.Options{})
	a.Path = dir
	a.Tap("Classes")
	a.Tap("Score a folder")
	a.Fill(prompt)
	a.Tap("Score 2 recordings")
	a.AcceptFlagged()
	a.See("Pupil 1", "Pupil 2", shipAsSheep, "1 of 2 learners")
	a.Tap("Export")
	a.Press(fyne.KeyReturn)
	a.See("Class 7 reports")
	if _, err := os.Stat(filepath.Join(dir, "Class 7 reports", "Pupil 1.pdf")); err != nil {
		t.Errorf("got %v, want the report", err)
	}

	a.Tap("Rate by ear")
	a.Tap("Class 7")
	a.Fill("Rater 1")
	a.Press(fyne.KeyReturn)
	a.See("Clip 1 of 2")
	a.Until("the clip playing", func() bool { return a.Sound.Control("list", "short", "sink-inputs") != "" })
	a.Press(fyne.Key5)
	a.See("Clip 2 of 2")
	a.Press(fyne.Key7)
	a.Tap("See the agreement")
	a.See("2 clips rated, of which 1 flagged", "too few ratings")
}
