package main

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"clearsay/engine/band"
	"clearsay/models/bundle"
	"clearsay/tools/training/corpus"
)

// finish fits the default calibration to the held-out totals, and the vowels' lengths to fluent speech. It gives both
// to each fold, with the list of its held-out speakers.
func (j *job) finish(context.Context) error {
	totals, err := os.ReadFile(j.path("scorer-totals.jsonl"))
	if err != nil {
		return err
	}
	var examples []band.Example
	for i, line := range slices.Collect(strings.Lines(string(totals))) {
		var e struct {
			Set                   corpus.Set
			Score, Total, Seconds float64
		}
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			return err
		}
		// Fluent speech anchors the top bands, where learners are few, but its ratings are assumed: half is enough.
		if e.Set == corpus.Learner || i%2 == 0 {
			examples = append(examples, band.Example{Score: e.Score, Rating: float64(band.FromTotal(e.Total)), Seconds: e.Seconds})
		}
	}
	calibration, err := band.Fit("default", "", examples)
	clips, err1 := corpus.Load(j.corpora)
	folders, err2 := filepath.Glob(j.path("folds", "*"))
	lengths, err3 := j.deliveryFile()
	if err := errors.Join(err, err1, err2, err3); err != nil {
		return err
	}
	for _, folder := range folders {
		speakers := map[string]bool{}
		for _, clip := range clips {
			if clip.HeldOut() && strconv.Itoa(clip.Fold) == filepath.Base(folder) {
				speakers[clip.Speaker+"\n"] = true
			}
		}
		err = errors.Join(err, calibration.WriteFile(filepath.Join(folder, bundle.Calibration)),
			os.WriteFile(filepath.Join(folder, bundle.Delivery), lengths, 0o600),
			os.WriteFile(filepath.Join(folder, "held-out.txt"), []byte(strings.Join(slices.Sorted(maps.Keys(speakers)), "")), 0o600))
	}
	return err
}
