package rating

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"clearsay/audio"
	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Scorer is the part of the engine that a study needs.
type Scorer interface {
	batch.Assessor
	// Model names the scorer's version.
	Model() string
	// DefaultCalibration returns the calibration that ships with it.
	DefaultCalibration() band.Calibration
}

// Study is how the ratings agree with the scorer and with one another.
type Study struct {
	Ratings Ratings
	// Compared is how many clips have both a rating and the scorer's band.
	Compared int
	// Scorer is nil while there are too few clips, and for a calibration that does not know its recordings.
	Scorer *validity.Shown
	// Peers sets the scorer beside the raters on the same clips. It is nil until enough have two ratings.
	Peers *validity.Peers
	// Raters is nil until two raters have a clip in common. Its disputes name clips by ID.
	Raters *validity.Agreement

	set validity.Set
}

// Compare scores the rated clips that need it, and measures agreement under the user's own calibration, or under the
// standard one if that is nil.
func Compare(
	ctx context.Context, st *store.Store, scorer Scorer, own *band.Calibration, report func(done, total int),
) (*Study, error) {
	all, err := Load(st)
	if err != nil {
		return nil, err
	}
	usable := slices.DeleteFunc(slices.Clone(all), Rated.Flagged)
	s := &Study{Ratings: all, set: validity.Set{Name: "ratings by ear", Scale: validity.Bands, Own: own}}
	calibration := scorer.DefaultCalibration()
	if own != nil {
		calibration = *own
	}
	var ratings []validity.Rating
	workers, _ := batch.Plan(len(usable))
	err = batch.InOrder(ctx, len(usable), workers, func(ctx context.Context, i int) (validity.Response, error) {
		return usable[i].response(ctx, st, scorer)
	}, func(i int, r validity.Response) error {
		ratings = append(ratings, r.Ratings...)
		calibration.Apply(&r.Result)
		if r.Result.Band != 0 {
			s.set.Responses = append(s.set.Responses, r)
		}
		report(i+1, len(usable))
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.Compared = len(s.set.Responses)
	s.Scorer, s.Peers = validity.Compare(s.set)
	agreement, err := validity.Agree(ratings)
	if err == nil {
		s.Raters = &agreement
	}
	return s, nil
}

// response returns the clip as package validity takes it, scored by the scorer in use.
func (r Rated) response(ctx context.Context, st *store.Store, scorer Scorer) (validity.Response, error) {
	record, err := st.Record(r.Clip.ID)
	if err != nil {
		return validity.Response{}, err
	}
	out := validity.Response{Speaker: r.speaker(), Identity: band.Identity{Take: r.Clip.ID, Print: record.Print}}
	for _, given := range r.Ratings {
		out.Ratings = append(out.Ratings, validity.Rating{Item: given.Clip, Rater: given.Rater, Value: level(given.Band)})
	}
	out.Rating = cmp.Or(level(r.Agreed), validity.Mean(out.Ratings))
	out.Result, err = current(ctx, st, scorer, record)
	return out, err
}

// level returns the number of a band by its name, or 0 for none.
func level(name string) float64 {
	b, _ := band.Parse(name)
	return float64(b)
}

// current returns a clip's result from the scorer in use, or a Waiting one if that cannot be had.
func current(ctx context.Context, st *store.Store, scorer Scorer, r history.Record) (result.Result, error) {
	if r.Result.Model == scorer.Model() {
		return r.Result, nil
	}
	clip := r.Take
	samples, err := st.Audio(clip.ID)
	if errors.Is(err, history.ErrNoAudio) {
		return history.Unscored(clip, nil), nil
	} else if err != nil {
		return result.Result{}, err
	}
	res, err := scorer.AssessRecording(ctx, audio.Recording{Samples: samples, Lost: r.Result.Lost()}, clip.Prompt)
	if err != nil {
		return res, err
	}
	return res, st.SetResult(clip.ID, res)
}

// Disputed returns the clips that raters put two or more bands apart, and that can still be heard.
func (s *Study) Disputed() Ratings {
	if s.Raters == nil {
		return nil
	}
	disputed := map[string]bool{}
	for _, d := range s.Raters.Disputes {
		disputed[d.Item] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Ratings), func(r Rated) bool { return !disputed[r.Clip.ID] || !r.Clip.HasAudio })
}

// Enough returns nil if there are ratings enough to calibrate on, and otherwise an error that says what is missing.
func (s *Study) Enough() error { return validity.Enough(s.set) }

// Calibrate fits the bands to the ratings. It returns validity.ErrWorse if that agrees with them less well than the
// standard calibration does.
func (s *Study) Calibrate(standard band.Calibration) (validity.Fit, error) {
	return validity.Calibrate("ratings of "+time.Now().Format("2 January 2006"), s.set, standard)
}

// Refit fits a calibration afresh to the stored ratings, under the name of the one that another version of the scorer
// has made unusable. It scores the rated clips again, and is refused as Calibrate is.
func Refit(
	ctx context.Context, st *store.Store, scorer Scorer, name string, report func(done, total int),
) (validity.Fit, error) {
	s, err := Compare(ctx, st, scorer, nil, report)
	if err != nil {
		return validity.Fit{}, err
	}
	return validity.Calibrate(name, s.set, scorer.DefaultCalibration())
}
