package store

import (
	"cmp"
	"database/sql"
	"errors"
	"maps"

	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Record returns a take with its result on the scale in use, and with all that the user has decided about it. The
// result's Extra has the pupil's columns. A result that cannot be read is history.ErrUnreadable.
func (s *Store) Record(id string) (history.Record, error) {
	r, err := s.record(s.db, id)
	if err != nil || r.Take.Pupil == "" {
		return r, err
	}
	p, err := pupil(s.db, r.Take.Pupil)
	if len(p.Columns) > 0 {
		maps.Copy(p.Columns, r.Result.Extra)
		r.Result.Extra = p.Columns
	}
	return r, err
}

func (s *Store) record(q querier, id string) (history.Record, error) {
	t, err := s.take(q, id)
	if err != nil {
		return history.Record{}, err
	}
	r, err := first(collect(q, scanRecord, `SELECT result, edits, choices, embedding, print
		FROM takes LEFT JOIN results ON results.take = seq LEFT JOIN prints ON prints.take = seq WHERE id = ?`, id))
	if err != nil {
		return history.Record{}, err
	}
	r.Take, r.Dismissed = t, r.Edits.In(r.Result)
	scale := s.Scale()
	if current(scale, r.Result.Model) {
		scale.Apply(&r.Result)
	}
	return r, nil
}

func scanRecord(rows *sql.Rows, r *history.Record) error {
	var embedding []byte
	err := rows.Scan(jsonText{&r.Result}, jsonText{&r.Edits}, jsonText{&r.Choices}, &embedding, (*[]byte)(&r.Print))
	if err != nil {
		return history.ErrUnreadable
	}
	r.Result.Embedding = decodeFloats(embedding)
	return nil
}

// SetResult replaces a take's result, after a late scoring. The user's edits and choices stay.
func (s *Store) SetResult(id string, res result.Result) error {
	return s.setResult(id, res, func(*history.Record) {})
}

// Revise replaces a take's result with one that was scored under the user's new choices, and keeps those choices.
func (s *Store) Revise(id string, choices history.Choices, res result.Result) error {
	return s.setResult(id, res, func(r *history.Record) { r.Choices = choices })
}

func (s *Store) setResult(id string, res result.Result, also func(*history.Record)) error {
	err := s.addPrint(id)
	if err != nil {
		return err
	}
	return s.revise(id, func(_ *sql.Tx, r *history.Record) error {
		replaceResult(r, res)
		also(r)
		return nil
	})
}

// replaceResult keeps what the scorer does not know: the user's edits, the file's name and its class list's columns.
func replaceResult(r *history.Record, res result.Result) {
	res.Audio, res.Extra = r.Result.Audio, r.Result.Extra
	r.Edits, r.Result = r.Edits.Follow(r.Result, res), res
}

// Dismiss takes a mark out of the progress map and of reports or, with dismissed false, puts it back.
func (s *Store) Dismiss(id string, e progress.Edit, dismissed bool) error {
	return s.revise(id, func(_ *sql.Tx, r *history.Record) error {
		r.Edits = r.Edits.With(e, dismissed)
		return nil
	})
}

// recordOrUnscored is record, but an unreadable result is as none, so that a new one can replace it.
func (s *Store) recordOrUnscored(q querier, id string) (history.Record, error) {
	r, err := s.record(q, id)
	if errors.Is(err, history.ErrUnreadable) {
		r.Take, err = s.take(q, id)
		r.Result = r.Take.Unscored()
	}
	return r, err
}

// revise changes a take's record in one transaction.
func (s *Store) revise(id string, change func(*sql.Tx, *history.Record) error) error {
	return s.update(func(tx *sql.Tx) error {
		r, err := s.recordOrUnscored(tx, id)
		if err != nil {
			return err
		}
		err = change(tx, &r)
		if err != nil {
			return err
		}
		return s.writeResult(tx, r)
	})
}

// writeResult stores a take's result and all that is derived from it.
func (s *Store) writeResult(tx *sql.Tx, r history.Record) error {
	res, scale := &r.Result, s.Scale()
	calibrationID := ""
	if current(scale, res.Model) {
		scale.Apply(res)
		calibrationID = scale.ID()
	} else if r.Take.Scale.Model == res.Model {
		calibrationID = r.Take.Scale.ID
	}
	band.Withhold(res)
	keptBand := ""
	if r.HasBand() {
		keptBand = res.Band.String()
	}
	r.Dismissed = r.Edits.In(*res)
	_, words := band.Said(*res)
	example, basis := band.ExampleOf(*res), r.Dismissed.Apply(*res).Basis()
	var seq int64
	err := tx.QueryRow(`UPDATE takes SET
		status = ?, reason = ?, text = ?, seconds = ?, completeness = ?, words = ?, own_voice = ?,
		speech_seconds = ?, shown_words = ?, marked_words = ?, wrong_words = ?,
		accuracy = ?, fluency = ?, prosody = ?, model = ?, raw_score = ?, embedding = ?, may_have_band = ?,
		calibration = ?, calibration_id = ?, kept_band = ?, kept_score = ?
		WHERE id = ? RETURNING seq`,
		res.Status, res.Reason, cmp.Or(res.Text, r.Take.Prompt), res.Duration, res.Completeness, words, res.OwnVoice,
		example.Seconds, basis.Words, basis.Marked, basis.Wrong,
		res.Accuracy, res.Fluency, res.Prosody, res.Model, example.Score, encodeFloats(res.Embedding), r.HasBand(),
		res.Calibration, calibrationID, keptBand, res.Score, r.Take.ID).Scan(&seq)
	if err != nil {
		return err
	}
	_, err = tx.Exec("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)",
		seq, jsonText{r.Edits}, jsonText{r.Choices}, jsonText{res})
	if err != nil || r.Take.Kind == history.Clip {
		return err
	}
	return writeSounds(tx, seq, r)
}
