// Package session carries a take from the microphone or a file, through the engine, into the history. It is the part
// of the window that needs no screen. Its calls block, so the window makes them off its own goroutine.
package session

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"clearsay/audio"
	"clearsay/audio/device"
	"clearsay/engine"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Capture is a microphone at work, as device.Recording describes it.
type Capture interface {
	Level() float64
	Seconds() float64
	Silent() bool
	Done() <-chan struct{}
	Stop() (audio.Samples, error)
}

// Microphone starts the microphone with an ID, and calls feed with each part of its sound.
type Microphone func(id string, feed func(audio.Samples)) (Capture, error)

// SystemMicrophone is the Microphone that the computer has.
func SystemMicrophone(id string, feed func(audio.Samples)) (Capture, error) {
	return device.Record(id, feed)
}

// Live is a take that is being spoken. It is scored and journalled as it comes, and ends with Finish or Cancel.
type Live struct {
	Capture
	take    history.Take
	scoring *engine.Stream
	journal *store.Journal
}

// Record starts a take.
func Record(e *engine.Engine, st *store.Store, microphone Microphone, id string, take history.Take) (*Live, error) {
	scoring, err := e.Start(take.Prompt)
	if err != nil {
		return nil, err
	}
	take.ID, take.Created = rand.Text(), time.Now()
	l := &Live{take: take, scoring: scoring, journal: st.Begin(take)}
	l.Capture, err = microphone(id, func(part audio.Samples) {
		// Neither fault should stop a learner in mid-sentence: Finish and Keep meet them again.
		_, _ = scoring.Feed(part), l.journal.Append(part)
	})
	if err != nil {
		scoring.Cancel()
		l.journal.Discard()
		return nil, err
	}
	return l, nil
}

// Cancel throws the take away.
func (l *Live) Cancel() {
	_, _ = l.Stop()
	l.scoring.Cancel()
	l.journal.Discard()
}

// Finish stops the microphone and scores what it heard. The outcome can be shown at once, and must then be kept.
func (l *Live) Finish(ctx context.Context) *Outcome {
	samples, fault := l.Stop()
	o := &Outcome{Record: history.Record{Take: l.take}, Samples: samples, Fault: fault, journal: l.journal, kept: make(chan struct{})}
	o.finish(ctx, l.scoring)
	return o
}

// Score scores a recording that already exists. The outcome must then be kept.
func Score(ctx context.Context, e *engine.Engine, take history.Take, samples audio.Samples) (*Outcome, error) {
	scoring, err := fed(e, take.Prompt, samples)
	if err != nil {
		return nil, err
	}
	take.ID, take.Created = rand.Text(), time.Now()
	o := &Outcome{Record: history.Record{Take: take}, Samples: samples, kept: make(chan struct{})}
	o.finish(ctx, scoring)
	return o, nil
}

// Reopen returns a take from the history. Its Samples are nil if its audio has been dropped.
func Reopen(st *store.Store, id string) (*Outcome, error) {
	record, err := st.Record(id)
	if err != nil {
		return nil, err
	}
	o := &Outcome{Record: record, kept: make(chan struct{})}
	close(o.kept)
	if o.Samples, err = st.Audio(id); !errors.Is(err, history.ErrNoAudio) {
		o.Fault = err
	}
	return o, nil
}

func fed(e *engine.Engine, text string, samples audio.Samples) (*engine.Stream, error) {
	scoring, err := e.Start(text)
	if err != nil {
		return nil, err
	}
	if err := scoring.Feed(samples); err != nil {
		scoring.Cancel()
		return nil, err
	}
	return scoring, nil
}
