package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"clearsay/batch"
	"clearsay/engine"
	"clearsay/engine/band"
	"clearsay/models"
	"clearsay/practice/home"
)

// defaultCalibration is the value of --calibration that sets the user's own aside.
const defaultCalibration = "default"

// engineFlags choose the scorer and its calibration.
type engineFlags struct {
	scorer, calibration string
}

func (f *engineFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.scorer, "scorer", "", "use the trained weights in `DIR` instead of the shipped ones")
	cmd.Flags().StringVar(&f.calibration, "calibration", "", "use the calibration in `FILE`, or \"default\", instead of your own")
}

// open returns an engine with its threads set for so many recordings.
func (f engineFlags) open(recordings int, stderr io.Writer) (*engine.Engine, error) {
	dir, err := models.Find()
	if err != nil {
		return nil, err
	}
	var options engine.Options
	if _, options.Threads = batch.Plan(recordings); f.scorer != "" {
		options.Scorer = os.DirFS(f.scorer)
	}
	e, err := engine.Open(dir, options)
	if err != nil {
		return nil, err
	}
	var calibration *band.Calibration
	switch {
	case f.calibration == "" && f.scorer == "":
		if calibration, err = ownCalibration(e.Model()); err != nil {
			warn(stderr, err.Error()+". The default calibration is used instead.")
		}
	case f.calibration != "" && f.calibration != defaultCalibration:
		if calibration, err = band.ReadFile(f.calibration, e.Model()); err != nil {
			e.Close()
			return nil, err
		}
	}
	e.SetCalibration(calibration)
	return e, nil
}

func ownCalibration(model string) (*band.Calibration, error) {
	dir, err := home.Dir()
	if err != nil {
		// An account with no data folder has no calibration.
		return nil, nil
	}
	return home.LoadCalibration(dir, model)
}
