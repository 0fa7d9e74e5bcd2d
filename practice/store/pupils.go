package store

import (
	"database/sql"
	"errors"
	"strings"

	"clearsay/practice/history"
)

const selectPupils = "SELECT id, class, name, columns FROM pupils "

func scanPupil(rows *sql.Rows, p *history.Pupil) error {
	return rows.Scan(&p.ID, &p.Class, &p.Name, jsonText{&p.Columns})
}

func pupil(q querier, id string) (history.Pupil, error) {
	return first(collect(q, scanPupil, selectPupils+"WHERE id = ?", id))
}

// Pupils lists the pupils of every class.
func (s *Store) Pupils() ([]history.Pupil, error) {
	return collect(s.db, scanPupil, selectPupils+"ORDER BY class, folded")
}

// AddPupils adds pupils, but for those whose IDs are already here.
func (s *Store) AddPupils(pupils ...history.Pupil) error {
	return s.update(func(tx *sql.Tx) error {
		for _, p := range pupils {
			_, err := tx.Exec("INSERT OR IGNORE INTO pupils VALUES (?, ?, ?, ?, ?)",
				p.ID, p.Class, p.Name, strings.ToLower(p.Name), jsonText{p.Columns})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// findPupil returns the pupil that a class's take names by ID or else by name, who may be new. A new pupil's ID comes
// from their first name in the class, so that two teachers' copies of one class merge.
func findPupil(q querier, t history.Take) (history.Pupil, error) {
	folded := strings.ToLower(t.Learner)
	p := history.Pupil{ID: history.DeriveID("pupil", t.Class, folded), Class: t.Class, Name: t.Learner}
	for _, where := range [][2]string{{"id", t.Pupil}, {"folded", folded}, {"id", p.ID}} {
		found, err := first(collect(q, scanPupil, selectPupils+"WHERE class = ? AND "+where[0]+" = ?", t.Class, where[1]))
		if !errors.Is(err, history.ErrNotFound) {
			return found, err
		}
	}
	return p, nil
}

// enrol gives a class's take its pupil, and gives the pupil the columns of the take's class list. The result keeps only
// the columns in which it differs from the pupil, such as the number of a question.
func enrol(tx *sql.Tx, r *history.Record) error {
	p, err := findPupil(tx, r.Take)
	if err != nil {
		return err
	}
	var own map[string]string
	for name, value := range r.Result.Extra {
		switch p.Columns[name] {
		case "", value:
			p.Columns = with(p.Columns, name, value)
		default:
			own = with(own, name, value)
		}
	}
	r.Take.Pupil, r.Result.Extra = p.ID, own
	_, err = tx.Exec("INSERT INTO pupils VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET columns = excluded.columns",
		p.ID, p.Class, p.Name, strings.ToLower(p.Name), jsonText{p.Columns})
	return err
}

func with(columns map[string]string, name, value string) map[string]string {
	if columns == nil {
		columns = map[string]string{}
	}
	columns[name] = value
	return columns
}
