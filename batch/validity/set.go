// Package validity checks the scorer against people's ratings and fits it to them, by the analyses of Cai et al. 2025.
package validity

import (
	"cmp"
	"context"
	"math"

	"clearsay/audio/fingerprint"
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
	Name string
	// Sources are the files that the set was read from.
	Sources []string
	Scale   Scale
	// Unconfirmed is set for numbers that may be bands or a scale of 1 to 5. They count as Points.
	Unconfirmed bool
	Responses   []Response
	// Own is the user's calibration, if that gave the results their bands.
	Own *band.Calibration
	// Compared and Grouped name the keys of each Response's Scores and Groups.
	Compared, Grouped []string
	// Free is set to score the recordings without their text.
	Free bool
	// Trained is set for the recordings that the shipped scorer was trained on.
	Trained bool
	// Notes are what a reader of the results should know about the set.
	Notes []string
}

// Response is one recording of a Set. Only Rating and Result are needed.
type Response struct {
	Item batch.Item
	// Speaker is "" when it is not known, and then the recording counts as a speaker of its own.
	Speaker string
	// Rating is the band that its raters agreed on, or else the mean of their ratings. It is NaN when there is none.
	Rating float64
	// Ratings are those that its raters gave alone. Without any, Rating counts as one.
	Ratings []Rating
	// Identity is filled in only where a calibration needs it.
	Identity band.Identity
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

func (r Response) scored() bool { return r.Result.Status == result.Scored }

func (r Response) banded() bool { return r.scored() && r.Result.Band != 0 }

func (r Response) rated() bool { return r.banded() && !math.IsNaN(r.Rating) }

func (r Response) eachRating() []Rating {
	if len(r.Ratings) == 0 {
		return []Rating{{Value: r.Rating}}
	}
	return r.Ratings
}

// Work says what Score does besides scoring.
type Work struct {
	// Transcribe gives a read recording to Whisper too, for its confidence and its transcript.
	Transcribe bool
	// Identify takes each recording's fingerprint, by which a calibration remembers it.
	Identify bool
}

// Score fills in the results of the responses at some indices, and calls done after each.
func (s *Set) Score(ctx context.Context, engine batch.Assessor, which []int, work Work, done func()) error {
	workers, _ := batch.Plan(len(which))
	return batch.InOrder(ctx, len(which), workers, func(ctx context.Context, i int) (Response, error) {
		return assess(ctx, engine, s.Responses[which[i]], s.Free, work)
	}, func(i int, r Response) error {
		s.Responses[which[i]] = r
		done()
		return nil
	})
}

func assess(ctx context.Context, engine batch.Assessor, r Response, free bool, work Work) (Response, error) {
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
	if work.Identify && r.scored() {
		r.Identity.Print = fingerprint.Of(samples)
	}
	if res.Status == result.Error || res.Mode == result.Read && !work.Transcribe {
		return r, nil
	}
	if res.Mode == result.Read {
		res, err = batch.Assess(ctx, engine, batch.Item{}, samples, res.Lost()...)
		if err != nil {
			return r, err
		}
		r.Result.Baselines.ASRConfidence = cmp.Or(res.Baselines.ASRConfidence, r.Result.Baselines.ASRConfidence)
	}
	transcript := res.Text
	r.Transcript = &transcript
	return r, nil
}
