// Package chunk cuts sound at pauses into pieces that Whisper can take, and levels each alone.
//
// A cut depends only on the samples before it, never on how they were delivered, so a live take equals its file.
package chunk

import (
	"math"
	"slices"

	"clearsay/audio"
	"clearsay/engine/frame"
)

// Lengths in frames.
const (
	margin     = 15   // silence kept at each end of a chunk
	checkEvery = 5    // how often a cut is considered
	longest    = 1350 // 27 s: cut here even without a pause
	longPause  = 80
)

// cuts lists the pause that ends a chunk once it has reached a length: the longer the chunk, the less will do.
var cuts = [...]struct{ length, pause int }{{0, longPause}, {500, 18}, {900, 8}}

// faint is how far below the loudest speech so far, in decibels, a chunk is taken for background.
const faint = 32

// Chunk is a stretch of sound at a fixed loudness, a whole number of frames long.
type Chunk struct {
	At      frame.Count
	Samples audio.Samples
	// Levels holds each frame's power in decibels, relative to the chunk's speech.
	Levels []float32
	// Loudness is the power that the chunk's speech was recorded at, in decibels relative to full scale.
	Loudness float64
	// Contrast is the distance from the background to the loudest sounds, in decibels.
	Contrast float64
	// Clipped is the share of the samples that are stuck at the largest value.
	Clipped float64
}

// Cutter turns a stream of samples into chunks. The zero value is ready to use.
type Cutter struct {
	filter   highPass
	raw      audio.Samples
	filtered audio.Samples
	levels   []float64
	at       frame.Count
	loudest  float64
	spoken   bool
	noise    bool
}

// Feed takes more sound and returns the chunks that it completes.
func (c *Cutter) Feed(samples audio.Samples) []Chunk {
	var chunks []Chunk
	for len(samples) > 0 {
		n := min(len(samples), frame.Size-len(c.raw)%frame.Size)
		c.raw = append(c.raw, samples[:n]...)
		c.filtered = c.filter.appendTo(c.filtered, samples[:n])
		samples = samples[n:]
		if len(c.raw)%frame.Size != 0 {
			break
		}
		c.levels = append(c.levels, Decibels(c.filtered[len(c.filtered)-frame.Size:]))
		if len(c.levels) > longPause && len(c.levels)%checkEvery == 0 {
			chunks = c.cut(chunks, c.cutPoint())
		}
	}
	return chunks
}

// Finish returns the last chunk, if what is left holds one.
func (c *Cutter) Finish() []Chunk { return c.cut(nil, len(c.levels)) }

// Noisy reports whether audible sound was passed over because it was too steady to be speech.
func (c *Cutter) Noisy() bool { return c.noise }

// cutPoint returns the number of pending frames to cut off now, or 0.
func (c *Cutter) cutPoint() int {
	n := len(c.levels)
	sound := measure(c.levels)
	if sound.steady() {
		// Keep a second, which the next chunk needs to know its background.
		if n > 2*longPause {
			return n - 50
		}
		return 0
	}
	first, last := sound.span(c.levels)
	pause := n - last
	for _, rule := range cuts {
		if last-first >= rule.length && pause >= rule.pause {
			return last + min(margin, pause/2)
		}
	}
	if n >= longest {
		return quietest(c.levels)
	}
	return 0
}

// quietest returns the middle of the quietest 200 ms in the second half.
func quietest(levels []float64) int {
	best, lowest := 0, math.Inf(1)
	for i := len(levels) / 2; i+10 <= len(levels); i++ {
		sum := 0.0
		for _, level := range levels[i : i+10] {
			sum += level
		}
		if sum < lowest {
			best, lowest = i+5, sum
		}
	}
	return best
}

// cut removes n pending frames and appends the chunk in them, if there is one.
func (c *Cutter) cut(chunks []Chunk, n int) []Chunk {
	if n == 0 {
		return chunks
	}
	sound := measure(c.levels)
	first, last := sound.span(c.levels[:n])
	switch {
	case sound.steady():
		c.noise = c.noise || sound.peak > -50
	case first < last && (!c.spoken || sound.peak > c.loudest-faint):
		from, to := max(first-margin, 0), min(last+margin, n)
		chunks = append(chunks, c.level(from, to, sound))
		if last-first >= 50 && (!c.spoken || sound.speech > c.loudest) {
			c.loudest, c.spoken = sound.speech, true
		}
	}
	c.raw = slices.Delete(c.raw, 0, n*frame.Size)
	c.filtered = slices.Delete(c.filtered, 0, n*frame.Size)
	c.levels = slices.Delete(c.levels, 0, n)
	c.at += frame.Count(n)
	return chunks
}
