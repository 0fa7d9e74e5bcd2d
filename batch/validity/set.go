// Package validity checks the scorer against people's ratings and fits it to them, by the analyses of Cai et al. 2025.
package validity

import (
	"cmp"
	"context"
	"math"

	"clearsay/batch"
	"clearsay/batch/validity/speechocean"
	"clearsay/engine/band"
	"clearsay/engine/result"
)

// Scale is the scale that ratings are on.
type Scale string

// The scales.
const (
	// Bands is the CEFR's, numbered from 1 to 6.
	Bands Scale = "cefr"
	// Totals is speechocean762's, from 0 to 10. Agreement is counted in the bands that its rubric is linked to.
	Totals Scale = "speechocean762"
	// Points is any other scale. Agreement is counted in whole points.
	Points Scale = "points"
)

// level returns a rating on the scale that agreement is counted on, before rounding.
func (s Scale) level(rating float64) float64 {
	if s == Totals {
		return float64(band.FromTotal(rating))
	}
	return rating
}

// Set is some recordings with what people said of them.
type Set struct {
	Name       string
	Scale      Scale
	Recordings []Recording
	// Compared and Grouped name the keys of each Recording's Scores and Groups.
	Compared, Grouped []string
	// Free is set to score the recordings without their text.
	Free bool
	// Trained is set for the recordings that the shipped scorer was trained on.
	Trained bool
	// Notes are what a reader of the results should know about the set.
	Notes []string
}

// Recording is one of a Set. Only Rating and Result are needed.
type Recording struct {
	Item batch.Item
	// Speaker is "" when it is not known, and then the recording counts as a speaker of its own.
	Speaker string
	// Rating is the mean of its raters', or NaN when it has none.
	Rating float64
	// Scores are other scorers', and Groups are the speaker's groups, each by its column. Either may lack a column.
	Scores map[string]float64
	Groups map[string]string
	// Labels are speechocean762's ratings of each aspect, word and phone.
	Labels *speechocean.Utterance
	// Expected and Heard are the phones of the text, and those that annotators heard, as L2-ARCTIC has them.
	Expected, Heard []string

	Result result.Result
	// Transcript is Whisper's, when it ran.
	Transcript *string
}

func (r Recording) scored() bool { return r.Result.Status == result.Scored }

func (r Recording) rated() bool { return r.scored() && !math.IsNaN(r.Rating) }

// Score fills in the results of some of the set's recordings, and calls done after each. With transcribe, a read
// recording is also given to Whisper, for its confidence and its transcript.
func (s *Set) Score(ctx context.Context, engine batch.Assessor, indices []int, transcribe bool, done func()) error {
	workers, _ := batch.Plan(len(indices))
	return batch.InOrder(ctx, len(indices), workers, func(ctx context.Context, i int) (Recording, error) {
		return assess(ctx, engine, s.Recordings[indices[i]], s.Free, transcribe)
	}, func(i int, r Recording) error {
		s.Recordings[indices[i]] = r
		done()
		return nil
	})
}

func assess(ctx context.Context, engine batch.Assessor, r Recording, free, transcribe bool) (Recording, error) {
	item := r.Item
	if free {
		item.Text = ""
	}
	samples, res, err := batch.Score(ctx, engine, item)
	if err != nil {
		return r, err
	}
	// The pitch contour is most of a result's size, and nothing here reads it.
	res.Delivery = nil
	r.Result = res
	if res.Status == result.Error || res.Mode == result.Read && !transcribe {
		return r, nil
	}
	if res.Mode == result.Read {
		if res, err = batch.Assess(ctx, engine, batch.Item{}, samples); err != nil {
			return r, err
		}
		r.Result.Baselines.ASRConfidence = cmp.Or(res.Baselines.ASRConfidence, r.Result.Baselines.ASRConfidence)
	}
	transcript := res.Text
	r.Transcript = &transcript
	return r, nil
}
