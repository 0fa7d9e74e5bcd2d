package transcript

import "math"

// Feature is one named measure of a take or a word.
type Feature struct {
	Name  string
	Value float64
}

// Linear is a weighted sum of features. A feature that it has no weight for does not count.
type Linear struct {
	Bias    float64            `json:"bias"`
	Weights map[string]float64 `json:"weights"`
}

// Of returns the sum for some lists of features.
func (l Linear) Of(lists ...[]Feature) float64 {
	sum := l.Bias
	for _, features := range lists {
		for _, f := range features {
			sum += l.Weights[f.Name] * f.Value
		}
	}
	return sum
}

// Aspect estimates one of a take's scores. An estimate from one sentence shrinks towards the mean, and a long
// answer's frames differ from a sentence's, so each length has a line of its own that undoes this.
type Aspect struct {
	Estimate Linear `json:"estimate"`
	Sentence Line   `json:"sentence"`
	Answer   Line   `json:"answer"`
}

// Line rescales the estimate for speech of some length.
type Line struct {
	Seconds float64 `json:"seconds"`
	Scale   float64 `json:"scale"`
	Offset  float64 `json:"offset"`
}

// of returns the score, from 0 to 100, for so many seconds of speech.
func (a Aspect) of(features []Feature, seconds float64) float64 {
	estimate := a.Estimate.Of(features)
	short := a.Sentence.Offset + a.Sentence.Scale*estimate
	long := a.Answer.Offset + a.Answer.Scale*estimate
	length := math.Log(seconds/a.Sentence.Seconds) / math.Log(a.Answer.Seconds/a.Sentence.Seconds)
	return clamp(short+clamp(length, 0, 1)*(long-short), 0, 100)
}

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }
