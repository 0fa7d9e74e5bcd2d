package fingerprint

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/dsp/window"

	"clearsay/audio"
)

const (
	// A frame lasts 64 ms, and one starts every 8 ms. They overlap so much that it hardly matters where they fall.
	width, hop = 1024, 128
	// lag is the number of hops over which the change in the spectrum is taken.
	lag = 4
	// The bands lie where every codec and telephone line keeps the harmonics of a voice. The limits are in hertz.
	bands, lowest, highest = 33, 150.0, 3400.0
	// firmBits of each frame are marked as firm. A difference counts by its bands' power, raised to faintness.
	firmBits, faintness = 12, 0.25

	// loudShare is the least power of a loud frame, as a share of the recording's level: 18 dB under it.
	loudShare = 1.0 / 64
	// levelRank says which of the loudest frames gives that level, so that one knock does not.
	levelRank = 24
	// minFrames is about a syllable. Less sound cannot be told from other sound.
	minFrames = 20
	// maxFrames is eight seconds of speech, not counting pauses.
	maxFrames = 1024
)

// Of returns the fingerprint of a recording, or nil if it has next to no sound.
func Of(samples audio.Samples) Print {
	loud := loudFrames(samples)
	if len(loud) < minFrames {
		return nil
	}
	// The middle is kept, because recordings of one task may all open with the same question.
	first := max(len(loud)-maxFrames, 0) / 2
	o := outline{loud: len(loud)}
	spectra := newSpectra(samples)
	for _, at := range loud[first:min(first+maxFrames, len(loud))] {
		o.frames = append(o.frames, newFrame(at, spectra.levels(at-lag), spectra.levels(at)))
	}
	return o.pack()
}

// newFrame takes a frame's bits from the levels of its bands, and their levels a moment before. A codec's noise turns
// a bit over when the difference is small or the bands are faint, so the other bits are marked as firm.
func newFrame(at int, before, now [bands]float64) frame {
	f := frame{at: int32(at)}
	var margins [bands - 1]float64
	for b := range margins {
		difference := now[b] - before[b] - (now[b+1] - before[b+1])
		if difference > 0 {
			f.bits |= 1 << b
		}
		margins[b] = math.Abs(difference) * math.Exp(faintness*min(now[b], before[b], now[b+1], before[b+1]))
	}
	ranked := margins
	slices.Sort(ranked[:])
	for b, margin := range margins {
		if margin >= ranked[len(ranked)-firmBits] {
			f.firm |= 1 << b
		}
	}
	return f
}

// loudFrames returns the hops on which a loud frame is centred.
func loudFrames(samples audio.Samples) (loud []int) {
	// The power is taken between about 300 and 1,500 Hz, because rumble and hiss do not survive every codec.
	const lowPass, highPass = 0.45, 0.11
	const reach = 4 // in hops, on either side
	power := make([]float64, len(samples)/hop)
	var smooth, rumble, residue float64
	for at := range power {
		var sum float64
		for _, v := range samples[at*hop : (at+1)*hop] {
			smooth += lowPass * (float64(v) - smooth)
			rumble += highPass * (smooth - rumble)
			residue += highPass * (smooth - rumble - residue)
			sum += (smooth - rumble - residue) * (smooth - rumble - residue)
		}
		for near := max(at-reach+1, 0); near < min(at+reach+1, len(power)); near++ {
			power[near] += sum
		}
	}
	if len(power) < levelRank {
		return nil
	}
	// This is the power of sound that is too faint for 16 bits.
	const nothing = 1e-9
	level := slices.Sorted(slices.Values(power))[len(power)-levelRank]
	for at, p := range power {
		if p > max(level*loudShare, nothing) {
			loud = append(loud, at)
		}
	}
	return loud
}

// spectra measures the bands of a recording's frames, and remembers the last few.
type spectra struct {
	samples audio.Samples
	fft     *fourier.FFT
	hann    []float64
	// edges are the first bin of each band, and the end of the last.
	edges    [bands + 1]int
	windowed []float64
	bins     []complex128
	recent   map[int][bands]float64
}

func newSpectra(samples audio.Samples) *spectra {
	s := &spectra{
		samples: samples, fft: fourier.NewFFT(width), hann: window.Hann(slices.Repeat([]float64{1}, width)),
		windowed: make([]float64, width), recent: map[int][bands]float64{},
	}
	for b := range s.edges {
		hertz := lowest * math.Pow(highest/lowest, float64(b)/bands)
		s.edges[b] = int(math.Round(hertz * width / audio.Rate))
	}
	return s
}

// levels returns the logarithm of the power in each band of the frame that is centred on a hop.
func (s *spectra) levels(at int) [bands]float64 {
	levels, known := s.recent[at]
	if known {
		return levels
	}
	clear(s.windowed)
	start := at*hop - width/2
	for i := max(-start, 0); i < min(width, len(s.samples)-start); i++ {
		s.windowed[i] = float64(s.samples[start+i]) * s.hann[i]
	}
	s.bins = s.fft.Coefficients(s.bins, s.windowed)
	for b := range levels {
		power := math.SmallestNonzeroFloat32
		for _, v := range s.bins[s.edges[b]:s.edges[b+1]] {
			power += real(v)*real(v) + imag(v)*imag(v)
		}
		levels[b] = math.Log(power)
	}
	s.recent[at] = levels
	delete(s.recent, at-lag-1)
	return levels
}
