package band

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"

	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// Version is the number of the stored form of a Calibration.
const Version = 1

const (
	// firmSeconds is the length of speech past which the range narrows no more: the length that the paper's raters heard.
	firmSeconds = 30
	// evenSeconds is the length of speech at which half of the error's variance is taken to average out with more speech.
	evenSeconds = 4
	// rangeZ makes the range an 80% interval.
	rangeZ = 1.28
)

// Calibration maps scores to bands.
type Calibration struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	// Model names the scorer that it was fitted for. When empty, it suits any.
	Model string `json:"model,omitempty"`
	// Ratings is the number of ratings that it was fitted to.
	Ratings int `json:"ratings"`
	// Layer is the refit of the scorer's last layer, if any. It applies before Map.
	Layer *Layer `json:"layer,omitempty"`
	// Map goes from a score to a level between 1 and 6.
	Map stats.Isotonic `json:"map"`
	// Spread is the standard deviation of ratings about Map, in bands, for recordings with Seconds of speech.
	Spread  float64 `json:"spread"`
	Seconds float64 `json:"seconds"`
	// Folds are its cross-validation, and name the recordings that it was fitted to.
	Folds []Fold `json:"folds,omitempty"`
}

// Example is a rated recording.
type Example struct {
	// Score is the scorer's own, from 0 to 100, before any Layer.
	Score float64
	// Rating is on the scale from 1 to 6, and may be a mean of raters.
	Rating float64
	// Seconds is the length of its speech, as SpeechSeconds gives it.
	Seconds float64
	// Embedding and Speaker are needed by FitLayer only.
	Embedding []float32
	Speaker   string
}

// ExampleOf returns what a result gives of an Example, whichever calibration was applied to it.
func ExampleOf(r result.Result) Example {
	return Example{Score: cmp.Or(r.ModelScore, r.Score), Seconds: SpeechSeconds(r), Embedding: r.Embedding}
}

// Fit returns the isotonic calibration of some examples.
func Fit(name, model string, examples []Example) (Calibration, error) {
	if len(examples) == 0 {
		return Calibration{}, errors.New("there are no ratings to fit")
	}
	c := Calibration{Version: Version, Name: name, Model: model, Ratings: len(examples)}
	scores, ratings := make([]float64, len(examples)), make([]float64, len(examples))
	for i, e := range examples {
		scores[i], ratings[i] = e.Score, e.Rating
	}
	c.Map = stats.FitIsotonic(scores, ratings)
	n := float64(len(examples))
	for _, e := range examples {
		miss := c.Map.At(e.Score) - e.Rating
		c.Spread += miss * miss / n
		c.Seconds += e.Seconds / n
	}
	c.Spread = math.Sqrt(c.Spread)
	return c, c.Validate()
}

// Extended returns the calibration with its map carried on past the rated scores, in step with another's.
// Otherwise a teacher whose class ends at B1 could never see a newcomer at C1.
func (c Calibration) Extended(guide Calibration) Calibration {
	last := len(c.Map.X) - 1
	var below, above stats.Isotonic
	follow := func(part *stats.Isotonic, end int, x float64) {
		level := c.Map.Y[end] + (guide.Map.At(x) - guide.Map.At(c.Map.X[end]))
		part.X, part.Y = append(part.X, x), append(part.Y, min(max(level, float64(A1)), float64(C2)))
	}
	for _, x := range guide.Map.X {
		if x < c.Map.X[0] {
			follow(&below, 0, x)
		} else if x > c.Map.X[last] {
			follow(&above, last, x)
		}
	}
	c.Map = stats.Isotonic{X: slices.Concat(below.X, c.Map.X, above.X), Y: slices.Concat(below.Y, c.Map.Y, above.Y)}
	return c
}

// Validate reports what is wrong with a calibration that came from a file.
func (c Calibration) Validate() error {
	if c.Version != Version {
		return FormatError(c.Version)
	}
	x, y := c.Map.X, c.Map.Y
	if len(x) == 0 || len(x) != len(y) || !(c.Spread >= 0) {
		return ErrNoMap
	}
	for i := 1; i < len(x); i++ {
		if !(x[i] > x[i-1] && y[i] >= y[i-1]) {
			return ErrMapFalls
		}
	}
	for _, fold := range c.Folds {
		err := c.as(fold).Validate()
		if err != nil {
			return err
		}
	}
	return nil
}

// ID tells calibrations apart, whatever their names: it is a hash of all that decides a band.
func (c Calibration) ID() string {
	sum := sha256.Sum256(fmt.Append(nil, c.Map, c.Layer))
	return hex.EncodeToString(sum[:8])
}

// Score returns an example's score as it is shown, which is after any Layer.
func (c Calibration) Score(e Example) float64 { return c.Layer.score(e) }

// LevelOf returns a score's place on the scale from 1 to 6. Scores are shown as whole numbers, so it goes by the whole
// number, and one shown score never has two bands.
func (c Calibration) LevelOf(score float64) float64 { return c.Map.At(math.RoundToEven(score)) }

// Level returns an example's place on the scale from 1 to 6, before rounding to a band.
func (c Calibration) Level(e Example) float64 { return c.LevelOf(c.Score(e)) }

// Apply names the calibration in a result and sets its band and the band's range, unless Withhold keeps them back.
// With a Layer it changes the score too. It undoes whatever calibration was applied before.
func (c Calibration) Apply(r *result.Result) {
	r.Calibration = c.Name
	e := ExampleOf(*r)
	if r.Status == result.Scored {
		r.Score, r.ModelScore = c.Score(e), 0
		if c.Layer != nil {
			// A score of exactly zero would read as none.
			r.ModelScore = max(e.Score, math.SmallestNonzeroFloat64)
		}
	}
	if Withhold(r) {
		return
	}
	level := c.LevelOf(r.Score)
	reach := rangeZ * c.Spread * math.Sqrt(variance(e.Seconds)/variance(c.Seconds))
	r.Band = Nearest(level)
	r.BandRange = []Band{Nearest(level - reach), Nearest(level + reach)}
}

// variance is that of the band's error after some seconds of speech, up to a factor.
func variance(seconds float64) float64 {
	return 1 + evenSeconds/min(max(seconds, 0.5), firmSeconds)
}

// SpeechSeconds returns the time that a result's words take, without the pauses.
func SpeechSeconds(r result.Result) float64 { return result.SpeechSeconds(r.Words) }
