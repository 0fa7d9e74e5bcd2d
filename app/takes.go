package app

import (
	"context"
	"time"

	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Takes lists takes, newest first.
func (s *Session) Takes(q history.Query) ([]history.Take, error) {
	s.useScale()
	return s.store.Takes(q)
}

// CountTakes returns how many takes a query picks, whatever its limit.
func (s *Session) CountTakes(q history.Query) (int, error) { return s.store.Count(q) }

// LoadTake returns a take with its sound and its result.
func (s *Session) LoadTake(id string) (*recorder.LoadedTake, error) {
	s.useScale()
	return recorder.Load(s.store, id)
}

// RatingsLostWith returns how many teachers' ratings would be deleted with a take.
func (s *Session) RatingsLostWith(id string) (int, error) { return s.store.RatingsLostWith(id) }

// DeleteTake deletes a take for good.
func (s *Session) DeleteTake(id string) error { return s.store.DeleteTake(id) }

// Dismiss takes a mark out of the learner's progress, or puts it back.
func (s *Session) Dismiss(take *recorder.LoadedTake, mark progress.Mark, dismissed bool) error {
	return take.Dismiss(s.store, mark, dismissed)
}

// Rescore scores a take again under the user's choices, and saves both.
func (s *Session) Rescore(
	ctx context.Context, take *recorder.LoadedTake, choices history.Choices,
) (*recorder.LoadedTake, error) {
	e, err := s.app.Engine()
	if err != nil {
		return nil, err
	}
	return take.Rescore(ctx, e, s.store, choices)
}

// Progress is a learner's band day by day, and their recent record on each sound.
type Progress struct {
	Days []progress.Day
	// Scale is what every day is measured on. Older counts the takes that are left out for being on another.
	Scale  history.Scale
	Older  int
	Sounds []progress.Sound
}

// Progress returns the progress of the learner at the computer.
func (s *Session) Progress() (p Progress, err error) {
	profile := s.Profile().ID
	s.useScale()
	p.Scale = history.ScaleOf(s.store.Scale())
	p.Older, err = s.store.CountOlder(profile)
	if err != nil {
		return p, err
	}
	p.Days, err = s.store.Bands(profile)
	if err != nil {
		return p, err
	}
	p.Sounds, err = s.store.Sounds(profile)
	return p, err
}

// PractiseNext ranks the drills that the learner at the computer needs. Each indexes assets.Drills.
func (s *Session) PractiseNext() ([]progress.Suggestion, error) {
	lex, err := s.app.Lexicon()
	if err != nil {
		return nil, err
	}
	var contrasts []progress.Contrast
	for _, d := range assets.Drills() {
		contrasts = append(contrasts, progress.Contrast{A: d.A, B: d.B, Load: lex.FunctionalLoad(d.A, d.B)})
	}
	return s.store.PractiseNext(s.Profile().ID, contrasts, time.Now())
}
