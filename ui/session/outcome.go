package session

import (
	"context"
	"errors"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// Outcome is a take with its sound and its result.
type Outcome struct {
	history.Record
	Samples audio.Samples
	// Fault is what went wrong with the microphone or the models, in words for the learner. The sound is kept anyway.
	Fault error

	// scoring holds the engine's work on free speech, so that a corrected transcript is scored at once.
	scoring *engine.Stream
	journal *store.Journal
	kept    chan struct{}
}

func (o *Outcome) finish(ctx context.Context, scoring *engine.Stream) {
	var err error
	if o.Result, err = scoring.Finish(ctx); err != nil {
		o.Result, o.Fault = history.Unscored(o.Take, o.Samples), errors.Join(o.Fault, err)
	} else if o.Take.Prompt == "" {
		o.scoring = scoring
	}
}

// Text returns the prompt as it was typed, or the transcript.
func (o *Outcome) Text() string {
	if o.Take.Prompt != "" {
		return o.Take.Prompt
	}
	return o.Result.Text
}

// HasBand reports whether the take is one that is given a band.
func (o *Outcome) HasBand() bool { return o.Take.Kind != history.Drill && progress.HasBand(o.Result) }

// Keep saves a new take in the history. It is called once.
func (o *Outcome) Keep(st *store.Store) (err error) {
	defer close(o.kept)
	switch {
	case o.journal == nil:
		_, err = st.Save(o.Take, o.Samples, o.Result)
	case len(o.Samples) == 0:
		o.journal.Discard()
	default:
		_, err = o.journal.Save(o.Samples, o.Result)
	}
	return err
}

// Dismiss takes a mark out of the learner's progress, or puts it back.
func (o *Outcome) Dismiss(st *store.Store, mark progress.Mark, dismissed bool) error {
	<-o.kept
	return st.Dismiss(o.Take.ID, mark, dismissed)
}

// Rescore scores the take again and saves the result. Free speech is scored against a corrected transcript, if one is
// given.
func (o *Outcome) Rescore(ctx context.Context, e *engine.Engine, st *store.Store, transcript string) (*Outcome, error) {
	if o.Samples == nil {
		return nil, history.ErrNoAudio
	}
	scoring := o.scoring
	var err error
	if scoring == nil {
		if scoring, err = fed(e, o.Take.Prompt, o.Samples); err != nil {
			return nil, err
		}
	}
	var r result.Result
	if transcript == "" {
		r, err = scoring.Finish(ctx)
	} else if r, err = scoring.Rescore(ctx, transcript); err == nil && r.Status != result.Scored {
		// A slip in the correction must not cost the learner the result that they had.
		err = errors.New("That text does not match the recording. Type the words that you said, in order.")
	}
	if err != nil {
		return nil, err
	}
	<-o.kept
	if err := st.SetResult(o.Take.ID, r); err != nil {
		return nil, err
	}
	record, err := st.Record(o.Take.ID)
	return &Outcome{Record: record, Samples: o.Samples, scoring: scoring, kept: o.kept}, err
}
