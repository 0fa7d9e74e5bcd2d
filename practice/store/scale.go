package store

import (
	"database/sql"

	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// UseScale says which model is in use, and which calibration. From now on that model's takes have their bands from the
// calibration, without being scored again.
func (s *Store) UseScale(model string, c band.Calibration) {
	// Only what gives a band is kept. A teacher's calibration also holds fingerprints of recordings.
	scale := band.Calibration{
		Version: c.Version, Name: c.Name, Model: model, Layer: c.Layer, Map: c.Map, Spread: c.Spread, Seconds: c.Seconds,
	}
	before := s.scale.Swap(&scale)
	if history.ScaleOf(*before) == history.ScaleOf(scale) {
		return
	}
	// Failing to note it, on a full disk say, costs nothing: the next start calls this again.
	_ = s.exec("INSERT OR REPLACE INTO scale VALUES (1, ?)", jsonText{scale})
}

// Scale returns the calibration in use, with Model set to the model in use. It is the zero value if UseScale has never
// been called for this folder.
func (s *Store) Scale() band.Calibration { return *s.scale.Load() }

// loadScale goes on with the scale that was last in use, if it can be read.
func (s *Store) loadScale() {
	stored, _ := first(collect(s.db, scanValue[[]byte], "SELECT calibration FROM scale"))
	c, err := band.Decode(stored)
	if err == nil {
		s.scale.Store(&c)
	}
}

// current reports whether a model is that of a scale.
func current(scale band.Calibration, model string) bool { return model != "" && model == scale.Model }

// Outdated returns the IDs of the clips and the other takes that an older model scored, and that have the audio to be
// scored again. The newest come first.
func (s *Store) Outdated() (clips, takes []string, err error) {
	rows, err := collect(s.db, scanPair, `SELECT kind, id FROM takes
		WHERE audio_bytes > 0 AND status <> 'waiting' AND model <> ?1 AND refused_by <> ?1 AND ?1 <> ''
		ORDER BY created DESC`, s.Scale().Model)
	for _, row := range rows {
		if history.Kind(row[0]) == history.Clip {
			clips = append(clips, row[1])
		} else {
			takes = append(takes, row[1])
		}
	}
	return clips, takes, err
}

// Upgrade gives an older model's take the result of the model in use, unless it has one already. A take that was scored
// is never left without scores: if the new result has none, the take keeps the old one, and is no longer Outdated.
func (s *Store) Upgrade(id string, res result.Result) error {
	scale := s.Scale()
	err := s.addPrint(id)
	if err != nil {
		return err
	}
	return s.revise(id, func(tx *sql.Tx, r *history.Record) error {
		switch {
		case current(scale, r.Result.Model):
		case current(scale, res.Model) && (res.Status == result.Scored || r.Result.Status != result.Scored):
			replaceResult(r, res)
		default:
			_, err := tx.Exec("UPDATE takes SET refused_by = ? WHERE id = ?", scale.Model, id)
			return err
		}
		return nil
	})
}

// CountOlder returns how many of a profile's takes have a band from an older model, which Bands leaves out.
func (s *Store) CountOlder(profile string) (int, error) {
	return first(collect(s.db, scanValue[int],
		"SELECT count(*) FROM takes WHERE profile = ? AND may_have_band AND model <> ?", profile, s.Scale().Model))
}
