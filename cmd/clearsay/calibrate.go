package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"clearsay/app"
	"clearsay/batch/validity"
	"clearsay/batch/validity/tables"
	"clearsay/engine/band"
)

type calibrateFlags struct {
	rating, name, output string
	dryRun, drop, json   bool
}

// calibrated is the command's JSON.
type calibrated struct {
	Accepted bool   `json:"accepted"`
	Message  string `json:"message"`
	// Saved is the file that was written, if any.
	Saved string `json:"saved,omitempty"`
	validity.Fit
}

func calibrateCommand() *cobra.Command {
	var f calibrateFlags
	cmd := &cobra.Command{
		Use:   "calibrate FILE.csv | --drop",
		Short: "Fit the bands to your own CEFR ratings",
		Long: fmt.Sprintf(`Fit the bands to your own CEFR ratings. This program and the app then use the result, until you drop it.

The manifest has the columns audio, text (may be empty), speaker and rating, a band from A1 to C2.
It takes %d rated recordings. From %d, the scorer's last layer is refitted too, if that helps.
A fit is refused, with exit status 1, unless it beats the default on speakers that it did not see.`, validity.MinRatings, validity.LayerRatings),
		Args: func(cmd *cobra.Command, args []string) error {
			if f.drop && len(args) == 0 {
				return nil
			}
			if f.drop {
				return errors.New("--drop takes no file")
			}
			return oneArgument("one manifest of rated recordings, or give --drop")(cmd, args)
		},
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.rating, "rating", "rating", "the `COLUMN` of ratings")
	flags.StringVar(&f.name, "name", "", "the `NAME` that results will carry (default: the file's, and the date)")
	flags.StringVar(&f.output, "output", "", "write the calibration to `FILE`, for --calibration, instead of making it your own")
	flags.BoolVar(&f.dryRun, "dry-run", false, "report the agreement, and save nothing")
	flags.BoolVar(&f.drop, "drop", false, "go back to the default calibration")
	flags.BoolVar(&f.json, "json", false, "write JSON")
	cmd.MarkFlagsMutuallyExclusive("drop", "dry-run", "output")
	return cmd
}

func (f *calibrateFlags) run(cmd *cobra.Command, args []string) error {
	var (
		outcome calibrated
		set     validity.Set
		err     error
	)
	if f.drop {
		outcome.Message, err = "The default calibration is in use.", app.New(app.Options{}).DropCalibration()
	} else if set, outcome.Fit, err = f.fit(cmd, args[0]); err == nil {
		outcome.Saved, outcome.Message, err = f.save(outcome.Calibration)
	}
	if outcome.Accepted = err == nil; err != nil {
		outcome.Message = err.Error()
	}
	var parts []tables.Table
	if outcome.After != nil {
		parts = tables.Fit(outcome.Fit)
	}
	if outcome.Accepted {
		parts = append(parts, tables.Table{Title: outcome.Message})
	}
	err = errors.Join(err, warnUnreadable(cmd.ErrOrStderr(), set))
	if f.json {
		return errors.Join(err, writeJSON(cmd.OutOrStdout(), outcome))
	}
	return errors.Join(err, tables.Text(cmd.OutOrStdout(), parts))
}

func (f *calibrateFlags) fit(cmd *cobra.Command, path string) (set validity.Set, fit validity.Fit, err error) {
	if set, err = validity.ReadManifest(path, validity.Columns{Rating: f.rating, Only: true}); err != nil {
		return set, fit, err
	}
	set.Recordings = slices.DeleteFunc(set.Recordings, func(r validity.Recording) bool { return math.IsNaN(r.Rating) })
	if err = validity.Enough(set); err == nil && f.output != "" {
		err = prepareOutput(f.output, path)
	}
	if err != nil {
		return set, fit, err
	}
	a, e, err := engineFlags{calibration: app.StandardCalibration}.open(len(set.Recordings), cmd.ErrOrStderr())
	if err != nil {
		return set, fit, err
	}
	defer a.Close()
	counter := newProgress(cmd.ErrOrStderr(), len(set.Recordings))
	defer counter.clear()
	if err := set.Score(cmd.Context(), e, set.All(), false, counter.step); err != nil {
		return set, fit, err
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + " " + time.Now().Format(time.DateOnly)
	fit, err = validity.Calibrate(cmp.Or(f.name, name), set, e.Calibration())
	fit.Notes = append(fit.Notes, set.Notes...)
	return set, fit, err
}

func (f *calibrateFlags) save(c band.Calibration) (path, message string, err error) {
	switch {
	case f.dryRun:
		return "", "The fit would be accepted. Nothing was saved.", nil
	case f.output != "":
		message, path, err = "Saved. Use it with --calibration "+f.output, f.output, c.WriteFile(f.output)
	default:
		path, err = app.New(app.Options{}).SaveCalibration(c)
		message = fmt.Sprintf("Saved as %q. Both programs use it from their next start; 'clearsay calibrate --drop' undoes this.", c.Name)
	}
	if err != nil {
		return "", "", err
	}
	return path, message, nil
}
