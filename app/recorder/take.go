package recorder

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// ErrOtherText is why a corrected transcript is not used.
var ErrOtherText = messages.Fault("take.other_text")

// LoadedTake is a take with its sound and its result. Its methods that take a store block, so a window calls them off
// its own goroutine.
type LoadedTake struct {
	history.Record
	// Samples is nil if the take's audio is no longer kept.
	Samples audio.Samples
	// Fault is what went wrong with the microphone or the models, in words for the learner. The sound is kept anyway.
	Fault error

	// stream holds the engine's work on free speech, so that a corrected transcript is scored at once.
	stream  *engine.Stream
	journal *store.Journal
	// kept is closed once the take is in the history. A take is shown before that, and changes to it wait.
	kept chan struct{}
}

func newTake(take history.Take, samples audio.Samples) *LoadedTake {
	return &LoadedTake{Record: history.Record{Take: take}, Samples: samples, kept: make(chan struct{})}
}

// Score scores a recording that already exists. The take must then be kept.
func Score(
	ctx context.Context, e *engine.Engine, take history.Take, samples audio.Samples, lost ...audio.Loss,
) (*LoadedTake, error) {
	stream, err := feed(e, take.Prompt, samples, lost)
	if err != nil {
		return nil, err
	}
	take.ID, take.Created = rand.Text(), time.Now()
	t := newTake(take, samples)
	t.score(ctx, stream)
	return t, nil
}

// Load returns a take from the history.
func Load(st *store.Store, id string) (*LoadedTake, error) {
	record, err := st.Record(id)
	if err != nil {
		return nil, err
	}
	t := &LoadedTake{Record: record, kept: make(chan struct{})}
	close(t.kept)
	t.Samples, err = st.Audio(id)
	if !errors.Is(err, history.ErrNoAudio) {
		t.Fault = err
	}
	return t, nil
}

func feed(e *engine.Engine, text string, samples audio.Samples, lost []audio.Loss) (*engine.Stream, error) {
	stream, err := e.Start(text)
	if err != nil {
		return nil, err
	}
	stream.Lose(lost)
	err = stream.Feed(samples)
	if err != nil {
		stream.Cancel()
		return nil, err
	}
	return stream, nil
}

func (t *LoadedTake) score(ctx context.Context, stream *engine.Stream) {
	var err error
	t.Result, err = stream.Finish(ctx)
	if err != nil {
		t.Result, t.Fault = history.Unscored(t.Take, t.Samples), errors.Join(t.Fault, err)
	} else if t.Take.Prompt == "" {
		t.stream = stream
	}
}

// Text returns the prompt as it was typed, or the transcript.
func (t *LoadedTake) Text() string {
	if t.Take.Prompt != "" {
		return t.Take.Prompt
	}
	return t.Result.Text
}

// Keep saves a new take in the history. It is called once.
func (t *LoadedTake) Keep(st *store.Store) (err error) {
	defer close(t.kept)
	if t.journal == nil {
		_, err = st.Save(t.Take, t.Samples, t.Result)
	} else {
		_, err = t.journal.Save(t.Samples, t.Result)
	}
	if errors.Is(err, history.ErrEmpty) {
		return nil
	}
	return err
}

// Dismiss takes a mark out of the learner's progress, or puts it back.
func (t *LoadedTake) Dismiss(st *store.Store, mark progress.Mark, dismissed bool) error {
	<-t.kept
	return st.Dismiss(t.Take.ID, progress.EditAt(t.Result, mark), dismissed)
}

// Rescore scores the take again under the user's choices, and saves both.
func (t *LoadedTake) Rescore(
	ctx context.Context, e *engine.Engine, st *store.Store, choices history.Choices,
) (*LoadedTake, error) {
	if t.Samples == nil {
		return nil, history.ErrNoAudio
	}
	stream := t.stream
	var err error
	if stream == nil {
		stream, err = feed(e, t.Take.Prompt, t.Samples, t.Result.Lost())
	}
	if err != nil {
		return nil, err
	}
	r, err := rescore(ctx, stream, choices)
	if err != nil {
		return nil, err
	}
	<-t.kept
	err = st.Revise(t.Take.ID, choices, r)
	if err != nil {
		return nil, err
	}
	record, err := st.Record(t.Take.ID)
	return &LoadedTake{Record: record, Samples: t.Samples, stream: stream, kept: t.kept}, err
}

func rescore(ctx context.Context, stream *engine.Stream, choices history.Choices) (result.Result, error) {
	stream.Choose(choices.Speaker)
	if choices.Transcript == "" {
		return stream.Finish(ctx)
	}
	r, err := stream.Rescore(ctx, choices.Transcript)
	if err == nil && r.Status != result.Scored {
		// A slip in the correction must not cost the learner the result that they had.
		err = ErrOtherText
	}
	return r, err
}
