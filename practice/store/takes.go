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
	"clearsay/engine/band"
	"clearsay/engine/result"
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

// selectTakes has a gap for the embedding, which only a calibration with a layer needs.
const selectTakes = `SELECT id, created, ifnull(profile, ''), ifnull(class, ''), ifnull(assignment, ''), ifnull(pupil, ''),
	ifnull((SELECT name FROM pupils WHERE pupils.id = pupil), ''), origin, kind, title, prompt, lesson, item, drilled,
	accepted, audio_bytes > 0, status, reason, text, seconds, completeness, words,
	speech_seconds, shown_words, marked_words, wrong_words, own_voice,
	accuracy, fluency, prosody, may_have_band, model, calibration, calibration_id, kept_band, kept_score, raw_score, %s,
	ifnull((SELECT band FROM ratings WHERE clip = takes.id AND ratings.kind = 'teacher' ORDER BY ratings.created DESC), '')
	FROM takes WHERE %s`

// listTakes returns the takes that a condition picks, with their bands on a scale.
func listTakes(q querier, scale band.Calibration, where string, args ...any) ([]history.Take, error) {
	embeddingColumn := "NULL"
	if scale.Layer != nil {
		embeddingColumn = "embedding"
	}
	inUse := history.ScaleOf(scale)
	return collect(q, func(rows *sql.Rows, t *history.Take) error {
		var drilled, teachersBand string
		var raw float64
		var embedding []byte
		err := rows.Scan(&t.ID, millis{&t.Created}, &t.Profile, &t.Class, &t.Assignment, &t.Pupil,
			&t.Learner, &t.Origin, &t.Kind, &t.Title, &t.Prompt, &t.Lesson, &t.Item, &drilled,
			&t.Accepted, &t.HasAudio, &t.Status, &t.Reason, &t.Text, &t.Seconds, &t.Completeness, &t.Words,
			&t.Basis.Seconds, &t.Basis.Words, &t.Basis.Marked, &t.Basis.Wrong,
			&t.OwnVoice, &t.Accuracy, &t.Fluency, &t.Prosody, &t.MayHaveBand,
			&t.Scale.Model, &t.Scale.Name, &t.Scale.ID, &t.Band, &t.Score, &raw, &embedding, &teachersBand)
		if drilled != "" {
			t.Drilled = strings.Fields(drilled)
		}
		switch {
		case t.Status != result.Scored:
		case current(scale, t.Scale.Model):
			t.Scale, t.Score = inUse, scale.Score(band.Example{Score: raw, Embedding: decodeFloats(embedding)})
			if t.MayHaveBand {
				t.Band = band.Nearest(scale.LevelOf(t.Score)).String()
			}
		default:
			t.OlderModel = scale.Model != ""
		}
		if teachersBand != "" {
			t.Band, t.ByTeacher = teachersBand, true
		}
		return err
	}, fmt.Sprintf(selectTakes, embeddingColumn, where), args...)
}

// Takes lists takes, newest first.
func (s *Store) Takes(q history.Query) ([]history.Take, error) {
	where, args := filter(q)
	if q.Limit == 0 {
		q.Limit = -1
	}
	return listTakes(s.db, s.Scale(), where+" ORDER BY created DESC, seq DESC LIMIT ? OFFSET ?",
		append(args, q.Limit, q.Offset)...)
}

// Count returns how many takes a query picks, whatever its Limit.
func (s *Store) Count(q history.Query) (int, error) {
	where, args := filter(q)
	return first(collect(s.db, scanValue[int], "SELECT count(*) FROM takes WHERE "+where, args...))
}

// Take returns one take, or ErrNotFound.
func (s *Store) Take(id string) (history.Take, error) { return s.take(s.db, id) }

func (s *Store) take(q querier, id string) (history.Take, error) {
	return first(listTakes(q, s.Scale(), "id = ?", id))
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
