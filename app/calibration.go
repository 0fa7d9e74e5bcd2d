package app

import (
	"path/filepath"

	"clearsay/engine/band"
	"clearsay/practice/home"
)

// StandardCalibration is the value of Options.Calibration that sets the user's own calibration aside.
const StandardCalibration = "default"

// Calibration is the calibration in use, and where it came from.
type Calibration struct {
	band.Calibration
	// Own is set unless it is the one that ships with the scorer.
	Own bool
	// Unusable is why the user has a calibration that is not in use.
	Unusable error
}

// Calibration returns the calibration in use. It reads the user's file again and puts that to use, since an import or
// the other program may have changed it.
func (a *App) Calibration() (Calibration, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	load := a.loadCalibration
	if a.engine == nil {
		load = a.openEngine
	}
	err := load()
	return a.calibration, err
}

// SaveCalibration makes a calibration the user's own, in both programs, and returns the path of its file.
func (a *App) SaveCalibration(c band.Calibration) (path string, err error) {
	err = a.changeCalibration(func(dir string) error {
		path = filepath.Join(dir, home.CalibrationFile)
		return home.SaveCalibration(dir, c)
	})
	return path, err
}

// DropCalibration goes back to the calibration that ships with the scorer. Ratings are kept.
func (a *App) DropCalibration() error { return a.changeCalibration(home.DropCalibration) }

func (a *App) changeCalibration(change func(dir string) error) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	dir, err := a.Home()
	if err != nil {
		return err
	}
	err = change(dir)
	if err != nil || a.engine == nil {
		return err
	}
	return a.loadCalibration()
}

// loadCalibration is the only place where the calibration in use changes. It is called with mu held and the engine
// open. A file that the options name must be usable, but the user's own gives way to the standard one.
func (a *App) loadCalibration() (err error) {
	var own *band.Calibration
	var unusable error
	switch o := a.options; {
	case o.Calibration == "" && o.Scorer == nil:
		own, unusable = a.ownCalibration()
	case o.Calibration != "" && o.Calibration != StandardCalibration:
		own, err = band.ReadFile(o.Calibration, a.engine.Model())
	}
	if err != nil {
		return err
	}
	a.engine.SetCalibration(own)
	a.calibration = Calibration{Calibration: a.engine.Calibration(), Own: own != nil, Unusable: unusable}
	a.shareScale()
	return nil
}

// shareScale tells the history which model and calibration are in use, once both are open. It is called with mu held.
func (a *App) shareScale() {
	if a.history != nil && a.engine != nil {
		a.history.UseScale(a.engine.Model(), a.calibration.Calibration)
	}
}

// useScale makes sure that stored takes are read on the engine's scale. Opening the engine loads no model. Without the
// models the history goes on with the scale that it last had.
func (s *Session) useScale() { _, _ = s.app.Engine() }

func (a *App) ownCalibration() (*band.Calibration, error) {
	dir, err := a.Home()
	if err != nil {
		// An account with no data folder has no calibration.
		return nil, nil
	}
	return home.LoadCalibration(dir, a.engine.Model())
}
