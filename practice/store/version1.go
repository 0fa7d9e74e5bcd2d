package store

import (
	"database/sql"
	"encoding/json"
	"strings"

	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// version1 migrates the database of commit 4c47da0.
var version1 = migration{
	tables: []string{"ratings", "cuts", "sounds", "results", "takes", "classes", "lessons", "settings", "profiles"},
	copy:   (*Store).copyVersion1,
}

// Each class becomes a class with one assignment. Lessons stay shared, and ratings are of no known kind.
const (
	version1Owners = `
		INSERT INTO profiles SELECT id, name, created FROM old_profiles;
		INSERT INTO settings SELECT key, value FROM old_settings;
		INSERT INTO lessons SELECT id, NULL, title, items, created FROM old_lessons ORDER BY rowid;
		INSERT INTO classes SELECT id, title, created FROM old_classes ORDER BY rowid;
		INSERT INTO assignments SELECT id, id, title,
			(SELECT iif(min(prompt) = max(prompt), min(prompt), '') FROM old_takes WHERE class = c.id AND kind <> 'clip'),
			'', created FROM old_classes c ORDER BY rowid;`
	version1Ratings = `
		INSERT INTO cuts SELECT clip, source FROM old_cuts;
		INSERT INTO ratings SELECT clip, rater, '', band, flag, created FROM old_ratings;`
)

func (s *Store) copyVersion1(tx *sql.Tx) error {
	_, err := tx.Exec(version1Owners)
	if err != nil {
		return err
	}
	order, err := collect(tx, scanValue[int64], "SELECT seq FROM old_takes ORDER BY seq")
	if err != nil {
		return err
	}
	for _, seq := range order {
		row, err := first(collect(tx, scanVersion1, `SELECT id, created, ifnull(profile, ''), ifnull(class, ''), learner,
			origin, kind, title, prompt, lesson, drilled, seconds, audio_bytes, result, embedding, dismissed
			FROM old_takes LEFT JOIN old_results ON take = seq WHERE seq = ?`, seq))
		if err != nil {
			return err
		}
		err = s.insert(tx, row.Record, row.audioBytes)
		if err != nil {
			return err
		}
	}
	_, err = tx.Exec(version1Ratings)
	return err
}

type version1Row struct {
	history.Record
	audioBytes int64
}

// scanVersion1 reads a take. One whose result is damaged waits to be scored again, and does not stop the others.
func scanVersion1(rows *sql.Rows, row *version1Row) error {
	var drilled string
	var stored, embedding, marks []byte
	t := &row.Take
	err := rows.Scan(&t.ID, millis{&t.Created}, &t.Profile, &t.Class, &t.Learner, &t.Origin, &t.Kind, &t.Title,
		&t.Prompt, &t.Lesson, &drilled, &t.Seconds, &row.audioBytes, &stored, &embedding, &marks)
	if err != nil {
		return err
	}
	t.Drilled = strings.Fields(drilled)
	var dismissed progress.Marks
	_ = json.Unmarshal(marks, &dismissed) // Marks that cannot be read dismiss nothing.
	damaged := json.Unmarshal(stored, &row.Result)
	row.Result.Embedding = decodeFloats(embedding)
	if damaged != nil {
		row.Result = t.Unscored()
	}
	row.UpgradeVersion1(dismissed)
	return nil
}
