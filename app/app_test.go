package app_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
)

func newApp(t *testing.T, o app.Options) *app.App {
	o.Models = apptest.Models(t)
	a := app.New(o)
	t.Cleanup(func() { pt.Check(a.Close()) })
	return a
}

func TestTheEngineAloneLeavesNoTrace(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	a := newApp(t, app.Options{Home: dir})
	pt.Must(a.Engine())
	_, err := os.Stat(dir)
	if !os.IsNotExist(err) {
		t.Errorf("got %v for the data folder, want it not made", err)
	}
}

func TestTheEngineFollowsTheUsersCalibration(t *testing.T) {
	dir := t.TempDir()
	a := newApp(t, app.Options{Home: dir})
	e := pt.Must(a.Engine())
	own := e.DefaultCalibration()
	want := func(step, name string) {
		t.Helper()
		if got := e.Calibration().Name; got != name {
			t.Errorf("%s: got the calibration %q, want %q", step, got, name)
		}
	}

	own.Name = "Class 3"
	pt.Must(a.SaveCalibration(own))
	want("saved", "Class 3")

	own.Name = "Class 4"
	pt.Must(newApp(t, app.Options{Home: dir}).SaveCalibration(own))
	pt.Must(a.Calibration())
	want("saved by the other program", "Class 4")

	aside := newApp(t, app.Options{Home: dir, Calibration: app.StandardCalibration})
	if got := pt.Must(aside.Calibration()); got.Own {
		t.Errorf("got %q, want the user's own set aside", got.Name)
	}

	pt.Check(a.DropCalibration())
	want("dropped", e.DefaultCalibration().Name)
}

func TestADamagedCalibrationGivesWayUnlessItWasAskedFor(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, home.CalibrationFile)
	pt.Check(os.WriteFile(path, []byte("{"), 0o600))
	if got := pt.Must(newApp(t, app.Options{Home: dir}).Calibration()); got.Own || got.Unusable == nil {
		t.Errorf("got %+v, want the standard one and a reason", got)
	}
	_, err := newApp(t, app.Options{Home: dir, Calibration: path}).Engine()
	if err == nil {
		t.Error("got an engine, want an error for the file that was named")
	}
}

func TestManyGoroutinesShareOneEngineAndOneStore(t *testing.T) {
	a := newApp(t, app.Options{Home: t.TempDir()})
	var opened sync.Map
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() {
			opened.Store(pt.Must(a.Engine()), true)
			opened.Store(pt.Must(a.Store()), true)
			pt.Check(a.DropCalibration())
		})
	}
	running.Wait()
	count := 0
	for range opened.Range {
		count++
	}
	if count != 2 {
		t.Errorf("got %d things opened, want one engine and one store", count)
	}
}
