package store

import (
	"database/sql"
	"slices"

	"clearsay/audio/fingerprint"
	"clearsay/practice/history"
)

// printOf returns the fingerprint of a take's WAV file. It is nil for audio that is gone or damaged, which can match
// nothing, and for a profile's take, which is compared with nothing.
func (s *Store) printOf(t history.Take) fingerprint.Print {
	if t.Class == "" {
		return nil
	}
	samples, err := s.Audio(t.ID)
	if err != nil {
		return nil
	}
	return fingerprint.Of(samples)
}

func writePrint(tx *sql.Tx, id string, p fingerprint.Print) error {
	if len(p) == 0 {
		return nil
	}
	_, err := tx.Exec("INSERT OR IGNORE INTO prints SELECT seq, NULL, ? FROM takes WHERE id = ?", []byte(p), id)
	return err
}

// addPrint makes the fingerprint of a take that has none, as those of version 1 do not.
func (s *Store) addPrint(id string) error {
	lacking, err := listTakes(s.db, s.Scale(), "takes.id = ? AND seq NOT IN (SELECT take FROM prints)", id)
	if err != nil || len(lacking) == 0 {
		return err
	}
	p := s.printOf(lacking[0])
	return s.update(func(tx *sql.Tx) error { return writePrint(tx, id, p) })
}

// A printRow is a take's fingerprint, and the number of its recording once that is known.
type printRow struct {
	take      string
	seq       int64
	recording sql.NullInt64
	print     []byte
}

func (s *Store) classPrints(class string, withPrints bool) ([]printRow, error) {
	return collect(s.db, func(rows *sql.Rows, r *printRow) error {
		return rows.Scan(&r.take, &r.seq, &r.recording, &r.print)
	}, `SELECT id, seq, recording, iif(?, print, NULL) FROM takes JOIN prints ON take = seq
		WHERE class = ? AND kind <> 'clip' ORDER BY seq`, withPrints, class)
}

// Recordings numbers the takes of a class, by their IDs, so that takes with the same number are the same recording, even
// re-encoded. A take with no fingerprint has no number. The prints are compared again only after one has been added.
func (s *Store) Recordings(class string) (map[string]int64, error) {
	rows, err := s.classPrints(class, false)
	if err == nil && slices.ContainsFunc(rows, func(r printRow) bool { return !r.recording.Valid }) {
		rows, err = s.comparePrints(class)
	}
	numbers := make(map[string]int64, len(rows))
	for _, r := range rows {
		numbers[r.take] = r.recording.Int64
	}
	return numbers, err
}

func (s *Store) comparePrints(class string) ([]printRow, error) {
	rows, err := s.classPrints(class, true)
	if err != nil {
		return nil, err
	}
	prints := make([]fingerprint.Print, len(rows))
	for i, r := range rows {
		prints[i] = r.print
	}
	var changed []printRow
	for i, original := range fingerprint.Originals(prints) {
		number := sql.NullInt64{Int64: rows[original].seq, Valid: true}
		if rows[i].recording != number {
			rows[i].recording = number
			changed = append(changed, rows[i])
		}
	}
	// The numbers are right even if they cannot be noted, on a full disk say.
	_ = s.update(func(tx *sql.Tx) error {
		for _, r := range changed {
			_, err := tx.Exec("UPDATE prints SET recording = ? WHERE take = ?", r.recording, r.seq)
			if err != nil {
				return err
			}
		}
		return nil
	})
	return rows, nil
}

// Accept lets a flagged take count in its class's means or, with accepted false, holds it back again.
func (s *Store) Accept(id string, accepted bool) error {
	return s.exec("UPDATE takes SET accepted = ? WHERE id = ?", accepted, id)
}
