package validity

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/stats"
)

// A sample is the rated responses that a calibration is fitted to.
type sample struct {
	name, model string
	standard    band.Calibration
	responses   []Response
	examples    []band.Example
	// together names for each response the group that cross-validation must not split.
	together []string
}

func newSample(name string, responses []Response, standard band.Calibration) (sample, error) {
	s := sample{name: name, model: responses[0].Result.Model, standard: standard, responses: responses}
	s.together = inseparable(responses)
	for i, r := range responses {
		if r.Result.Model != s.model {
			return s, messages.Fault("ratings.mixed_models")
		}
		e := band.ExampleOf(r.Result)
		e.Rating, e.Speaker = r.Rating, s.together[i]
		s.examples = append(s.examples, e)
	}
	return s, nil
}

type method func(name, model string, examples []band.Example) (band.Calibration, error)

func (s sample) fit(by method, examples []band.Example) (band.Calibration, error) {
	c, err := by(s.name, s.model, examples)
	if err != nil {
		return c, err
	}
	c.Map = c.Map.SplitTies()
	return c.Extended(s.standard), nil
}

// A trial is a calibration with how its folds did on the speakers that they left out.
type trial struct {
	calibration band.Calibration
	match       Match
	// squares has each response's squared miss.
	squares []float64
}

// try fits a calibration by a method, and keeps its folds in it.
func (s sample) try(by method) (trial, error) {
	c, err := s.fit(by, s.examples)
	if err != nil {
		return trial{}, err
	}
	levels, squares := make([]float64, len(s.examples)), make([]float64, len(s.examples))
	for train, test := range stats.Folds(s.together) {
		without, err := s.fit(by, stats.Pick(s.examples, train))
		if err != nil {
			return trial{}, err
		}
		fold := band.Fold{Layer: without.Layer, Map: without.Map}
		for _, i := range test {
			levels[i] = without.Level(s.examples[i])
			miss := levels[i] - s.examples[i].Rating
			squares[i] = miss * miss
			fold.LeftOut = append(fold.LeftOut, s.responses[i].Identity)
		}
		c.Folds = append(c.Folds, fold)
	}
	// The band's range should reflect the misses on new speakers, which are larger than those on the fitted ones.
	c.Spread = math.Sqrt(stat.Mean(squares, nil))
	after, _ := match(s.responses, levels, Bands)
	return trial{c, after, squares}, nil
}

// clearlyBetter reports whether a trial misses less than a simpler one, by a margin that is neither small nor luck.
func (s sample) clearlyBetter(t, simpler trial) bool {
	gains := floats.SubTo(make([]float64, len(t.squares)), simpler.squares, t.squares)
	gain := estimate(s.together, func(drawn []int) float64 { return stat.Mean(stats.Pick(gains, drawn), nil) })
	return gain.Low > 0 && t.calibration.Spread <= (1-layerGain)*simpler.calibration.Spread &&
		t.match.QWK.Value > simpler.match.QWK.Value
}
