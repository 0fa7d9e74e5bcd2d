package engine

import (
	"context"

	"clearsay/audio"
	"clearsay/engine/result"
)

// Lose says which parts of the take's sound its file lost, so that the learner is not blamed for them. It is called
// before the take is finished.
func (st *Stream) Lose(lost []audio.Loss) { st.features.lost = lost }

// AssessRecording is Assess for sound from a file, which may have lost some of it.
func (e *Engine) AssessRecording(ctx context.Context, recording audio.Recording, text string) (result.Result, error) {
	return e.assess(ctx, recording.Samples, text, func(st *Stream) { st.Lose(recording.Lost) })
}
