// Package validitytest makes rated recordings whose truth is known, for testing the statistics drawn from them.
package validitytest

import (
	"fmt"
	"math/rand/v2"

	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// Standard is a calibration with a band for every 20 points.
var Standard = band.Calibration{Version: band.Version, Name: "even",
	Map: stats.Isotonic{X: []float64{0, 100}, Y: []float64{1, 6}}, Spread: 0.5, Seconds: 4}

// Class returns four recordings by each of some speakers, rated by a function of the score and the embedding.
// The column "weak" is a noisier scorer. The scorer marks the group "noisy" down by six points, and is fair to each sex.
func Class(speakers int, rate func(score float64, embedding []float32) float64) validity.Set {
	random := rand.New(rand.NewPCG(1, 2))
	set := validity.Set{Name: "class.csv", Scale: validity.Bands,
		Compared: []string{"weak"}, Grouped: []string{"room", "sex"}}
	for s := range speakers {
		skill, groups := 20+60*random.Float64(), map[string]string{"room": "quiet", "sex": []string{"f", "m"}[s/2%2]}
		for take := range 4 {
			r := result.Result{Audio: fmt.Sprintf("%d-%d.wav", s, take), Status: result.Scored, Model: "test", Completeness: 100,
				Score: skill + 4*random.NormFloat64(), Embedding: make([]float32, 16)}
			for j := range r.Embedding {
				r.Embedding[j] = float32(random.NormFloat64())
			}
			rating := float64(band.Nearest(rate(r.Score, r.Embedding) + 0.2*random.NormFloat64()))
			weak := r.Score + 15*random.NormFloat64()
			r.Baselines.GOP = (r.Score - 100 + 10*random.NormFloat64()) / 40
			if s%2 == 0 {
				groups["room"], r.Score = "noisy", r.Score-6
			}
			// As in the scorer, the score is linear in the embedding.
			r.Embedding[0] = float32(r.Score-50) / 20
			Standard.Apply(&r)
			set.Responses = append(set.Responses, validity.Response{
				Speaker: fmt.Sprint("Learner ", s), Rating: rating, Result: r, Groups: groups,
				Scores: map[string]float64{"weak": weak}, Identity: band.Identity{Take: r.Audio},
			})
		}
	}
	return set
}

// Noise returns a Class whose two raters each pick one of the middle bands at random.
func Noise(seed uint64, speakers, bands int) validity.Set {
	random := rand.New(rand.NewPCG(seed, 3))
	set := Class(speakers, AsStandard)
	for i := range set.Responses {
		r := &set.Responses[i]
		for _, rater := range []string{"Rater 1", "Rater 2"} {
			r.Ratings = append(r.Ratings, validity.Rating{Rater: rater, Value: float64(4 - bands/2 + random.IntN(bands))})
		}
		r.Rating = validity.Mean(r.Ratings)
	}
	return set
}

// AsStandard rates as Standard does.
func AsStandard(score float64, _ []float32) float64 { return Standard.Map.At(score) }
