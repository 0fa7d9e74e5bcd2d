package app

import (
	"cmp"
	"context"

	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/practice/history"
	"clearsay/practice/rating"
)

// Ratings returns the rated clips of all classes.
func (s *Session) Ratings() (rating.Ratings, error) { return rating.Load(s.store) }

// ClipsToRate cuts a class's new recordings into clips, and returns all its clips in a rater's order.
func (s *Session) ClipsToRate(
	ctx context.Context, class, rater string, progress func(done, total int),
) ([]rating.Item, error) {
	lex, err := s.app.Lexicon()
	if err != nil {
		return nil, err
	}
	err = rating.Cut(ctx, s.store, lex, class, progress)
	if err != nil {
		return nil, err
	}
	return rating.Queue(s.store, class, rater)
}

// Rate stores a rater's judgement of a clip.
func (s *Session) Rate(r history.Rating) error { return s.store.Rate(r) }

// ExportRatings fills a folder with rated clips, and a manifest that the command line reads.
func (s *Session) ExportRatings(
	ctx context.Context, dir string, ratings rating.Ratings, progress func(done, total int),
) error {
	return ratings.Export(ctx, s.store, dir, progress)
}

// CompareRatings measures how the ratings agree with the scorer and with one another.
func (s *Session) CompareRatings(ctx context.Context, progress func(done, total int)) (*rating.Study, error) {
	e, err := s.app.Engine()
	if err != nil {
		return nil, err
	}
	inUse, err := s.app.Calibration()
	if err != nil {
		return nil, err
	}
	var own *band.Calibration
	if inUse.Own {
		own = &inUse.Calibration
	}
	return rating.Compare(ctx, s.store, e, own, progress)
}

// Calibrate fits the bands to a study's ratings and, if that is better than the standard bands, puts the fit to use.
func (s *Session) Calibrate(ctx context.Context, study *rating.Study) (validity.Fit, error) {
	e, err := s.app.Engine()
	if err != nil {
		return validity.Fit{}, err
	}
	fit, err := study.Calibrate(e.DefaultCalibration())
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return fit, err
	}
	_, err = s.app.SaveCalibration(fit.Calibration)
	return fit, err
}

// Calibration returns the calibration in use.
func (s *Session) Calibration() (Calibration, error) { return s.app.Calibration() }

// DropCalibration goes back to the standard bands. The ratings stay.
func (s *Session) DropCalibration() error { return s.app.DropCalibration() }
