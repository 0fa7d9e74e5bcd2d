// Package rescore brings stored takes up to the model in use, by scoring them again from their audio.
package rescore

import (
	"cmp"
	"context"
	"errors"

	"clearsay/audio"
	"clearsay/batch"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Scorer scores a stored take's sound again, under the choices in its record.
type Scorer func(ctx context.Context, r history.Record, samples audio.Samples) (result.Result, error)

// Take scores one of store.Outdated again. Its edits, choices and ratings stay. A take that cannot be scored again keeps
// what it had. Only what would stop every take is an error: cancelling, a missing model or a failing disk.
func Take(ctx context.Context, st *store.Store, score Scorer, id string) error {
	res, err := newResult(ctx, st, score, id)
	if err == nil {
		err = st.Upgrade(id, res)
	}
	if errors.Is(err, history.ErrNotFound) {
		// It was deleted while it waited.
		return nil
	}
	return err
}

func newResult(ctx context.Context, st *store.Store, score Scorer, id string) (result.Result, error) {
	r, err := st.Record(id)
	if errors.Is(err, history.ErrUnreadable) {
		r.Take, err = st.Take(id)
	}
	if err != nil {
		return result.Result{}, err
	}
	item := batch.Item{Text: r.Take.Prompt}
	samples, err := st.Audio(id)
	if err != nil {
		return batch.Failure(item, err), nil
	}
	res, err := score(ctx, r, samples)
	if err == nil || ctx.Err() != nil || errors.As(err, new(*models.Error)) {
		return res, cmp.Or(ctx.Err(), err)
	}
	return batch.Failure(item, err), nil
}
