package learner_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"clearsay"
	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/engine/band"
	"clearsay/models"
	"clearsay/models/modeltest"
	"clearsay/practice/archive"
	"clearsay/practice/home"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/windowtest"
)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestLearnersKeepTheirOwnHistoryAndAreDeletedWhole(t *testing.T) {
	a := start(t)
	take := saveThink(a, 0)
	a.Tap("Learner 1")
	a.Tap("Add a learner")
	a.Fill("Learner 1")
	a.Tap("Add")
	a.See("already a learner with that name")
	a.Fill("=1+1 <b>")
	a.Press(fyne.KeyReturn)
	a.See("Level check")
	a.Tap("History")
	a.See("No takes yet")

	a.Tap("=1+1 <b>")
	a.Tap("Delete Learner 1")
	a.Tap("Delete for good")
	a.SeeNo("Learner 1")
	a.Takes(0)
	if exists(a.Store.AudioPath(take.ID)) {
		t.Error("got the learner's recording still on the disk, want it deleted")
	}
}

func TestEverythingMovesToAnotherComputerAndOldAudioCanBeDropped(t *testing.T) {
	a := start(t)
	old := saveThink(a, 60*24*time.Hour)
	saveThink(a, 0)
	a.Tap("Settings")
	a.See("2 takes")
	path := filepath.Join(t.TempDir(), "all"+archive.Ext)
	a.Path = path
	a.Tap("Export everything")
	a.See("Exported")

	a.Tap("Drop old recordings")
	a.See("This drops 1 recording")
	a.Tap("Drop them")
	a.Until("the old recording gone", func() bool { return !exists(a.Store.AudioPath(old.ID)) })
	a.Open(screen.ToTake{ID: old.ID})
	a.See("no longer kept", "sounded like")
	a.Close()

	other := start(t)
	other.Drop(write(t, "broken"+archive.Ext, "nothing"))
	other.See("The import failed")
	other.Tap("OK")
	other.Drop(path)
	other.See("Added 2 takes")
	other.Takes(2)
}

func TestSavingAsksBeforeItReplacesAFile(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{FileDialogs: true})
	path := write(t, "old"+archive.Ext, "precious")
	t.Setenv("HOME", filepath.Dir(path))
	t.Setenv("USERPROFILE", filepath.Dir(path))
	a.Tap("Settings")
	a.Tap("Export everything")
	a.Fill("old")
	a.Tap("Save")
	a.See("Replace this file?")
	if string(pt.Must(os.ReadFile(path))) != "precious" {
		t.Fatal("got the file changed before the answer, want it untouched")
	}
	a.Tap("Replace it")
	a.See("Exported")
}

func TestTheThemeLastsAndACalibrationCanBeDropped(t *testing.T) {
	a := start(t)
	a.Tap("Settings")
	a.Tap("Dark")
	own := pt.Must(a.Engine()).DefaultCalibration()
	own.Name, own.Ratings = "Class 3", 80
	pt.Check(home.SaveCalibration(a.Store.Dir(), own))
	a.Close()

	a = windowtest.New(t, windowtest.Options{Home: a.Store.Dir()})
	e := pt.Must(a.Engine())
	if got := fyne.CurrentApp().Settings().Theme(); got != kit.Dark || e.Calibration().Name != own.Name {
		t.Errorf("got the theme %v and the calibration %q, want dark and %q", got, e.Calibration().Name, own.Name)
	}
	a.Tap("Settings")
	a.See("Class 3", "80 ratings")
	a.Tap("Use the standard one")
	a.Tap("Drop it")
	a.See("The standard calibration")
	if e.Calibration().Name == own.Name {
		t.Errorf("got %q still in use, want the default", own.Name)
	}
	a.Tap("About Clearsay")
	a.See("Version " + clearsay.Version())
	a.Tap("Licences and credits")
	a.See("Third-party notices")
}

func TestMissingModelsAreExplainedAndWorkOnceMended(t *testing.T) {
	dir := t.TempDir()
	a := windowtest.New(t, windowtest.Options{Models: func() (models.Dir, error) { return models.Dir(dir), nil }})
	a.See("Clearsay cannot score speech", "Install Clearsay again")
	a.Press(fyne.KeySpace)
	a.See("That did not work")

	pt.Check(os.Remove(dir))
	pt.Check(os.Symlink(string(modeltest.Dir(t)), dir))
	a.Tap("Check again")
	a.SeeNo("Clearsay cannot score speech")
	a.Record(apptest.Speech(t, assets.Sentences()[0].Text))
	a.Words()
}

func TestTabReachesEveryButtonAndTheSpaceBarStillRecords(t *testing.T) {
	a := start(t)
	tabTo := func(name string) {
		t.Helper()
		for range 60 {
			a.Press(fyne.KeyTab)
			if focused, ok := a.Window.Canvas().Focused().(interface{ Label() string }); ok && focused.Label() == name {
				return
			}
		}
		t.Fatalf("got no %q by Tab, want it reached", name)
	}
	for _, name := range []string{
		"Your own text", "British", "Microphone", "Open a recording", "Listen", "Record", "History", "Settings", "Next",
	} {
		tabTo(name)
	}
	a.Press(fyne.KeyReturn)
	a.See(assets.Sentences()[1].Text)
	a.Press(fyne.KeySpace)
	a.Phase(recorder.Recording)
}

func TestAnExportSaysWhatItLeftOut(t *testing.T) {
	a := start(t)
	saveThink(a, 0)
	pt.Check(os.Remove(a.Store.AudioPath(saveThink(a, time.Hour).ID)))
	a.Path = filepath.Join(t.TempDir(), "all"+archive.Ext)
	a.Tap("Settings")
	a.Tap("Export everything")
	a.See("some parts were left out", "A part of 1 take", "“I think it is red.”", ": the recording.")
}

func TestALearnersOwnTextIsNotShownToAnother(t *testing.T) {
	const title = "Dear diary, today was hard."
	a := start(t)
	typePrompt(a, title+" I could not sleep at all.")
	a.Tap("Library")
	a.See(title)
	a.Shell.App.UseProfile(pt.Must(a.Store.AddProfile("Learner Two")))
	pt.Must(a.Store.SaveLesson(lesson.Lesson{Title: "Week 1", Items: []lesson.Item{{Text: prompt}}}))
	for _, section := range []string{"Library", "Homework", "Present"} {
		a.Tap(section)
		a.See("Week 1")
		a.SeeNo("diary")
	}
}

func TestAStoredTakesBandFollowsTheCalibration(t *testing.T) {
	a := start(t)
	strict := pt.Must(band.Fit("Strict", "", []band.Example{{Score: 95, Rating: 1}, {Score: 100, Rating: 6}}))
	strict.Model = pt.Must(a.Engine()).Model()
	standard := saveThink(a, 0).Band
	pt.Check(home.SaveCalibration(a.Store.Dir(), strict))
	a.Tap("Settings")
	a.See("Strict")
	a.Tap("History")
	a.See("A1")
	a.Tap("Progress")
	a.See("by the calibration “Strict”")

	a.Tap("Settings")
	a.Tap("Use the standard one")
	a.Tap("Drop it")
	a.See("The standard calibration")
	a.Tap("History")
	a.See(standard)
	a.SeeNo("A1")
}
