package validity

import (
	"cmp"
	"math"

	"clearsay/engine/stats"
)

// The names of the scorer and of the paper's baselines.
const (
	Ours       = "clearsay"
	GOP        = "gop"
	Confidence = "asr_confidence"
)

// Scorer is one scorer's agreement with the ratings. Its Match is after isotonic mapping, cross-validated by speaker.
type Scorer struct {
	Name     string `json:"name"`
	N        int    `json:"n"`
	Pearson  Figure `json:"pearson"`
	Spearman Figure `json:"spearman"`
	Match
	// Steiger tests our scorer against this one, on the recordings that both scored.
	Steiger   *Steiger  `json:"steiger,omitempty"`
	Confusion Confusion `json:"-"`
}

// Steiger is the test on each kind of correlation.
type Steiger struct {
	Pearson  Test `json:"pearson"`
	Spearman Test `json:"spearman"`
}

// Test is a Z, positive when our scorer is the better, and its two-sided p.
type Test struct {
	Z Number `json:"z"`
	P Number `json:"p"`
}

// A source gives one scorer's score of a response, or NaN.
type source struct {
	name  string
	score func(Response) float64
}

func ourScore(r Response) float64 { return r.Result.Score }

func sources(set Set) []source {
	all := []source{
		{Ours, ourScore},
		{GOP, func(r Response) float64 { return r.Result.Baselines.GOP }},
		{Confidence, func(r Response) float64 { return *cmp.Or(r.Result.Baselines.ASRConfidence, new(math.NaN())) }},
	}
	for _, column := range set.Compared {
		name := column
		if name == Ours || name == GOP || name == Confidence {
			name += " (column)"
		}
		all = append(all, source{name, func(r Response) float64 {
			v, ok := r.Scores[column]
			if !ok {
				return math.NaN()
			}
			return v
		}})
	}
	return all
}

func observe(responses []Response, score func(Response) float64) (p pairs) {
	for _, r := range responses {
		p.add(score(r), r.Rating, r.Speaker)
	}
	return p
}

// mapped puts each score on a scale's levels, by an isotonic map fitted to other speakers.
func (p pairs) mapped(scale Scale) []float64 {
	levels := make([]float64, len(p.y))
	for i, rating := range p.y {
		levels[i] = scale.level(rating)
	}
	return stats.CrossValidate(p.speakers, func(train []int) func(int) float64 {
		f := stats.FitIsotonic(stats.Pick(p.x, train), stats.Pick(levels, train)).SplitTies()
		return func(i int) float64 { return f.At(p.x[i]) }
	})
}

func compare(s source, responses []Response, scale Scale) Scorer {
	p := observe(responses, s.score)
	out := Scorer{Name: s.name, N: len(p.x), Pearson: p.figure(stats.Pearson), Spearman: p.figure(stats.Spearman)}
	out.Match, out.Confusion = match(responses, p.mapped(scale), scale)
	if s.name != Ours {
		ours := observe(responses, ourScore)
		test := func(r func(x, y []float64) float64) Test {
			z, probability := stats.Steiger(r(ours.x, p.y), r(p.x, p.y), r(ours.x, p.x), len(p.x))
			return Test{Number(z), Number(probability)}
		}
		out.Steiger = &Steiger{test(stats.Pearson), test(stats.Spearman)}
	}
	return out
}
