package app

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/practice/rating"
	"clearsay/practice/rescore"
)

// upgrades is the state of a session's work on what an older model left.
type upgrades struct {
	// running lets one upgrade run at a time.
	running sync.Mutex
	// left counts the takes that it has still to score.
	left atomic.Int64
}

// TakesToUpgrade returns how many of an older model's takes are still to be scored again in the background.
func (s *Session) TakesToUpgrade() int { return int(s.upgrades.left.Load()) }

// upgradeAhead is Upgrade in the background. After a failure, such as missing models, the next start tries again.
func (s *Session) upgradeAhead() { s.Work.Go(func() { _ = s.Upgrade(s.Work.Context()) }) }

// Upgrade scores an older model's takes again, one at a time so that a learner's own take does not wait, and refits a
// teacher's calibration from the stored ratings. Each take is saved as it is done. A session does this unasked.
func (s *Session) Upgrade(ctx context.Context) error {
	s.upgrades.running.Lock()
	defer s.upgrades.running.Unlock()
	defer s.upgrades.left.Store(0)
	e, err := s.app.Engine()
	if err != nil {
		return err
	}
	clips, takes, err := s.store.Outdated()
	if err != nil {
		return err
	}
	s.upgrades.left.Store(int64(len(clips) + len(takes)))
	// The clips and the calibration come first, so that the takes appear on the teacher's scale.
	err = s.rescoreAll(ctx, e, clips)
	if err != nil {
		return err
	}
	refitted, refitErr := s.refit(ctx, e)
	err = s.rescoreAll(ctx, e, takes)
	if refitted || len(takes) > 0 {
		s.Work.Post(func() { s.OnUpgraded() })
	}
	return errors.Join(refitErr, err)
}

func (s *Session) rescoreAll(ctx context.Context, e *Engine, ids []string) error {
	score := func(ctx context.Context, r history.Record, samples audio.Samples) (result.Result, error) {
		return recorder.ScoreAgain(ctx, e, r, samples)
	}
	for _, id := range ids {
		err := rescore.Take(ctx, s.store, score, id)
		if err != nil {
			return err
		}
		s.upgrades.left.Add(-1)
	}
	return nil
}

// refit replaces a calibration that was made for an older model with one fitted to the stored ratings. If they are too
// few, or no longer beat the standard bands, the old file stays and the standard bands stay in use.
func (s *Session) refit(ctx context.Context, e *Engine) (refitted bool, err error) {
	old, stale := s.staleCalibration()
	if !stale {
		return false, nil
	}
	fit, err := rating.Refit(ctx, s.store, e, old.Name, func(int, int) {})
	if err != nil {
		return false, ctx.Err()
	}
	// The teacher may have calibrated afresh, or dropped the calibration, in the meantime.
	now, stale := s.staleCalibration()
	if !stale || now.ID() != old.ID() {
		return false, nil
	}
	_, err = s.app.SaveCalibration(fit.Calibration)
	return err == nil, err
}

// staleCalibration returns the user's calibration if it is not in use because it was made for another model.
func (s *Session) staleCalibration() (band.Calibration, bool) {
	inUse, err := s.app.Calibration()
	if err != nil || !errors.Is(inUse.Unusable, band.ErrOtherModel) {
		return band.Calibration{}, false
	}
	old, err := home.ReadCalibration(s.store.Dir())
	return old, err == nil
}
