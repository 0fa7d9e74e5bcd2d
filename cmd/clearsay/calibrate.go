package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"clearsay/app"
	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/batch/validity/tables"
	"clearsay/engine/band"
)

type calibrateFlags struct {
	rating, name, output     string
	cefr, dryRun, drop, json bool
}

// calibrated is the command's JSON.
type calibrated struct {
	Accepted bool   `json:"accepted"`
	Message  string `json:"message"`
	// Saved is the file that was written, if any.
	Saved string `json:"saved,omitempty"`
	// Unreadable counts the rated recordings that were left out because they could not be read.
	Unreadable int `json:"unreadable,omitempty"`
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
A fit is refused, with exit status 1, unless it beats the default on speakers that it did not see.`,
			validity.MinRatings, validity.LayerRatings),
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
	flags.BoolVar(&f.cefr, "cefr", false, cefrUsage)
	flags.StringVar(&f.name, "name", "", "the `NAME` that results will carry (default: the file's, and the date)")
	flags.StringVar(&f.output, "output", "", "write the calibration to `FILE`, for --calibration, instead of making it your own")
	flags.BoolVar(&f.dryRun, "dry-run", false, "report the agreement, and save nothing")
	flags.BoolVar(&f.drop, "drop", false, "go back to the default calibration")
	flags.BoolVar(&f.json, "json", false, "write JSON")
	cmd.MarkFlagsMutuallyExclusive("drop", "dry-run", "output")
	return cmd
}

func (f *calibrateFlags) run(cmd *cobra.Command, args []string) error {
	var outcome calibrated
	var err error
	if f.drop {
		outcome.Message, err = "The default calibration is in use.", app.New(app.Options{}).DropCalibration()
	} else {
		err = f.calibrate(cmd, args[0], &outcome)
	}
	outcome.Accepted = err == nil
	if err != nil {
		outcome.Message = err.Error()
	}
	unreported := f.report(cmd.OutOrStdout(), outcome)
	if unreported != nil && outcome.Saved != "" {
		// Exit status 1 says that nothing has changed, which is no longer true.
		warn(cmd.ErrOrStderr(), outcome.Message+" The report was not written: "+unreported.Error())
		return nil
	}
	return errors.Join(err, unreported)
}

func (f *calibrateFlags) report(out io.Writer, outcome calibrated) error {
	if f.json {
		return writeJSON(out, outcome)
	}
	var parts []tables.Table
	if outcome.After != nil {
		parts = tables.Fit(outcome.Fit)
	}
	if outcome.Accepted {
		parts = append(parts, tables.Table{Title: outcome.Message})
	}
	return tables.Text(out, parts)
}

// calibrate fits a calibration to a manifest and saves it. It fills in the outcome as far as it gets.
func (f *calibrateFlags) calibrate(cmd *cobra.Command, path string, outcome *calibrated) error {
	set, err := batch.Await(cmd.Context(), 0, func() (validity.Set, error) {
		return validity.ReadManifest(path, validity.Columns{Rating: f.rating, Only: true, CEFR: f.cefr})
	})
	if err != nil {
		return err
	}
	inputs := inputsOf(set)
	set.Responses = slices.DeleteFunc(set.Responses, func(r validity.Response) bool { return math.IsNaN(r.Rating) })
	err = validity.Enough(set)
	if err == nil && f.output != "" {
		err = prepareOutput(f.output, inputs)
	}
	if err != nil {
		return err
	}
	standard, err := scoreForCalibration(cmd, &set)
	if err != nil {
		return err
	}
	outcome.Unreadable = warnUnreadable(cmd.ErrOrStderr(), set)
	if outcome.Unreadable > 0 {
		set.Notes = append(set.Notes, "Left out for being unreadable: "+tables.Count(outcome.Unreadable, "recording")+".")
	}

	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + " " + time.Now().Format(time.DateOnly)
	outcome.Fit, err = batch.Await(cmd.Context(), 0, func() (validity.Fit, error) {
		return validity.Calibrate(cmp.Or(f.name, name), set, standard)
	})
	outcome.Notes = append(outcome.Notes, set.Notes...)
	err = cmp.Or(err, cmd.Context().Err())
	if err != nil {
		return err
	}
	outcome.Saved, outcome.Message, err = f.save(outcome.Calibration, inputs)
	return err
}

// scoreForCalibration scores a set under the default calibration, which it returns.
func scoreForCalibration(cmd *cobra.Command, set *validity.Set) (band.Calibration, error) {
	a, e, err := engineFlags{calibration: app.StandardCalibration}.open(len(set.Responses), cmd.ErrOrStderr())
	if err != nil {
		return band.Calibration{}, err
	}
	defer a.Close()
	counter := newProgress(cmd.ErrOrStderr(), len(set.Responses))
	defer counter.clear()
	return e.Calibration(), set.Score(cmd.Context(), e, set.All(), validity.Work{Identify: true}, counter.step)
}

func (f *calibrateFlags) save(c band.Calibration, inputs []string) (path, message string, err error) {
	switch {
	case f.dryRun:
		return "", "The fit would be accepted. Nothing was saved.", nil
	case f.output != "":
		message, path, err = "Saved. Use it with --calibration "+f.output, f.output, c.WriteFile(f.output, inputs...)
	default:
		path, err = app.New(app.Options{}).SaveCalibration(c)
		message = fmt.Sprintf(
			"Saved as %q. Both programs use it from their next start; 'clearsay calibrate --drop' undoes this.", c.Name)
	}
	if err != nil {
		return "", "", err
	}
	return path, message, nil
}
