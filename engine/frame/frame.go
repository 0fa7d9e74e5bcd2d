// Package frame holds what the models make of each 20 ms of sound.
package frame

import (
	"clearsay/audio"
	"clearsay/engine/phone"
)

// Size is the number of samples in a frame.
const Size = 320

// Count is a number of frames, or a frame's place in a recording.
type Count int32

// Seconds returns the time that so many frames take.
func (c Count) Seconds() float64 { return float64(c) * Size / audio.Rate }

// Posterior holds a natural log probability for each phone.
type Posterior [phone.Count]float32

// Best returns the likeliest phone, which may be phone.None.
func (p *Posterior) Best() phone.Phone {
	best := phone.None
	for q := phone.AA; q <= phone.ZH; q++ {
		if p[q] > p[best] {
			best = q
		}
	}
	return best
}

// Frame is 20 ms of a recording. Long silences have no frames, so neighbours need not be adjacent in time.
type Frame struct {
	At Count
	// Chunk is the At of the first of the frames that were encoded together with this one.
	Chunk Count
	// Level is the frame's power in decibels, relative to the speech around it.
	Level float32
	// Power is the frame's power as it was recorded, in decibels relative to full scale.
	Power float32
	// Spikes is the recogniser's CTC output: blank (phone.None) but for a frame or two in each phone.
	Spikes Posterior
	// Literal is the same from a second recogniser, which has heard no ratings and sees too little to know words.
	Literal Posterior
	// Extent says which phone the frame lies in, with phone.None for silence. It places boundaries.
	Extent Posterior
	// Features is the acoustic vector that the scorer averages over each phone.
	Features []float32
	// Voice, averaged over some speech, tells who is speaking. Package speaker reads it.
	Voice []float32
	// Stress is how stressed the frame sounds. Between two vowels of a word, the difference in its mean is the natural
	// log of the odds that the one has the stress and not the other.
	Stress   float32
	TextFree TextFree
}

// Span is the frames From up to To, as indices into a slice of frames.
type Span struct{ From, To int }

// Times returns the span's start and end in seconds.
func (s Span) Times(frames []Frame) (start, end float64) {
	return frames[s.From].At.Seconds(), (frames[s.To-1].At + 1).Seconds()
}
