package recorder

import (
	"context"
	"crypto/rand"
	"time"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// ErrDoublePress is why a take that was stopped as soon as it began is not kept.
var ErrDoublePress = messages.Fault("take.double_press")

// doublePress is the length in seconds under which a take that cannot be scored is taken for a slip of the hand.
const doublePress = 1.0

// Live is a take that is being spoken. It is scored and journalled as it comes, and ends with Finish or Cancel.
type Live struct {
	Capture
	take    history.Take
	stream  *engine.Stream
	journal *store.Journal
}

// Record starts a take.
func Record(e *engine.Engine, st *store.Store, microphone Microphone, take history.Take) (*Live, error) {
	stream, err := e.Start(take.Prompt)
	if err != nil {
		return nil, err
	}
	take.ID, take.Created = rand.Text(), time.Now()
	l := &Live{take: take, stream: stream, journal: st.Begin(take)}
	l.Capture, err = microphone(func(part audio.Samples) {
		// Neither fault should stop a learner in mid-sentence: Finish and Keep meet them again.
		_ = stream.Feed(part)
		_ = l.journal.Append(part)
	})
	if err != nil {
		stream.Cancel()
		l.journal.Discard()
		return nil, err
	}
	return l, nil
}

// Cancel throws the take away.
func (l *Live) Cancel() {
	_, _ = l.Stop()
	l.stream.Cancel()
	l.journal.Discard()
}

// Finish stops the microphone and scores what it heard. The take can be shown at once, and must then be kept. After an
// error there is no take, because the microphone was on for too short a time to hear anything.
func (l *Live) Finish(ctx context.Context) (*LoadedTake, error) {
	samples, fault := l.Stop()
	t := newTake(l.take, samples)
	t.Fault, t.journal = fault, l.journal
	t.score(ctx, l.stream)
	if t.Result.Status == result.Scored || samples.Seconds() >= doublePress {
		return t, nil
	}
	l.Cancel()
	if t.Fault != nil {
		return nil, t.Fault
	}
	return nil, ErrDoublePress
}
