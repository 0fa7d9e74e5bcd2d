package rating

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/engine"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// Rated is a clip with its ratings.
type Rated struct {
	Clip    history.Take
	Ratings []history.Rating
}

// Flagged reports whether any rater flagged the clip. As in the paper, it then stays out of every figure.
func (r Rated) Flagged() bool {
	return slices.ContainsFunc(r.Ratings, func(r history.Rating) bool { return r.Flag != "" })
}

// Ratings are the rated clips of all classes.
type Ratings []Rated

// Load returns the rated clips, in the order that they were first rated.
func Load(st *store.Store) (Ratings, error) {
	ratings, err := st.Ratings()
	if err != nil {
		return nil, err
	}
	clips, err := st.Takes(history.Query{Kind: history.Clip})
	if err != nil {
		return nil, err
	}
	byID := map[string]history.Take{}
	for _, c := range clips {
		byID[c.ID] = c
	}
	var all Ratings
	places, spellings := map[string]int{}, map[string]string{}
	for _, r := range ratings {
		if _, ok := places[r.Clip]; !ok {
			places[r.Clip], all = len(all), append(all, Rated{Clip: byID[r.Clip]})
		}
		if key := strings.ToLower(r.Rater); spellings[key] == "" {
			spellings[key] = r.Rater
		} else {
			r.Rater = spellings[key]
		}
		all[places[r.Clip]].Ratings = append(all[places[r.Clip]].Ratings, r)
	}
	return all, nil
}

// Study is how the ratings agree with the scorer and with one another.
type Study struct {
	Ratings Ratings
	// Compared is how many clips have both a rating and the scorer's band.
	Compared int
	// Counts holds the clips by the raters' band and then the scorer's, each from 0 for A1.
	Counts [6][6]int
	// Scorer is nil while there are too few clips.
	Scorer *validity.Match
	// Raters is nil until two raters have enough clips in common. Its disputes name clips by ID.
	Raters *validity.Agreement

	set validity.Set
}

// Compare scores the rated clips that need it, and measures agreement under the calibration in use.
func Compare(ctx context.Context, st *store.Store, eng *engine.Engine, report func(done, total int)) (*Study, error) {
	all, err := Load(st)
	if err != nil {
		return nil, err
	}
	usable := slices.DeleteFunc(slices.Clone(all), Rated.Flagged)
	s := &Study{Ratings: all, set: validity.Set{Name: "ratings by ear", Scale: validity.Bands}}
	calibration := eng.Calibration()
	var ratings []validity.Rating
	workers, _ := batch.Plan(len(usable))
	err = batch.InOrder(ctx, len(usable), workers, func(ctx context.Context, i int) (result.Result, error) {
		return current(ctx, st, eng, usable[i].Clip)
	}, func(i int, res result.Result) error {
		mean := 0.0
		for _, r := range usable[i].Ratings {
			level := float64(progress.Level(r.Band))
			ratings = append(ratings, validity.Rating{Item: r.Clip, Rater: r.Rater, Value: level})
			mean += level
		}
		mean /= float64(len(usable[i].Ratings))
		if calibration.Apply(&res); res.Status == result.Scored {
			s.Compared++
			s.Counts[band.Nearest(mean)-1][res.Band-1]++
			s.set.Recordings = append(s.set.Recordings,
				validity.Recording{Speaker: strings.ToLower(usable[i].Clip.Learner), Rating: mean, Result: res})
		}
		report(i+1, len(usable))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if s.Compared > 0 {
		s.Scorer = validity.Evaluate(s.set).Shown
	}
	if agreement, err := validity.Agree(ratings); err == nil {
		s.Raters = &agreement
	}
	return s, nil
}

// current returns a clip's result from the scorer in use, or a Waiting one if that cannot be had.
func current(ctx context.Context, st *store.Store, eng *engine.Engine, clip history.Take) (result.Result, error) {
	r, err := st.Record(clip.ID)
	if err != nil || r.Result.Model == eng.Model() {
		return r.Result, err
	}
	samples, err := st.Audio(clip.ID)
	if errors.Is(err, history.ErrNoAudio) {
		return history.Unscored(clip, nil), nil
	} else if err != nil {
		return result.Result{}, err
	}
	res, err := eng.Assess(ctx, samples, clip.Prompt)
	if err != nil {
		return res, err
	}
	return res, st.SetResult(clip.ID, res)
}

// Enough returns nil if there are ratings enough to calibrate on, and otherwise an error that says what is missing.
func (s *Study) Enough() error { return validity.Enough(s.set) }

// Calibrate fits the bands to the ratings. It returns validity.ErrWorse if that agrees with them less well than the
// standard calibration does.
func (s *Study) Calibrate(standard band.Calibration) (validity.Fit, error) {
	return validity.Calibrate("ratings of "+time.Now().Format("2 January 2006"), s.set, standard)
}
