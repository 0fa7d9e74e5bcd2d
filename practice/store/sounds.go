package store

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

func writeSounds(tx *sql.Tx, seq int64, r history.Record) error {
	_, err := tx.Exec("DELETE FROM sounds WHERE take = ?", seq)
	if err != nil {
		return err
	}
	insert, err := tx.Prepare("INSERT INTO sounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	owner, created := cmp.Or(r.Take.Profile, r.Take.Class), r.Take.Created.UnixMilli()
	for place, t := range progress.Tries(r.Result, r.Dismissed) {
		name := t.Sound.String()
		_, err := insert.Exec(seq, place, owner, created, slices.Contains(r.Take.Drilled, name),
			name, t.IPA, t.Heard.String(), t.Word, t.Verdict, t.Evidence)
		if err != nil {
			return err
		}
	}
	return nil
}

// A datedTry is a row of the table of sounds.
type datedTry struct {
	progress.Try
	created time.Time
}

const selectTries = "SELECT created, phone, ipa, heard, word, verdict, evidence FROM sounds WHERE "

func scanTry(rows *sql.Rows, t *datedTry) error {
	return rows.Scan(millis{&t.created}, phoneName{&t.Sound}, &t.IPA, phoneName{&t.Heard}, &t.Word, &t.Verdict, &t.Evidence)
}

// maxRepeats bounds the search for a sound's recent words, for a learner who says the same few for years.
const maxRepeats = 500

// Sounds returns a learner's recent record on each of the 39 sounds, in the inventory's order.
func (s *Store) Sounds(profile string) ([]progress.Sound, error) {
	var sounds []progress.Sound
	for p := phone.AA; p <= phone.ZH; p++ {
		var pool progress.Pool
		err := each(s.db, scanTry, func(t datedTry) bool { return pool.Add(t.Try, t.created) },
			selectTries+"owner = ? AND phone = ? ORDER BY created DESC LIMIT ?", profile, p.String(), maxRepeats)
		if err != nil {
			return nil, err
		}
		sounds = append(sounds, pool.Sound(p))
	}
	return sounds, nil
}

// Slips returns the marked sounds of a class's takes, by the takes' IDs.
func (s *Store) Slips(class string) (map[string][]progress.Slip, error) {
	type row struct {
		take string
		progress.Slip
	}
	rows, err := collect(s.db, func(rows *sql.Rows, r *row) error {
		return rows.Scan(&r.take, phoneName{&r.Sound}, &r.IPA, phoneName{&r.Heard}, &r.Word)
	}, `SELECT id, phone, ipa, heard, word FROM sounds INDEXED BY sounds_marked JOIN takes ON take = seq
		WHERE owner = ? AND verdict <> 'good'`, class)
	slips := map[string][]progress.Slip{}
	for _, r := range rows {
		slips[r.take] = append(slips[r.take], r.Slip)
	}
	return slips, err
}
