package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/batch/validity/tables"
	"clearsay/output"
)

// The values of --mode.
const (
	modePhones = "phones"
	modeText   = "text"
	modeFree   = "free"
)

type evaluateFlags struct {
	engineFlags
	columns                       validity.Columns
	mode, split, folds, html, out string
	sample                        int
	json, noWhisper               bool
}

func evaluateCommand() *cobra.Command {
	var f evaluateFlags
	cmd := &cobra.Command{
		Use:   "evaluate FILE.csv | SPEECHOCEAN762_DIR",
		Short: "Check the scorer against people's ratings, for accuracy and fairness",
		Long: `Score rated recordings, and compare the scores with the ratings: correlation, agreement, the baselines, and fairness.

The manifest has the columns audio, text (may be empty), speaker and rating. A rating is a band from A1 to C2, or a number.
Columns such as sex and l1 are taken as groups, and azure or any name that ends in _score as another scorer's.
With expected_phones and heard_phones, the marks are compared with annotators' errors.`,
		Example: `  clearsay evaluate ratings.csv --compare azure --group l1 --html report.html
  clearsay evaluate speechocean762 --mode text --no-whisper`,
		Args: cobra.MatchAll(oneArgument("one manifest, or the folder of speechocean762"), func(*cobra.Command, []string) error {
			if !slices.Contains([]string{"", modePhones, modeText, modeFree}, f.mode) {
				return fmt.Errorf("--mode is phones, text or free, not %q", f.mode)
			}
			return nil
		}),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.columns.Rating, "rating", "", "the `COLUMN` of ratings, if it is not named rating")
	flags.BoolVar(&f.columns.CEFR, "cefr", false, cefrUsage)
	flags.StringSliceVar(&f.columns.Compare, "compare", nil, "`COLUMNS` of other scorers' scores")
	flags.StringSliceVar(&f.columns.Group, "group", nil, "`COLUMNS` of groups to check for fairness")
	flags.StringVar(&f.mode, "mode", "",
		"what the scorer is given: `phones` (speechocean762's default), text (a manifest's) or free (no text)")
	flags.StringVar(&f.split, "split", "", "speechocean762's `test` or train split (default: test, if it is there)")
	flags.BoolVar(&f.noWhisper, "no-whisper", false,
		"skip Whisper's confidence and word error rate for read speech, which take most of the time")
	flags.IntVar(&f.sample, "sample", 0, "score only `N` recordings, evenly spaced")
	flags.StringVar(&f.folds, "folds", "", "score each speaker with the scorer in `DIR`/* whose held-out.txt lists them")
	flags.BoolVar(&f.json, "json", false, "write JSON instead of the tables")
	flags.StringVar(&f.html, "html", "", "also write the report with its plots to `FILE`")
	flags.StringVar(&f.out, "out", "", "also write report.txt, report.json and report.html in `DIR`")
	f.register(cmd)
	cmd.MarkFlagsMutuallyExclusive("folds", "scorer")
	return cmd
}

func (f *evaluateFlags) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	set, err := batch.Await(ctx, 0, func() (validity.Set, error) { return f.read(args[0]) })
	if err != nil {
		return err
	}
	reports := f.reports()
	paths := slices.Sorted(maps.Keys(reports))
	inputs := inputsOf(set, f.calibration)
	inputs = slices.Concat(inputs, filesIn(f.scorer, 1), filesIn(f.folds, 2))
	for _, path := range paths {
		err := prepareOutput(path, inputs)
		if err != nil {
			return err
		}
	}
	if f.sample > 0 {
		set.Sample(f.sample)
	}
	err = f.score(cmd, &set)
	if err != nil {
		return err
	}
	evaluation, err := batch.Await(ctx, 0, func() (validity.Evaluation, error) { return validity.Evaluate(set), nil })
	if err != nil {
		return err
	}

	show := asText
	if f.json {
		show = asJSON
	}
	err = show(cmd.OutOrStdout(), evaluation)
	for _, path := range paths {
		write := func(w io.WriteSeeker) error { return reports[path](w, evaluation) }
		err = errors.Join(err, output.Write(path, write, inputs...))
	}
	return errors.Join(err, unreadable(warnUnreadable(cmd.ErrOrStderr(), set), len(set.Responses)))
}

// score fills in the set's results, with one scorer or with one for each fold.
func (f *evaluateFlags) score(cmd *cobra.Command, set *validity.Set) (err error) {
	folds := []validity.Fold{{Dir: f.scorer, Recordings: set.All()}}
	if f.folds != "" {
		folds, err = set.Folds(f.folds)
	}
	if err != nil {
		return err
	}
	counter := newProgress(cmd.ErrOrStderr(), len(set.Responses))
	defer counter.clear()
	for _, fold := range folds {
		a, e, err := engineFlags{fold.Dir, f.calibration}.open(len(fold.Recordings), cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		inUse, err := a.Calibration()
		if inUse.Own {
			set.Own = &inUse.Calibration
		}
		if err == nil {
			work := validity.Work{Transcribe: !f.noWhisper, Identify: inUse.Own}
			err = set.Score(cmd.Context(), e, fold.Recordings, work, counter.step)
		}
		err = errors.Join(err, a.Close())
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *evaluateFlags) read(source string) (set validity.Set, err error) {
	info, err := os.Stat(source)
	switch {
	case err != nil:
		return set, err
	case info.IsDir() && (f.columns.Rating != "" || len(f.columns.Compare)+len(f.columns.Group) > 0):
		return set, usageError{errors.New("--rating, --compare and --group name a manifest's columns, and this is a folder")}
	case info.IsDir():
		set, err = validity.ReadCorpus(source, f.split, f.mode == "" || f.mode == modePhones)
	case f.mode == modePhones || f.split != "":
		return set, usageError{errors.New("--mode phones and --split are for the folder of speechocean762, and this is a file")}
	default:
		set, err = validity.ReadManifest(source, f.columns)
	}
	if set.Trained && f.folds == "" && f.scorer == "" {
		set.Notes = append(set.Notes, "The shipped scorer was trained on these recordings, so the figures are too high. "+
			"Use the test split, or --folds.")
	}
	switch {
	case f.mode == modeFree:
		set.Free, set.Name = true, set.Name+", as free speech"
	case info.IsDir() && f.mode == modeText:
		set.Name += ", from the text alone"
	case info.IsDir():
		set.Name += ", with the raters' phones"
	}
	return set, err
}

type format func(io.Writer, validity.Evaluation) error

func asText(w io.Writer, e validity.Evaluation) error { return tables.Text(w, tables.Evaluation(e)) }
func asJSON(w io.Writer, e validity.Evaluation) error { return writeJSON(w, e) }

// reports returns the files to write, each with its format.
func (f *evaluateFlags) reports() map[string]format {
	reports := map[string]format{}
	if f.html != "" {
		reports[f.html] = tables.HTML
	}
	if f.out != "" {
		reports[filepath.Join(f.out, "report.txt")] = asText
		reports[filepath.Join(f.out, "report.json")] = asJSON
		reports[filepath.Join(f.out, "report.html")] = tables.HTML
	}
	return reports
}
