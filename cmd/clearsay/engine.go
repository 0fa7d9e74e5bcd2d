package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"clearsay/app"
	"clearsay/batch"
)

// engineFlags choose the scorer and its calibration.
type engineFlags struct {
	scorer, calibration string
}

func (f *engineFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.scorer, "scorer", "", "use the trained weights in `DIR` instead of the shipped ones")
	cmd.Flags().StringVar(&f.calibration, "calibration", "", "use the calibration in `FILE`, or \"default\", instead of your own")
}

// open returns the app, which the caller closes, and its engine, with the threads set for so many recordings.
func (f engineFlags) open(recordings int, stderr io.Writer) (*app.App, *app.Engine, error) {
	options := app.Options{Calibration: f.calibration}
	_, options.Threads = batch.Plan(recordings)
	if f.scorer != "" {
		options.Scorer = os.DirFS(f.scorer)
	}
	a := app.New(options)
	calibration, err := a.Calibration()
	if err != nil {
		return nil, nil, errors.Join(err, a.Close())
	}
	if calibration.Unusable != nil {
		warn(stderr, calibration.Unusable.Error()+". The default calibration is used instead.")
	}
	e, err := a.Engine()
	return a, e, err
}
