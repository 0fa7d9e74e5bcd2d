package chunk

import (
	"math"
	"math/rand/v2"
	"slices"

	"clearsay/audio"
	"clearsay/engine/frame"
)

const (
	// speechLevel is the power that every chunk's speech is scaled to, in decibels below full scale.
	speechLevel = -23
	// ditherPeak puts a hiss 52 dB under the speech, so that digital silence, a codec's and a quiet room's look alike.
	ditherPeak = 3e-4
)

// Decibels returns the mean power of some sound, relative to full scale.
func Decibels(samples audio.Samples) float64 {
	sum := 0.0
	for _, s := range samples {
		sum += float64(s) * float64(s)
	}
	return 10 * math.Log10(sum/float64(max(len(samples), 1))+1e-14)
}

// loudness describes a run of frames, in decibels.
type loudness struct {
	floor, peak float64
	// threshold divides pauses from sound.
	threshold float64
	// speech is the mean power of the frames near the peak.
	speech float64
}

func measure(levels []float64) loudness {
	sorted := slices.Sorted(slices.Values(levels))
	n := len(sorted)
	// The fourth loudest frame, since a click or a key press fills no more than three.
	l := loudness{floor: sorted[n/20], peak: sorted[max(n-4, n/2)]}
	l.threshold = min(max(l.floor+7, l.peak-38), l.peak-8, (l.floor+l.peak)/2+20)
	l.threshold = max(l.threshold, min(l.floor+3, l.peak))
	power, count := 0.0, 0.0
	for _, level := range slices.Backward(sorted) {
		if level < l.peak-20 {
			break
		}
		power += math.Pow(10, min(level, l.peak)/10)
		count++
	}
	l.speech = 10 * math.Log10(power/count)
	return l
}

// steady reports whether the level varies too little for there to be speech, or is below 24-bit resolution.
func (l loudness) steady() bool { return l.peak-l.floor < 4.5 || l.peak < -120 }

// span returns the frames from the first sound up to the last; both are len(levels) if there is none.
func (l loudness) span(levels []float64) (first, last int) {
	last = len(levels)
	for first < last && levels[first] < l.threshold {
		first++
	}
	for last > first && levels[last-1] < l.threshold {
		last--
	}
	return first, last
}

func (c *Cutter) level(from, to int, sound loudness) Chunk {
	chunk := Chunk{
		At:       c.at + frame.Count(from),
		Samples:  make(audio.Samples, (to-from)*frame.Size),
		Levels:   make([]float32, to-from),
		Loudness: sound.speech,
		Contrast: sound.peak - sound.floor,
		Clipped:  clipped(c.raw[from*frame.Size : to*frame.Size]),
	}
	gain := float32(math.Pow(10, (speechLevel-sound.speech)/20))
	dither := rand.NewPCG(1, 1)
	for i, s := range c.filtered[from*frame.Size : to*frame.Size] {
		chunk.Samples[i] = s*gain + float32(int32(dither.Uint64()>>32))*(ditherPeak/math.MaxInt32) //nolint:gosec // the wrap gives the sign
	}
	for i, level := range c.levels[from:to] {
		chunk.Levels[i] = float32(max(level-sound.speech, -50))
	}
	return chunk
}

// clipped returns the share of samples near the top. Resampling and codecs ripple a flat top, hence the wide band.
func clipped(samples audio.Samples) float64 {
	var top float32
	for _, s := range samples {
		top = max(top, s, -s)
	}
	var mean float32
	for _, s := range samples {
		mean += s / float32(len(samples))
	}
	top -= max(mean, -mean)
	count := 0
	for _, s := range samples {
		if max(s-mean, mean-s) > 0.7*top {
			count++
		}
	}
	return float64(count) / float64(len(samples))
}

// highPass is a second-order Butterworth filter at 70 Hz, against offset, rumble and most mains hum.
type highPass struct {
	x1, x2, y1, y2 float64
	started        bool
}

func (f *highPass) appendTo(out, in audio.Samples) audio.Samples {
	const b, a1, a2 = 0.980750, -1.961130, 0.961871
	for _, s := range in {
		x := float64(s)
		if !f.started {
			f.x1, f.x2, f.started = x, x, true
		}
		// The tiny constant keeps a decaying tail out of the slow denormal range.
		y := b*(x-2*f.x1+f.x2) - a1*f.y1 - a2*f.y2 + 1e-20
		f.x1, f.x2, f.y1, f.y2 = x, f.x1, y, f.y1
		out = append(out, float32(y))
	}
	return out
}
