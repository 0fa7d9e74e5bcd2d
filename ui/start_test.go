package ui_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"clearsay/engine/band"
	"clearsay/practice/history"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/view"
	"clearsay/ui/windowtest"
)

func TestADamagedHistoryIsRecoveredOnlyWhenAsked(t *testing.T) {
	home := t.TempDir()
	st := pt.Open(t, home)
	owner := pt.Must(st.AddProfile("Learner One")).ID
	for range 2 {
		pt.Save(st, history.Take{Profile: owner, Kind: history.Practice}, pt.Result("B1", 60, pt.Think))
	}
	pt.Check(st.Close())
	database, rubbish := filepath.Join(home, "clearsay.db"), bytes.Repeat([]byte("rubbish "), 1000)
	pt.Check(os.WriteFile(database, rubbish, 0o600))

	a := windowtest.New(t, windowtest.Options{Home: home, FirstStart: true})
	a.See("Your history is damaged", "still has 2 recordings")
	if !bytes.Equal(pt.Must(os.ReadFile(database)), rubbish) {
		t.Fatal("got the database changed before the answer, want it untouched")
	}
	a.Tap("Recover")
	a.See("has been recovered", "“Recovered recordings” has 2 recordings")
	a.Tap("OK")
	a.Tap("History")
	a.Tap(view.TakeTitle(a.Takes(2)[0]))
	a.Tap("Play my take")
	a.Played(1)
}

func TestDamageThatShowsLaterLeadsToRecoveryToo(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	pt.Save(a.Store, history.Take{Profile: a.Profile().ID, Kind: history.Practice}, pt.Result("B1", 60, pt.Think))
	a.Fail("The take could not be opened", history.ErrDamaged)
	a.Tap("Recover my history")
	a.Tap("Recover")
	a.See("Read from the damaged file: 1 take")
	a.Tap("OK")
	a.Tap("History")
	a.See("I think it is red.")
}

func TestAnOlderScorersCalibrationWithNoRatingsToRefitIsReported(t *testing.T) {
	dir := t.TempDir()
	old := pt.Must(band.Fit("Class 3", "", []band.Example{{Score: 10, Rating: 1}, {Score: 90, Rating: 6}}))
	old.Model = "older"
	pt.Check(home.SaveCalibration(dir, old))
	a := windowtest.New(t, windowtest.Options{Home: dir})
	a.See("Your calibration is not in use", "another version of the scorer")
}
