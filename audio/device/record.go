package device

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gen2brain/malgo"

	"clearsay/audio"
)

// silentAfter is how long a microphone gives only zeros before Silent says so.
const silentAfter = 2 * audio.Rate

// Capture is a microphone at work.
type Capture struct {
	mu      sync.Mutex
	pending []float32 // copied out of the callback, and not yet converted

	level  atomic.Uint32 // the bits of a float32
	length atomic.Int64
	heard  atomic.Bool

	stop     chan struct{}
	stopOnce sync.Once
	done     chan struct{}
	samples  audio.Samples
	err      error
}

// Record starts a microphone. It calls feed, which may be nil, with each new part of the sound, in order and on one
// goroutine; feed may keep the part but not change it. Samples lie on the 16-bit grid, so a saved take equals the live one.
// Every Capture must be stopped.
func Record(id string, feed func(audio.Samples)) (*Capture, error) {
	c := &Capture{stop: make(chan struct{}), done: make(chan struct{})}
	// The device's own rate and channels: miniaudio's resampler aliases, and its mix is a plain mean.
	s, err := open(malgo.DefaultDeviceConfig(malgo.Capture), id,
		failures{audio.ErrNoMicrophone, audio.ErrMicrophoneGone, audio.ErrMicrophoneBusy}, c.receive)
	if err != nil {
		return nil, err
	}
	go c.run(s, feed)
	return c, nil
}

// Level returns the latest peak, from 0 to 1, falling smoothly as a meter's needle does.
func (c *Capture) Level() float64 { return float64(math.Float32frombits(c.level.Load())) }

// Seconds returns the length recorded so far.
func (c *Capture) Seconds() float64 { return float64(c.length.Load()) / audio.Rate }

// Silent reports whether two seconds have passed with nothing but zeros, which is when to show audio.ErrSilent.
// Recording goes on, because some microphones give zeros until they hear a voice.
func (c *Capture) Silent() bool { return !c.heard.Load() && c.length.Load() >= silentAfter }

// Done is closed when the recording ends, whether by Stop or by itself. Stop then says why.
func (c *Capture) Done() <-chan struct{} { return c.done }

// Stop ends the recording after a last call of feed, and returns the whole take, even with an error.
// The error is audio.ErrUnplugged, audio.ErrTooLong, or audio.ErrSilent for a take of nothing but zeros. It may be called again.
func (c *Capture) Stop() (audio.Samples, error) {
	c.stopOnce.Do(func() { close(c.stop) })
	<-c.done
	return c.samples, c.err
}

func (c *Capture) receive(frames []float32) {
	var peak float32
	for _, v := range frames {
		v = max(v, -v)
		if v > peak {
			peak = min(v, 1)
		}
	}
	const fall = 0.85 // of the level, each callback
	c.level.Store(math.Float32bits(max(peak, fall*float32(c.Level()))))
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.done:
	default:
		c.pending = append(c.pending, frames...)
	}
}

func (c *Capture) run(s *stream, feed func(audio.Samples)) {
	defer close(c.done)
	defer s.close()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	converter := audio.NewConverter(s.channels, s.rate)
	var frames []float32
	for stopped := false; !stopped; {
		select {
		case <-c.stop:
			stopped = true
		case <-ticker.C:
			if s.stalled() {
				stopped, c.err = true, audio.ErrUnplugged
			}
		}
		c.mu.Lock()
		frames, c.pending = c.pending, frames[:0]
		c.mu.Unlock()
		from := len(c.samples)
		c.samples = converter.Append(c.samples, frames)
		if stopped {
			c.samples = converter.Flush(c.samples)
		}
		if limit := audio.MaxSeconds * audio.Rate; len(c.samples) > limit {
			c.samples, stopped, c.err = c.samples[:limit], true, audio.ErrTooLong
		}
		c.deliver(c.samples[from:len(c.samples):len(c.samples)], feed)
	}
	// A tap on the button is too short to blame the microphone for.
	if c.err == nil && !c.heard.Load() && len(c.samples) >= audio.Rate/2 {
		c.err = audio.ErrSilent
	}
}

func (c *Capture) deliver(part audio.Samples, feed func(audio.Samples)) {
	for i, v := range part {
		part[i] = float32(audio.PCM16(v)) / audio.FullScale16
		if part[i] != 0 {
			c.heard.Store(true)
		}
	}
	c.length.Add(int64(len(part)))
	if feed != nil && len(part) > 0 {
		feed(part)
	}
}
