package store

import (
	"database/sql"
	"slices"

	"clearsay/practice/history"
)

// AddClass adds a class, unless the one with its ID is already here. It returns the class with its ID set.
func (s *Store) AddClass(c history.Class) (history.Class, error) {
	if err := ensureID(&c.ID); err != nil {
		return c, err
	}
	c.Created = orNow(c.Created)
	return c, s.exec("INSERT OR IGNORE INTO classes VALUES (?, ?, ?)", c.ID, c.Title, c.Created.UnixMilli())
}

// Classes lists the classes, newest first.
func (s *Store) Classes() ([]history.Class, error) {
	return collect(s.db, func(rows *sql.Rows, c *history.Class) error {
		return rows.Scan(&c.ID, &c.Title, millis{&c.Created}, &c.Learners, &c.Takes)
	}, `SELECT c.id, c.title, c.created, count(DISTINCT pupil), count(seq)
		FROM classes c LEFT JOIN takes ON class = c.id AND kind <> 'clip'
		GROUP BY c.id ORDER BY c.created DESC, c.rowid DESC`)
}

// Class returns one class.
func (s *Store) Class(id string) (history.Class, error) {
	all, err := s.Classes()
	return first(slices.DeleteFunc(all, func(c history.Class) bool { return c.ID != id }), err)
}

// RenameClass changes a class's title.
func (s *Store) RenameClass(id, title string) error {
	return s.exec("UPDATE classes SET title = ? WHERE id = ?", title, id)
}

// DeleteClass deletes a class for good, with its pupils, assignments, takes, clips and ratings.
func (s *Store) DeleteClass(id string) error {
	if err := s.deleteTakes("class = ?", id); err != nil {
		return err
	}
	return s.exec("DELETE FROM classes WHERE id = ?", id)
}

// AddAssignment adds an assignment to its class, unless the one with its ID is already here.
func (s *Store) AddAssignment(a history.Assignment) error {
	return s.exec("INSERT OR IGNORE INTO assignments VALUES (?, ?, ?, ?, ?, ?)",
		a.ID, a.Class, a.Title, a.Text, a.Lesson, orNow(a.Created).UnixMilli())
}

const selectAssignments = "SELECT id, class, title, text, lesson, created FROM assignments "

func scanAssignment(rows *sql.Rows, a *history.Assignment) error {
	return rows.Scan(&a.ID, &a.Class, &a.Title, &a.Text, &a.Lesson, millis{&a.Created})
}

// Assignments lists the assignments of every class, oldest first.
func (s *Store) Assignments() ([]history.Assignment, error) {
	return collect(s.db, scanAssignment, selectAssignments+"ORDER BY created, id")
}

// Assignment returns one assignment.
func (s *Store) Assignment(id string) (history.Assignment, error) {
	return first(collect(s.db, scanAssignment, selectAssignments+"WHERE id = ?", id))
}
