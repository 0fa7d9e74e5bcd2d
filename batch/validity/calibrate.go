package validity

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"clearsay/engine/band"
	"clearsay/engine/stats"
)

const (
	// MinRatings is the fewest rated recordings that a calibration is fitted to.
	MinRatings = 30
	// LayerRatings is the fewest at which the scorer's last layer is refitted too, given layerSpeakers.
	LayerRatings  = 100
	layerSpeakers = 15
	// layerGain is the share of the map's error that a refitted layer must remove, since the better of two tries looks better than it is.
	layerGain = 0.05
	// minQWK keeps out a fit to ratings that have little to do with the speech, which beats the default by luck half the time.
	minQWK = 0.4
)

// The causes of a refusal. The error that wraps one says what to do.
var (
	ErrTooLittle = errors.New("There are too few ratings to calibrate on")
	ErrWorse     = errors.New("The calibration was refused")
)

// Fit is a calibration, and its agreement with the ratings beside the default's. Each recording's band in After comes
// from a fit to other speakers.
type Fit struct {
	Calibration band.Calibration `json:"-"`
	Recordings  int              `json:"recordings"`
	Speakers    int              `json:"speakers"`
	// Layer says whether the scorer's last layer was refitted, as well as the map.
	Layer  bool     `json:"refitted_layer"`
	Before *Match   `json:"before,omitempty"`
	After  *Match   `json:"after,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Enough returns an ErrTooLittle, or another error, unless a set's ratings could make a calibration. It needs no results.
func Enough(set Set) error {
	if set.Scale != Bands {
		return errors.New("Calibrating needs CEFR ratings: bands from A1 to C2, or numbers from 1 to 6.")
	}
	recordings, _ := withSpeakers(set.Recordings)
	speakers, bands, n := map[string]bool{}, map[band.Band]bool{}, 0
	for _, r := range recordings {
		if !math.IsNaN(r.Rating) {
			speakers[r.Speaker], bands[band.Nearest(r.Rating)], n = true, true, n+1
		}
	}
	switch {
	case n < MinRatings:
		return fmt.Errorf("%w: it takes %d recordings that are rated and can be scored, and there are %d.", ErrTooLittle, MinRatings, n)
	case len(speakers) < minSpeakers:
		return fmt.Errorf("%w: it takes %d different speakers, and there are %d.", ErrTooLittle, minSpeakers, len(speakers))
	case len(bands) < 2:
		return fmt.Errorf("%w: they are all the same band. Rate some stronger and weaker speakers too.", ErrTooLittle)
	}
	return nil
}

// Calibrate fits a calibration to a set whose results are filled in, and measures it against the default one.
// With ErrWorse, the Fit still has the figures.
func Calibrate(name string, set Set, standard band.Calibration) (Fit, error) {
	recordings, invented := withSpeakers(set.Recordings)
	set.Recordings = slices.DeleteFunc(recordings, func(r Recording) bool { return !r.rated() })
	if err := Enough(set); err != nil {
		return Fit{}, err
	}
	model := set.Recordings[0].Result.Model
	var examples []band.Example
	var before pairs
	for _, r := range set.Recordings {
		if r.Result.Model != model {
			return Fit{}, errors.New("The recordings were scored by different versions of the scorer. Score them again, then calibrate.")
		}
		e := band.ExampleOf(r.Result)
		e.Rating, e.Speaker = r.Rating, r.Speaker
		examples = append(examples, e)
		before.add(standard.Level(e), r.Rating, r.Speaker)
	}
	fit := Fit{Recordings: len(examples), Speakers: len(stats.Clusters(before.speakers)), Before: new(before.match())}
	if invented {
		fit.Notes = append(fit.Notes, noSpeakers)
	}

	try := func(method func(name, model string, examples []band.Example) (band.Calibration, error)) (band.Calibration, Match, error) {
		c, err := method(name, model, examples)
		if err != nil {
			return c, Match{}, err
		}
		after := before
		after.x = stats.CrossValidate(before.speakers, func(train []int) func(int) float64 {
			fold, failed := method(name, model, stats.Pick(examples, train))
			if err = errors.Join(err, failed); failed != nil {
				return func(int) float64 { return math.NaN() }
			}
			fold = fold.Extended(standard)
			return func(i int) float64 { return fold.Level(examples[i]) }
		})
		// The band's range should reflect the misses on new speakers, which are larger than those on the fitted ones.
		c.Spread = floats.Distance(after.x, after.y, 2) / math.Sqrt(float64(len(examples)))
		return c.Extended(standard), after.match(), err
	}
	c, after, err := try(band.Fit)
	if err != nil {
		return fit, err
	}
	if fit.Recordings >= LayerRatings && fit.Speakers >= layerSpeakers {
		switch layered, with, err := try(band.FitLayer); {
		case err != nil:
			fit.Notes = append(fit.Notes, fmt.Sprintf("The last layer was not refitted: %v.", err))
		case layered.Spread <= (1-layerGain)*c.Spread && with.QWK.Value > after.QWK.Value:
			c, after, fit.Layer = layered, with, true
		default:
			fit.Notes = append(fit.Notes, fmt.Sprintf("Refitting the last layer did not clearly help (QWK %.2f), so only the map was fitted.", with.QWK.Value))
		}
	}
	fit.After = &after

	switch was, now := fit.Before.QWK.Value, after.QWK.Value; {
	case !(now > was):
		return fit, fmt.Errorf("%w: it agrees with the ratings no better than the default does (QWK %.2f against %.2f).", ErrWorse, now, was)
	case now < minQWK:
		return fit, fmt.Errorf("%w: it agrees too weakly with the ratings (QWK %.2f, and it takes %.2f). "+
			"Check that each rating is beside the right recording, and rate a wider range of speakers.", ErrWorse, now, minQWK)
	}
	fit.Calibration = c
	return fit, nil
}
