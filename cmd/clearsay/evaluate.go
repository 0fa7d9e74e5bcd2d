package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"clearsay/assets/messages"
	"clearsay/batch/validity"
	"clearsay/batch/validity/tables"
	"clearsay/engine/result"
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
	flags.StringSliceVar(&f.columns.Compare, "compare", nil, "`COLUMNS` of other scorers' scores")
	flags.StringSliceVar(&f.columns.Group, "group", nil, "`COLUMNS` of groups to check for fairness")
	flags.StringVar(&f.mode, "mode", "", "what the scorer is given: `phones` (speechocean762's default), text (a manifest's) or free (no text)")
	flags.StringVar(&f.split, "split", "", "speechocean762's `test` or train split (default: test, if it is there)")
	flags.BoolVar(&f.noWhisper, "no-whisper", false, "skip Whisper's confidence and word error rate for read speech, which take most of the time")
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
	set, err := f.read(args[0])
	if err != nil {
		return err
	}
	if f.sample > 0 {
		set.Sample(f.sample)
	}
	files, err := f.files(args[0])
	if err != nil {
		return err
	}
	folds := []validity.Fold{{Dir: f.scorer, Recordings: set.All()}}
	if f.folds != "" {
		if folds, err = set.Folds(f.folds); err != nil {
			return err
		}
	}
	counter := newProgress(cmd.ErrOrStderr(), len(set.Recordings))
	defer counter.clear()
	for _, fold := range folds {
		a, e, err := engineFlags{fold.Dir, f.calibration}.open(len(fold.Recordings), cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		err = set.Score(cmd.Context(), e, fold.Recordings, !f.noWhisper, counter.step)
		err = errors.Join(err, a.Close())
		if err != nil {
			return err
		}
	}
	counter.clear()

	evaluation, show := validity.Evaluate(set), asText
	if f.json {
		show = asJSON
	}
	err = show(cmd.OutOrStdout(), evaluation)
	for path, write := range files {
		var data bytes.Buffer
		err = errors.Join(err, write(&data, evaluation), atomic.WriteFile(path, &data))
	}
	return errors.Join(err, warnUnreadable(cmd.ErrOrStderr(), set))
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
		set.Notes = append(set.Notes, "The shipped scorer was trained on these recordings, so the figures are too high. Use the test split, or --folds.")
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

// files returns the reports to write, and makes their folders before the long part.
func (f *evaluateFlags) files(source string) (map[string]format, error) {
	files := map[string]format{}
	if f.html != "" {
		files[f.html] = tables.HTML
	}
	if f.out != "" {
		for name, write := range map[string]format{"report.txt": asText, "report.json": asJSON, "report.html": tables.HTML} {
			files[filepath.Join(f.out, name)] = write
		}
	}
	for path := range files {
		if err := prepareOutput(path, source); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func prepareOutput(path, source string) error {
	if existing, err := os.Stat(path); err == nil {
		if input, err := os.Stat(source); existing.IsDir() || err == nil && os.SameFile(existing, input) {
			return usageError{fmt.Errorf("%s is the input or a folder; name a new file to write", path)}
		}
	}
	return os.MkdirAll(filepath.Dir(path), 0o777)
}

func warnUnreadable(stderr io.Writer, set validity.Set) error {
	failed := 0
	for _, r := range set.Recordings {
		if r.Result.Status == result.Error {
			warn(stderr, r.Result.Audio+": "+messages.Reason(r.Result))
			failed++
		}
	}
	return unreadable(failed, len(set.Recordings))
}
