package apptest

import (
	"context"
	"slices"
	"sync"

	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/audio"
)

// Devices returns a computer with one microphone and one speaker.
func Devices(microphone *Microphone, speaker *Speaker) app.Devices {
	list := func() ([]audio.Device, error) {
		return []audio.Device{{ID: "only", Name: "Built in", Default: true}}, nil
	}
	return app.Devices{
		Microphones: list, Speakers: list, Play: speaker.play,
		Record: func(_ string, feed func(audio.Samples)) (recorder.Capture, error) { return microphone.Open(feed) },
	}
}

// Speaker keeps what is played through it.
type Speaker struct {
	mu     sync.Mutex
	played []audio.Samples
}

// Played returns the sounds that have been played since the last call.
func (s *Speaker) Played() []audio.Samples {
	s.mu.Lock()
	defer s.mu.Unlock()
	played := s.played
	s.played = nil
	return played
}

func (s *Speaker) play(_ context.Context, _ string, samples audio.Samples) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played = append(s.played, samples)
	return nil
}

// Microphone hands what is said into it to whoever has it open.
type Microphone struct {
	mu      sync.Mutex
	capture *capture
}

// Open is a recorder.Microphone.
func (m *Microphone) Open(feed func(audio.Samples)) (recorder.Capture, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.capture = &capture{mu: &m.mu, feed: feed, done: make(chan struct{})}
	return m.capture, nil
}

// On reports whether the microphone is open.
func (m *Microphone) On() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.capture != nil && !m.capture.stopped
}

// Say speaks into the microphone, in parts of the size that a device gives.
func (m *Microphone) Say(speech audio.Samples) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if c := m.capture; c != nil && !c.stopped {
		c.samples, c.level = append(c.samples, speech...), float64(slices.Max(speech))
		for part := range slices.Chunk(speech, audio.Rate/50) {
			if c.feed != nil {
				c.feed(part)
			}
		}
	}
}

type capture struct {
	mu      *sync.Mutex
	feed    func(audio.Samples)
	samples audio.Samples
	level   float64
	stopped bool
	done    chan struct{}
}

func (c *capture) Level() float64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.level
}

func (c *capture) Seconds() float64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.samples.Seconds()
}

func (c *capture) Silent() bool          { return false }
func (c *capture) Done() <-chan struct{} { return c.done }

func (c *capture) Stop() (audio.Samples, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.stopped {
		c.stopped = true
		close(c.done)
	}
	return c.samples, nil
}
