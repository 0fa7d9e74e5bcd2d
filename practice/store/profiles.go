package store

import (
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"clearsay/practice/history"
)

func orNow(t time.Time) time.Time {
	if t.IsZero() {
		t = time.Now()
	}
	return time.UnixMilli(t.UnixMilli())
}

func profiles(q querier) ([]history.Profile, error) {
	return collect(q, func(rows *sql.Rows, p *history.Profile) error {
		return rows.Scan(&p.ID, &p.Name, millis{&p.Created})
	}, "SELECT id, name, created FROM profiles ORDER BY name COLLATE NOCASE")
}

// Profiles lists the learners by name.
func (s *Store) Profiles() ([]history.Profile, error) { return profiles(s.db) }

// AddProfile adds a learner. It returns ErrNameTaken if the name is in use.
func (s *Store) AddProfile(name string) (history.Profile, error) {
	return s.PutProfile(history.Profile{Name: name})
}

// RenameProfile changes a learner's name.
func (s *Store) RenameProfile(id, name string) error {
	_, err := s.PutProfile(history.Profile{ID: id, Name: name})
	return err
}

// PutProfile adds a profile, or renames the one with its ID.
func (s *Store) PutProfile(p history.Profile) (history.Profile, error) {
	name, err := history.CleanName(p.Name)
	err = errors.Join(err, ensureID(&p.ID))
	if err != nil {
		return p, err
	}
	p.Name, p.Created = name, orNow(p.Created)
	return p, s.update(func(tx *sql.Tx) error {
		all, err := profiles(tx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(all, func(o history.Profile) bool { return o.ID != p.ID && strings.EqualFold(o.Name, name) }) {
			return history.ErrNameTaken
		}
		_, err = tx.Exec("INSERT INTO profiles VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name",
			p.ID, name, p.Created.UnixMilli())
		return err
	})
}

// DeleteProfile deletes a learner for good, with all their takes, audio, own texts, progress and settings.
func (s *Store) DeleteProfile(id string) error {
	if id == "" {
		return history.ErrNotFound
	}
	if err := errors.Join(s.deleteTakes("profile = ?", id), s.discardJournals(id)); err != nil {
		return err
	}
	return s.exec("DELETE FROM settings WHERE instr(key, ?) OR value = ?; DELETE FROM profiles WHERE id = ?", id, id, id)
}
