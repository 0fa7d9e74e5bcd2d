// Package delivery measures how speech is delivered: its speed, pauses, repairs, stress, rhythm and intonation.
// The measures are those of SpeechRater and the studies of fluency and rhythm; docs/delivery.md defines each.
package delivery

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

// Measure returns the delivery of aligned words, and sets StressWrong on those whose stress is misplaced. A word
// that already has it keeps it. Each word's Token indexes tokens. The time around a stretch that was not scored
// is no pause, and does not count towards the pace.
func (p *Parameters) Measure(
	words []result.Word, tokens []prompt.Token, disfluencies []result.Disfluency, track *Track, unscored ...result.Stretch,
) *result.Delivery {
	s := newSpeech(words, tokens, disfluencies, track, unscored)
	s.fitted = p
	d := &result.Delivery{Pauses: s.pauses, Pitch: track.contour(s.events)}
	d.Speed = s.speed()
	d.Breakdown = s.breakdown()
	d.Repair = s.repair()
	d.Stress = s.stress()
	d.Rhythm = s.rhythm()
	d.Intonation = s.intonation()
	for _, m := range d.Stress.Misplaced {
		words[m.Word].Stress = result.StressWrong
	}
	return d
}

// ratio is a/b, or 0 when there is nothing to divide by: JSON has no NaN.
func ratio(a, b float64) float64 {
	if b <= 0 {
		return 0
	}
	return a / b
}

func meanAndDeviation(values []float64) (mean, deviation float64) {
	switch len(values) {
	case 0:
		return 0, 0
	case 1:
		return values[0], 0
	}
	return stat.MeanStdDev(values, nil)
}

func mean(values []float64) float64 {
	m, _ := meanAndDeviation(values)
	return m
}

func quantile(p float64, values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return stat.Quantile(p, stat.Empirical, slices.Sorted(slices.Values(values)), nil)
}

func median(values []float64) float64 { return quantile(0.5, values) }
