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

// SaveLesson adds a lesson, or replaces the one with its ID. It returns the lesson with its ID set.
// A lesson that is saved by more than one owner becomes shared.
func (s *Store) SaveLesson(l lesson.Lesson) (lesson.Lesson, error) {
	items, err := json.Marshal(l.Items)
	if err != nil {
		return l, err
	}
	if l.ID == "" {
		// The same text of the same owner is one lesson, unless the lesson here has since been edited.
		id := history.DeriveID(l.Title, string(items)+l.Owner)
		old, err := s.Lesson(id)
		if errors.Is(err, history.ErrNotFound) || old.Title == l.Title && slices.Equal(old.Items, l.Items) {
			l.ID = id
		}
	}
	if err := ensureID(&l.ID); err != nil {
		return l, err
	}
	return l, s.exec(`INSERT INTO lessons VALUES (?, nullif(?, ''), ?, ?, ?) ON CONFLICT (id) DO UPDATE
		SET title = excluded.title, items = excluded.items, owner = iif(owner = excluded.owner, owner, NULL)`,
		l.ID, l.Owner, l.Title, string(items), time.Now().UnixMilli())
}

const selectLessons = "SELECT id, ifnull(owner, ''), title, items FROM lessons "

// Lessons lists every lesson on this computer, whoever owns it, newest first.
func (s *Store) Lessons() ([]lesson.Lesson, error) {
	return collect(s.db, scanLesson, selectLessons+"ORDER BY created DESC, rowid DESC")
}

// LessonsOf lists the lessons that a profile may see, newest first: its own, and the shared ones.
func (s *Store) LessonsOf(profile string) ([]lesson.Lesson, error) {
	return collect(s.db, scanLesson,
		selectLessons+"WHERE owner IS NULL OR owner = ? ORDER BY created DESC, rowid DESC", profile)
}

// Lesson returns one lesson.
func (s *Store) Lesson(id string) (lesson.Lesson, error) { return oneLesson(s.db, id) }

func oneLesson(q querier, id string) (lesson.Lesson, error) {
	return first(collect(q, scanLesson, selectLessons+"WHERE id = ?", id))
}

func scanLesson(rows *sql.Rows, l *lesson.Lesson) error {
	return rows.Scan(&l.ID, &l.Owner, &l.Title, jsonText{&l.Items})
}

// findItem returns the place of a take's text in its lesson, counting from 1, or 0 if it is not there.
func findItem(q querier, t history.Take) int {
	l, _ := oneLesson(q, t.Lesson) // A lesson that was deleted has no items.
	return 1 + slices.IndexFunc(l.Items, func(item lesson.Item) bool {
		return item.Text == t.Question() && item.Free == (t.Prompt == "")
	})
}

// DeleteLesson deletes a lesson. Its takes stay in the history.
func (s *Store) DeleteLesson(id string) error {
	return errors.Join(s.removeBackups(), s.exec("DELETE FROM lessons WHERE id = ?", id))
}
