package store

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

func writeSounds(tx *sql.Tx, seq int64, r history.Record) error {
	if _, err := tx.Exec("DELETE FROM sounds WHERE take = ?", seq); err != nil {
		return err
	}
	insert, err := tx.Prepare("INSERT INTO sounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	var slips [phone.Count][]string
	for _, s := range progress.Slips(r.Result, r.Dismissed) {
		slips[s.Sound] = append(slips[s.Sound], s.IPA+">"+s.Heard.String()+"="+strings.Join(strings.Fields(s.Word), ""))
	}
	for p, c := range progress.Tally(r.Result, r.Dismissed) {
		if c.Tries == 0 {
			continue
		}
		name := phone.Phone(p).String()
		_, err := insert.Exec(seq, name, cmp.Or(r.Take.Profile, r.Take.Class), r.Take.Created.UnixMilli(),
			slices.Contains(r.Take.Drilled, name), c.Tries, c.Accented, c.Wrong, strings.Join(slips[p], " "))
		if err != nil {
			return err
		}
	}
	return nil
}

func parseSlips(sound phone.Phone, column string) []progress.Slip {
	var slips []progress.Slip
	for field := range strings.FieldsSeq(column) {
		confusion, word, _ := strings.Cut(field, "=")
		ipa, name, _ := strings.Cut(confusion, ">")
		heard, _ := phone.Parse(name)
		slips = append(slips, progress.Slip{Confusion: progress.Confusion{Sound: sound, IPA: ipa, Heard: heard}, Word: word})
	}
	return slips
}

// Slips returns the marked sounds of a class's takes, by the takes' IDs.
func (s *Store) Slips(class string) (map[string][]progress.Slip, error) {
	rows, err := collect(s.db, func(rows *sql.Rows, r *[3]string) error { return rows.Scan(&r[0], &r[1], &r[2]) },
		"SELECT id, phone, slips FROM sounds JOIN takes ON take = seq WHERE owner = ? AND slips <> ''", class)
	slips := map[string][]progress.Slip{}
	for _, r := range rows {
		sound, _ := phone.Parse(r[1])
		slips[r[0]] = append(slips[r[0]], parseSlips(sound, r[2])...)
	}
	return slips, err
}
