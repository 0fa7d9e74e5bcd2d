package recorder

import (
	"context"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// ScoreAgain scores a stored take's sound under the choices that its user made. It saves nothing.
func ScoreAgain(ctx context.Context, e *engine.Engine, r history.Record, samples audio.Samples) (result.Result, error) {
	stream, err := feed(e, r.Take.Prompt, samples, r.Result.Lost())
	if err != nil {
		return result.Result{}, err
	}
	defer stream.Cancel()
	return rescore(ctx, stream, r.Choices)
}
