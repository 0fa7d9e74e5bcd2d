package store

import (
	"database/sql"
	"errors"

	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Rate stores ratings. Each replaces the same rater's earlier one for its clip, but not a later one.
func (s *Store) Rate(ratings ...history.Rating) error {
	return s.update(func(tx *sql.Tx) error {
		for _, r := range ratings {
			rater, err := history.CleanName(r.Rater)
			if err != nil {
				return err
			}
			banded := progress.Level(r.Band) > 0 && r.Flag == ""
			flagged := r.Band == "" && (r.Flag == history.PoorAudio || r.Flag == history.TooLittleLanguage)
			if !banded && !flagged {
				return errors.New("a rating is either a band from A1 to C2 or a flag")
			}
			_, err = tx.Exec(`INSERT INTO ratings VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
				SET band = excluded.band, flag = excluded.flag, created = excluded.created WHERE excluded.created >= created`,
				r.Clip, rater, r.Band, string(r.Flag), orNow(r.Created).UnixMilli())
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Ratings lists every rating, oldest first.
func (s *Store) Ratings() ([]history.Rating, error) {
	return collect(s.db, func(rows *sql.Rows, r *history.Rating) error {
		return rows.Scan(&r.Clip, &r.Rater, &r.Band, (*string)(&r.Flag), millis{&r.Created})
	}, "SELECT clip, rater, band, flag, created FROM ratings ORDER BY created")
}

// Cuts returns, for each clip's ID, the IDs of the takes that it was cut from.
func (s *Store) Cuts() (map[string][]string, error) {
	pairs, err := collect(s.db, scanPair, "SELECT clip, source FROM cuts")
	cuts := map[string][]string{}
	for _, p := range pairs {
		cuts[p[0]] = append(cuts[p[0]], p[1])
	}
	return cuts, err
}
