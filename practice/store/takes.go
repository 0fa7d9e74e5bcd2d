package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/practice/history"
)

func filter(q history.Query) (string, []any) {
	terms, args := []string{"1"}, []any{}
	if q.Kind == "" {
		terms[0] = "kind <> 'clip'"
	}
	for _, f := range [][2]string{
		{"profile", q.Profile}, {"class", q.Class}, {"lesson", q.Lesson}, {"kind", string(q.Kind)}, {"status", string(q.Status)},
	} {
		if f[1] != "" {
			terms, args = append(terms, f[0]+" = ?"), append(args, f[1])
		}
	}
	return strings.Join(terms, " AND "), args
}

const selectTakes = `SELECT id, created, ifnull(profile, ''), ifnull(class, ''), learner, origin, kind, title, prompt, lesson,
	drilled, status, text, seconds, band, score, accuracy, fluency, prosody, audio_bytes > 0 FROM takes WHERE `

func scanTake(rows *sql.Rows, t *history.Take) error {
	var drilled string
	err := rows.Scan(&t.ID, millis{&t.Created}, &t.Profile, &t.Class, &t.Learner, &t.Origin, (*string)(&t.Kind), &t.Title,
		&t.Prompt, &t.Lesson, &drilled, (*string)(&t.Status), &t.Text, &t.Seconds, &t.Band, &t.Score,
		&t.Accuracy, &t.Fluency, &t.Prosody, &t.HasAudio)
	if drilled != "" {
		t.Drilled = strings.Fields(drilled)
	}
	return err
}

// Takes lists takes, newest first.
func (s *Store) Takes(q history.Query) ([]history.Take, error) {
	where, args := filter(q)
	if q.Limit == 0 {
		q.Limit = -1
	}
	return collect(s.db, scanTake, selectTakes+where+" ORDER BY created DESC, seq DESC LIMIT ? OFFSET ?",
		append(args, q.Limit, q.Offset)...)
}

// Count returns how many takes a query picks, whatever its Limit.
func (s *Store) Count(q history.Query) (int, error) {
	where, args := filter(q)
	return first(collect(s.db, scanValue[int], "SELECT count(*) FROM takes WHERE "+where, args...))
}

// Take returns one take, or ErrNotFound.
func (s *Store) Take(id string) (history.Take, error) { return take(s.db, id) }

func take(q querier, id string) (history.Take, error) {
	return first(collect(q, scanTake, selectTakes+"id = ?", id))
}

// AudioPath returns where a take's WAV file is kept.
func (s *Store) AudioPath(id string) string { return filepath.Join(s.dir, audioDir, id+".wav") }

// Audio returns a take's sound, or ErrNoAudio if it has been dropped.
func (s *Store) Audio(id string) (audio.Samples, error) {
	if _, err := os.Stat(s.AudioPath(id)); errors.Is(err, fs.ErrNotExist) {
		return nil, history.ErrNoAudio
	}
	return file.Read(s.AudioPath(id))
}

// DeleteTake deletes a take for good: its audio, its result, its part in the progress map, and clips cut from it.
func (s *Store) DeleteTake(id string) error {
	return s.deleteTakes("id = ?1 OR id IN (SELECT clip FROM cuts WHERE source = ?1)", id)
}

// deleteTakes removes the audio first: that makes room on a full disk, and a crash can leave no sound behind
// that nothing lists.
func (s *Store) deleteTakes(where string, args ...any) error {
	if err := s.removeAudio(where, args...); err != nil {
		return err
	}
	return s.exec("DELETE FROM takes WHERE "+where, args...)
}

func (s *Store) removeAudio(where string, args ...any) error {
	ids, err := collect(s.db, scanValue[string], "SELECT id FROM takes WHERE "+where, args...)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := os.RemoveAll(s.AudioPath(id)); err != nil {
			return fmt.Errorf("cannot delete a take's audio: %w", err)
		}
	}
	return nil
}
