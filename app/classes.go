package app

import (
	"context"
	"slices"

	"clearsay/practice/classroom"
	"clearsay/practice/export"
	"clearsay/practice/history"
)

// Classes lists the classes that have any recordings, newest first.
func (s *Session) Classes() ([]history.Class, error) {
	classes, err := s.store.Classes()
	return slices.DeleteFunc(classes, func(c history.Class) bool { return c.Takes == 0 }), err
}

// Class returns one class, or history.ErrNotFound.
func (s *Session) Class(id string) (history.Class, error) { return s.store.Class(id) }

// AddClass adds a class, unless the one with its ID is here already.
func (s *Session) AddClass(c history.Class) (history.Class, error) { return s.store.AddClass(c) }

// RenameClass changes a class's title.
func (s *Session) RenameClass(id, title string) error { return s.store.RenameClass(id, title) }

// DeleteClass deletes a class for good, with its takes, clips and ratings.
func (s *Session) DeleteClass(id string) error { return s.store.DeleteClass(id) }

// ScoreCollection scores a teacher's recordings into their classes. What was finished is kept after an error too.
func (s *Session) ScoreCollection(
	ctx context.Context, c *classroom.Collection, progress func(done, total int),
) (classroom.Intake, error) {
	e, err := s.app.Engine()
	if err != nil {
		return classroom.Intake{}, err
	}
	return c.Score(ctx, s.store, e, progress)
}

// Summarise sums up a class, even when the models are missing.
func (s *Session) Summarise(id string) (classroom.Summary, error) {
	s.useScale()
	return classroom.Summarise(s.store, id)
}

// Accept lets a flagged take count in its class's means or, with accepted false, holds it back again.
func (s *Session) Accept(take string, accepted bool) error { return s.store.Accept(take, accepted) }

// Printer returns a writer of learners' reports in a regular and a bold font.
func (s *Session) Printer(regular, bold []byte) *export.Printer {
	return export.NewPrinter(s.store, regular, bold)
}

// ExportRecordings writes a table with a row for each of a class's recordings.
func (s *Session) ExportRecordings(path string, class classroom.Summary) error {
	return export.RecordingsCSV(s.store, path, class)
}

// ExportTextGrids fills a folder with a TextGrid and a WAV file for each of a class's recordings.
func (s *Session) ExportTextGrids(
	ctx context.Context, dir string, class classroom.Summary, progress func(done, total int),
) error {
	return export.TextGrids(ctx, s.store, dir, class, progress)
}
