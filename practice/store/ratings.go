package store

import (
	"database/sql"
	"errors"

	"clearsay/engine/band"
	"clearsay/practice/history"
)

// Rate stores ratings, all or none. Each replaces the same rater's earlier one of its kind for its clip, but not a later
// one. Raters see each other's bands when they agree on one, so after that a blind rating is history.ErrSettled.
func (s *Store) Rate(ratings ...history.Rating) error {
	return s.update(func(tx *sql.Tx) error {
		for _, r := range ratings {
			agreed, err := collect(tx, scanValue[int], "SELECT 1 FROM ratings WHERE clip = ?1 AND kind = 'agreed' "+
				"AND EXISTS (SELECT 1 FROM ratings WHERE clip = ?1 AND rater = ?2 AND kind IN ('blind', ''))", r.Clip, r.Rater)
			if err != nil {
				return err
			}
			if len(agreed) > 0 && r.Kind.Independent() {
				return history.ErrSettled
			}
			err = writeRating(tx, r, true)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// MergeRatings adds ratings from another computer. A blind rating that is here stays for good. Of one rater's two
// agreed or teacher's bands, the later stands.
func (s *Store) MergeRatings(ratings ...history.Rating) error {
	return s.update(func(tx *sql.Tx) error {
		for _, r := range ratings {
			err := writeRating(tx, r, !r.Kind.Independent())
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func writeRating(tx *sql.Tx, r history.Rating, replace bool) error {
	rater, err := history.CleanName(r.Rater)
	if err != nil {
		return err
	}
	b, err := band.Parse(r.Band)
	banded := err == nil && r.Flag == ""
	flagged := r.Band == "" && (r.Flag == history.PoorAudio || r.Flag == history.TooLittleLanguage)
	known := r.Kind.Independent() || r.Kind == history.Agreed || r.Kind == history.Teacher
	if !banded && !flagged || !known {
		return errors.New("a rating is either a band from A1 to C2 or a flag, and is of a known kind")
	}
	_, err = tx.Exec(`INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
		SET band = excluded.band, flag = excluded.flag, created = excluded.created WHERE ? AND excluded.created >= created`,
		r.Clip, rater, r.Kind, b.String(), r.Flag, orNow(r.Created).UnixMilli(), replace)
	return err
}

// Ratings lists every rating, oldest first.
func (s *Store) Ratings() ([]history.Rating, error) {
	return collect(s.db, func(rows *sql.Rows, r *history.Rating) error {
		return rows.Scan(&r.Clip, &r.Rater, &r.Kind, &r.Band, &r.Flag, millis{&r.Created})
	}, "SELECT clip, rater, kind, band, flag, created FROM ratings ORDER BY created")
}

// RatingsLostWith returns how many ratings would be deleted with a take: its own, and those of clips cut from it.
func (s *Store) RatingsLostWith(id string) (int, error) {
	return first(collect(s.db, scanValue[int],
		"SELECT count(*) FROM ratings WHERE clip IN (SELECT id FROM takes WHERE "+takeAndClips+")", id))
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
