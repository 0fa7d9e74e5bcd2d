package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"clearsay/assets/messages"
	"clearsay/batch/validity"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/output"
	"clearsay/practice/home"
)

// cefrUsage describes the flag that evaluate and calibrate share.
const cefrUsage = "confirm that ratings in numbers are bands, 1 for A1 to 6 for C2, when none of them is 6"

// inputsOf lists the files that a command on a set must not replace: the set's own, its recordings, the user's
// calibration, the models, and any others.
func inputsOf(set validity.Set, others ...string) []string {
	inputs := slices.Concat(set.Sources, others)
	for _, r := range set.Responses {
		inputs = append(inputs, r.Item.Path)
	}
	dir, err := home.Dir()
	if err == nil {
		inputs = append(inputs, filepath.Join(dir, home.CalibrationFile))
	}
	modelDir, err := models.Find()
	if err == nil {
		inputs = append(inputs, filesIn(string(modelDir), 2)...)
	}
	return inputs
}

// filesIn lists what is in a folder, down to some depth. For anything but a folder it lists nothing.
func filesIn(dir string, depth int) (paths []string) {
	if depth == 0 {
		return nil
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		paths = append(append(paths, path), filesIn(path, depth-1)...)
	}
	return paths
}

// prepareOutput finds out before the long part whether a file can be written. To name one that must not be replaced is
// wrong usage.
func prepareOutput(path string, inputs []string) error {
	err := output.Prepare(path, inputs...)
	for _, cause := range []error{output.ErrInput, output.ErrRecording, output.ErrHistory, output.ErrNotPlain} {
		if errors.Is(err, cause) {
			return usageError{err}
		}
	}
	return err
}

// warnUnreadable names the recordings of a set that could not be read, and counts them.
func warnUnreadable(stderr io.Writer, set validity.Set) (failed int) {
	for _, r := range set.Responses {
		if r.Result.Status == result.Error {
			warn(stderr, r.Result.Audio+": "+messages.Reason(r.Result))
			failed++
		}
	}
	return failed
}
