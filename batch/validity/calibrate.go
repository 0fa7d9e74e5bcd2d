package validity

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"clearsay/assets/messages"
	"clearsay/engine/band"
)

const (
	// MinRatings is the fewest rated recordings that a calibration is fitted to.
	MinRatings = 30
	// LayerRatings is the fewest at which the scorer's last layer is refitted too, given layerSpeakers.
	LayerRatings  = 100
	layerSpeakers = 15
	// layerGain is the share of the map's error that a refitted layer must remove, since the better of two tries looks
	// better than it is.
	layerGain = 0.05
)

// The causes of a refusal. The error that wraps one says what to do.
var (
	ErrTooLittle = errors.New("There are too few ratings to calibrate on")
	ErrWorse     = errors.New("The calibration was refused")
	ErrWhatScale = errors.New("The ratings are numbers with no 6, so they could be on a scale of 1 to 5")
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

// Enough returns an ErrTooLittle, or another error, unless a set's ratings could make a calibration. It needs no
// results.
func Enough(set Set) error {
	switch {
	case set.Unconfirmed:
		return fmt.Errorf("%w. %s", ErrWhatScale, confirmScale)
	case set.Scale != Bands:
		return errors.New("Calibrating needs CEFR ratings: bands from A1 to C2, or numbers from 1 to 6.")
	}
	responses, _ := withSpeakers(set.Responses)
	speakers, bands, n := map[string]bool{}, map[band.Band]bool{}, 0
	for _, r := range responses {
		if !math.IsNaN(r.Rating) {
			speakers[r.Speaker], bands[band.Nearest(r.Rating)], n = true, true, n+1
		}
	}
	switch {
	case n < MinRatings:
		return messages.Fault("ratings.too_few", "Kind", ErrTooLittle, "Least", MinRatings, "Found", n)
	case len(speakers) < MinSpeakers:
		return messages.Fault("ratings.few_speakers", "Kind", ErrTooLittle, "Least", MinSpeakers,
			"Found", len(speakers))
	case len(bands) < 2:
		return messages.Fault("ratings.one_band", "Kind", ErrTooLittle)
	}
	return nil
}

// Calibrate fits a calibration to a set whose results are filled in, and measures it against the default one.
// With ErrWorse, the Fit still has the figures.
func Calibrate(name string, set Set, standard band.Calibration) (Fit, error) {
	responses, invented := withSpeakers(set.Responses)
	set.Responses = slices.DeleteFunc(responses, func(r Response) bool { return !r.rated() })
	err := Enough(set)
	if err != nil {
		return Fit{}, err
	}
	s, err := newSample(name, set.Responses, standard)
	if err != nil {
		return Fit{}, err
	}
	levels := make([]float64, len(s.examples))
	for i, e := range s.examples {
		levels[i] = standard.Level(e)
	}
	before, _ := match(s.responses, levels, Bands)
	fit := Fit{Recordings: len(s.examples), Speakers: countSpeakers(s.responses), Before: &before}
	if invented {
		fit.Notes = append(fit.Notes, noSpeakers)
	}

	best, err := s.try(band.Fit)
	if err != nil {
		return fit, err
	}
	if fit.Recordings >= LayerRatings && fit.Speakers >= layerSpeakers {
		layered, err := s.try(band.FitLayer)
		switch {
		case err != nil:
			fit.Notes = append(fit.Notes, fmt.Sprintf("The last layer was not refitted: %v.", err))
		case s.clearlyBetter(layered, best):
			best, fit.Layer = layered, true
		default:
			fit.Notes = append(fit.Notes, fmt.Sprintf(
				"Refitting the last layer did not clearly help (QWK %.2f), so only the map was fitted.",
				layered.match.QWK.Value))
		}
	}
	fit.After = &best.match
	err = judge(before, best.match)
	if err == nil {
		fit.Calibration = best.calibration
	}
	return fit, err
}

// judge returns an ErrWorse unless a fit's cross-validated agreement earns it a place.
func judge(before, after Match) error {
	const advice = "Check that each rating is beside the right recording, and rate more speakers of a wider range."
	was, now := before.QWK.Value, after.QWK.Value
	switch {
	case !(now > was):
		return fmt.Errorf("%w: it agrees with the ratings no better than the default does (QWK %.2f against %.2f).",
			ErrWorse, now, was)
	case !after.Convincing():
		return fmt.Errorf("%w: it agrees too weakly with the ratings. Its QWK is %.2f and could be as low as %.2f, "+
			"where it takes %.2f and %.2f. %s", ErrWorse, now, after.QWK.Low, minQWK, minLow, advice)
	}
	return nil
}
