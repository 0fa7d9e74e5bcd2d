package recorder

import (
	"context"
	"time"

	"clearsay/audio"
)

// Capture is a microphone at work, as device.Capture describes it.
type Capture interface {
	Level() float64
	Seconds() float64
	Silent() bool
	Done() <-chan struct{}
	Stop() (audio.Samples, error)
}

// Microphone starts a microphone. It calls feed, which may be nil, with each part of its sound.
type Microphone func(feed func(audio.Samples)) (Capture, error)

// Reading is the state of a microphone at one moment.
type Reading struct {
	// Level is the latest peak, from 0 to 1.
	Level   float64
	Seconds float64
	// Silent is set when the microphone has given nothing but zeros for a while.
	Silent bool
}

// readingInterval is the time between two bars of a level meter. Nothing ticks unless the microphone is on.
const readingInterval = 80 * time.Millisecond

// Monitor reports a microphone's readings until the context ends or the microphone fails. What it hears is neither
// scored nor kept.
func Monitor(ctx context.Context, microphone Microphone, report func(Reading)) error {
	capture, err := microphone(nil)
	if err != nil {
		return err
	}
	watch(ctx, capture, nil, report)
	_, err = capture.Stop()
	return err
}

// watch reports a microphone's readings until it is told whether to keep the take. If the microphone or the context
// ends first, the take is kept.
func watch(ctx context.Context, capture Capture, keep <-chan bool, report func(Reading)) bool {
	ticker := time.NewTicker(readingInterval)
	defer ticker.Stop()
	for {
		select {
		case wanted := <-keep:
			return wanted
		case <-capture.Done():
			return true
		case <-ctx.Done():
			return true
		case <-ticker.C:
			report(Reading{Level: capture.Level(), Seconds: capture.Seconds(), Silent: capture.Silent()})
		}
	}
}
