package delivery

import (
	"math"
	"slices"

	"clearsay/audio"
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/result"
)

// step is the time from one value of a Track to the next, in seconds.
const step = float64(frame.Size) / audio.Rate

// silent is the level of the frames between chunks, in decibels.
const silent = -100

// Track is the pitch, loudness and stress of a recording, frame by frame. The zero value is ready to use.
type Track struct {
	// hz is 0 where the voice is not heard.
	hz []float32
	// level is in decibels.
	level []float32
	// stress is how stressed the frame sounds. Only differences inside a word have a meaning.
	stress []float32
}

// Add measures a levelled chunk that starts at a frame. Chunks must come in order.
func (t *Track) Add(at frame.Count, samples audio.Samples) {
	for len(t.hz) < int(at) {
		t.hz, t.level = append(t.hz, 0), append(t.level, silent)
	}
	levels := make([]float32, len(samples)/frame.Size)
	for i := range levels {
		levels[i] = float32(chunk.Decibels(samples[i*frame.Size:][:frame.Size]))
	}
	t.hz = append(t.hz[:at], pitch(samples, levels)...)
	t.level = append(t.level[:at], levels...)
}

// AddStress takes the stress of a chunk's frames. Stress is heard in a vowel's quality and its consonants as much as
// in length, loudness and pitch, so it comes from the acoustic model.
func (t *Track) AddStress(frames []frame.Frame) {
	for i := range frames {
		gap := make([]float32, int(frames[i].At)-len(t.stress))
		t.stress = append(append(t.stress, gap...), frames[i].Stress)
	}
}

// stressOf returns a span's mean stress.
func (t *Track) stressOf(s span) float64 {
	from, to := s.frames(len(t.stress))
	sum := 0.0
	for _, v := range t.stress[from:to] {
		sum += float64(v)
	}
	return ratio(sum, float64(to-from))
}

// frames returns the indices of the frames in a span, cut to the n that exist.
func (s span) frames(n int) (from, to int) {
	from = min(max(int(math.Round(s.start/step)), 0), n)
	return from, min(max(int(math.Round(s.end/step)), from), n)
}

// semitones appends the pitch of a span's voiced frames, in semitones above 1 Hz.
func (t *Track) semitones(to []float64, s span) []float64 {
	from, end := s.frames(len(t.hz))
	for _, hz := range t.hz[from:end] {
		if hz > 0 {
			to = append(to, 12*math.Log2(float64(hz)))
		}
	}
	return to
}

// peak returns the level of a span's loudest frame.
func (t *Track) peak(s span) float64 {
	from, to := s.frames(len(t.hz))
	if from == to {
		return silent
	}
	return float64(slices.Max(t.level[from:to]))
}

// contour returns the pitch inside the speech, which leaves out hum and other voices in the pauses.
func (t *Track) contour(events []event) result.Contour {
	hz := make([]float32, len(t.hz))
	for _, e := range events {
		for i, to := e.frames(len(hz)); i < to; i++ {
			hz[i] = float32(math.Round(float64(t.hz[i])*10) / 10)
		}
	}
	return result.Contour{Step: step, Hz: hz}
}
