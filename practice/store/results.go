package store

import (
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"slices"

	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Record returns a take with its result and dismissed marks.
func (s *Store) Record(id string) (history.Record, error) { return record(s.db, id) }

func record(q querier, id string) (history.Record, error) {
	t, err := take(q, id)
	if err != nil {
		return history.Record{}, err
	}
	return first(collect(q, func(rows *sql.Rows, r *history.Record) error {
		var embedding []byte
		err := rows.Scan(jsonText{&r.Result}, &embedding, jsonText{&r.Dismissed})
		r.Take, r.Result.Embedding = t, decodeFloats(embedding)
		return err
	}, "SELECT result, embedding, dismissed FROM results JOIN takes ON take = seq WHERE id = ?", id))
}

// SetResult replaces a take's result, after a corrected transcript or a late scoring. Marks that were
// dismissed stay so only if the words are the same.
func (s *Store) SetResult(id string, res result.Result) error {
	return s.revise(id, func(r *history.Record) {
		if !slices.EqualFunc(r.Result.Words, res.Words, func(a, b result.Word) bool {
			return a.Text == b.Text && len(a.Phones) == len(b.Phones)
		}) {
			r.Dismissed = nil
		}
		r.Result = res
	})
}

// Dismiss takes a mark out of the progress map and of reports or, with dismissed false, puts it back.
func (s *Store) Dismiss(id string, m progress.Mark, dismissed bool) error {
	return s.revise(id, func(r *history.Record) {
		r.Dismissed = slices.DeleteFunc(r.Dismissed, func(o progress.Mark) bool { return o == m })
		if dismissed {
			r.Dismissed = append(r.Dismissed, m)
		}
	})
}

func (s *Store) revise(id string, change func(*history.Record)) error {
	return s.update(func(tx *sql.Tx) error {
		r, err := record(tx, id)
		if err != nil {
			return err
		}
		change(&r)
		return writeResult(tx, r)
	})
}

// writeResult stores a take's result and all that is derived from it.
func writeResult(tx *sql.Tx, r history.Record) error {
	res, err := json.Marshal(r.Result)
	if err != nil {
		return err
	}
	dismissed, err := json.Marshal(r.Dismissed)
	if err != nil {
		return err
	}
	band := ""
	if r.Take.Kind != history.Drill && progress.HasBand(r.Result) {
		band = r.Result.Band.String()
	}
	var seq int64
	err = tx.QueryRow(`UPDATE takes SET status = ?, text = iif(?2 = '', prompt, ?2), seconds = ?, band = ?, score = ?,
		accuracy = ?, fluency = ?, prosody = ? WHERE id = ? RETURNING seq`,
		string(r.Result.Status), r.Result.Text, r.Result.Duration, band, r.Result.Score,
		r.Result.Accuracy, r.Result.Fluency, r.Result.Prosody, r.Take.ID).Scan(&seq)
	if err != nil {
		return err
	}
	_, err = tx.Exec("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)",
		seq, string(res), encodeFloats(r.Result.Embedding), string(dismissed))
	if err != nil || r.Take.Kind == history.Clip {
		return err
	}
	return writeSounds(tx, seq, r)
}

func encodeFloats(v []float32) []byte {
	b, _ := binary.Append(nil, binary.LittleEndian, v) // It fails only for types of no fixed size.
	return b
}

func decodeFloats(b []byte) []float32 {
	if len(b) < 4 {
		return nil
	}
	v := make([]float32, len(b)/4)
	_, _ = binary.Decode(b, binary.LittleEndian, v) // v is sized to fit.
	return v
}
