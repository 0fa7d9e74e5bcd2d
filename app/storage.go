package app

import (
	"context"
	"errors"
	"time"

	"clearsay/practice/archive"
	"clearsay/practice/history"
)

// Usage returns the space that the history takes.
func (s *Session) Usage() (history.Usage, error) { return s.store.Usage() }

// OldAudio returns what DropAudio would free.
func (s *Session) OldAudio(before time.Time) (history.Usage, error) { return s.store.OldAudio(before) }

// DropAudio deletes the sound of takes made before a time, and keeps their results.
func (s *Session) DropAudio(before time.Time) error {
	_, err := s.store.DropAudio(before)
	return err
}

// Export writes the whole history to an archive, and returns what could not be read and so was left out.
func (s *Session) Export(ctx context.Context, path string, progress func(done, total int)) ([]archive.Omission, error) {
	return archive.Export(ctx, s.store, path, progress)
}

// Import adds an archive to the history, and puts the settings and the calibration that it brings to use.
func (s *Session) Import(ctx context.Context, path string, progress func(done, total int)) (archive.Summary, error) {
	summary, err := archive.Import(ctx, s.store, path, progress)
	// An import that stops half way keeps what it added. Missing models are no fault of the import.
	_, _ = s.app.Calibration()
	s.upgradeAhead()
	return summary, errors.Join(err, s.loadSettings())
}
