package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"clearsay/practice/history"
	"clearsay/practice/lesson"
)

// jsonText reads a column of JSON into a value.
type jsonText struct{ to any }

func (j jsonText) Scan(v any) error {
	var text sql.NullString
	if err := text.Scan(v); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.to)
}

// SaveLesson adds a lesson, or replaces the one with its ID. It returns the lesson with its ID set.
func (s *Store) SaveLesson(l lesson.Lesson) (lesson.Lesson, error) {
	items, err := json.Marshal(l.Items)
	if err != nil {
		return l, err
	}
	if l.ID == "" {
		// A whole class that opens the same text file gets one lesson, unless the lesson here has since been edited.
		id := history.DeriveID(l.Title, string(items))
		if old, err := s.Lesson(id); errors.Is(err, history.ErrNotFound) || old.Title == l.Title && slices.Equal(old.Items, l.Items) {
			l.ID = id
		}
	}
	if err := ensureID(&l.ID); err != nil {
		return l, err
	}
	return l, s.exec(`INSERT INTO lessons VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET title = excluded.title, items = excluded.items`,
		l.ID, l.Title, string(items), time.Now().UnixMilli())
}

// Lessons lists the lessons on this computer, newest first. All its profiles share them.
func (s *Store) Lessons() ([]lesson.Lesson, error) {
	return collect(s.db, scanLesson, "SELECT id, title, items FROM lessons ORDER BY created DESC, rowid DESC")
}

// Lesson returns one lesson.
func (s *Store) Lesson(id string) (lesson.Lesson, error) {
	return first(collect(s.db, scanLesson, "SELECT id, title, items FROM lessons WHERE id = ?", id))
}

func scanLesson(rows *sql.Rows, l *lesson.Lesson) error {
	return rows.Scan(&l.ID, &l.Title, jsonText{&l.Items})
}

// DeleteLesson deletes a lesson. Its takes stay in the history.
func (s *Store) DeleteLesson(id string) error { return s.exec("DELETE FROM lessons WHERE id = ?", id) }
