package store

import (
	"cmp"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// Addition is a take to be added.
type Addition struct {
	history.Record
	// WriteAudio writes the take's WAV file. It is nil for a take with no sound.
	WriteAudio func(io.WriteSeeker) error
	// Sources are the IDs of the takes that a Clip was cut from.
	Sources []string
}

// Sound returns an Addition's WriteAudio for samples, which is nil if there are none.
func Sound(samples audio.Samples) func(io.WriteSeeker) error {
	if len(samples) == 0 {
		return nil
	}
	return func(w io.WriteSeeker) error { return file.Encode(w, samples) }
}

// Save keeps a take with its sound and result. When it returns nil the take is on the disk; otherwise
// nothing has changed.
func (s *Store) Save(t history.Take, samples audio.Samples, res result.Result) (history.Take, error) {
	if err := ensureID(&t.ID); err != nil {
		return t, err
	}
	if _, err := s.Add(Addition{Record: history.Record{Take: t, Result: res}, WriteAudio: Sound(samples)}); err != nil {
		return t, err
	}
	return s.Take(t.ID)
}

// Add adds takes, all or none, and returns how many were new: one whose ID is already here is left as it is,
// unless it is only a Recovered recording.
//
// Each take has a journal file from before its WAV file is written until its row is committed, so that the
// next start can tell what a crash cut short.
func (s *Store) Add(takes ...Addition) (added int, err error) {
	var fresh []Addition
	defer func() {
		for _, a := range fresh {
			s.settle(a.Take.ID, err == nil)
		}
	}()
	for _, a := range takes {
		if err := ensureID(&a.Take.ID); err != nil {
			return 0, err
		}
		here, err := s.Take(a.Take.ID)
		switch {
		case err == nil && here.YieldsTo(a.Take):
			a.WriteAudio = nil // Its WAV file is here already.
		case err == nil:
			continue
		case !errors.Is(err, history.ErrNotFound):
			return 0, err
		}
		fresh = append(fresh, a)
		err = s.writeAudio(a)
		if err != nil {
			return 0, messages.Fault("history.cannot_save_take", "Cause", Explain(err))
		}
		if a.Print == nil {
			fresh[len(fresh)-1].Print = s.printOf(a.Take)
		}
	}
	if len(fresh) == 0 {
		return 0, nil
	}
	s.syncAudioDir()
	err = s.update(func(tx *sql.Tx) error {
		for _, a := range fresh {
			err := s.add(tx, a)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return 0, messages.Fault("history.cannot_save_take", "Cause", err)
	}
	return len(fresh), nil
}

func (s *Store) writeAudio(a Addition) error {
	if a.WriteAudio == nil {
		return nil
	}
	journal, err := s.openJournal(a.Take.ID)
	if err != nil {
		return err
	}
	if err := journal.Close(); err != nil {
		return err
	}
	// Not through a temporary file, which a crash would leave behind: nothing reads this one until its row exists.
	f, err := os.OpenFile(s.AudioPath(a.Take.ID), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(a.WriteAudio(f), f.Sync(), f.Close())
}

// syncAudioDir makes new files' names durable. Windows and some network drives refuse the call, and need none.
func (s *Store) syncAudioDir() {
	if dir, err := os.Open(filepath.Join(s.dir, audioDir)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}

// add stores a take whose WAV file, if it has one, has been written.
func (s *Store) add(tx *sql.Tx, a Addition) error {
	var size int64
	info, err := os.Stat(s.AudioPath(a.Take.ID))
	if err == nil {
		size = info.Size()
	} else if a.WriteAudio != nil {
		return err
	}
	_, err = tx.Exec("DELETE FROM takes WHERE id = ? AND kind = ?", a.Take.ID, history.Recovered)
	if err != nil {
		return err
	}
	err = s.insert(tx, a.Record, size)
	if err != nil {
		return err
	}
	for _, source := range a.Sources {
		_, err := tx.Exec("INSERT OR IGNORE INTO cuts VALUES (?, ?)", a.Take.ID, source)
		if err != nil {
			return err
		}
	}
	return nil
}

// insert writes a new take's rows.
func (s *Store) insert(tx *sql.Tx, r history.Record, audioBytes int64) error {
	t := &r.Take
	t.Created, t.Kind = orNow(t.Created), cmp.Or(t.Kind, history.Practice)
	if t.Lesson != "" && t.Item == 0 {
		t.Item = findItem(tx, *t)
	}
	if t.Class != "" {
		err := enrol(tx, &r)
		if err != nil {
			return err
		}
	}
	_, err := tx.Exec(`INSERT INTO takes (id, profile, class, pupil, assignment,
		created, kind, title, prompt, lesson, item, origin, drilled, accepted, audio_bytes)
		VALUES (?, nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO NOTHING`,
		t.ID, t.Profile, t.Class, t.Pupil, t.Assignment, t.Created.UnixMilli(), t.Kind, t.Title, t.Prompt,
		t.Lesson, t.Item, t.Origin, strings.Join(t.Drilled, " "), t.Accepted, audioBytes)
	if err != nil {
		return err
	}
	return errors.Join(s.writeResult(tx, r), writePrint(tx, t.ID, r.Print))
}
