// Package mel computes the log-mel spectrogram that Whisper takes (Radford et al. 2023, section 2.2).
package mel

import (
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/dsp/fourier"

	"clearsay/audio"
)

const (
	// Bands is the number of mel bands.
	Bands = 80
	// Hop is the number of samples from one step to the next.
	Hop = 160

	window = 400
	bins   = window/2 + 1
	// leastPower and dynamicRange (in bels below the loudest value) are Whisper's two floors.
	leastPower   = 1e-10
	dynamicRange = 8
)

// filter is a triangle over the bins from first on.
type filter struct {
	first   int
	weights []float64
}

var tables = sync.OnceValues(func() (hann []float64, filters []filter) {
	hann = make([]float64, window)
	for i := range hann {
		hann[i] = 0.5 - 0.5*math.Cos(2*math.Pi*float64(i)/window)
	}
	return hann, filterBank()
})

// filterBank returns triangles of equal area on Slaney's mel scale, which is linear to 1 kHz and logarithmic above.
func filterBank() []filter {
	const kneeHz, kneeMel = 1000.0, 15.0
	logStep := math.Log(6.4) / 27
	topMel := kneeMel + math.Log(audio.Rate/2/kneeHz)/logStep
	edge := func(i int) float64 {
		m := topMel * float64(i) / (Bands + 1)
		if m < kneeMel {
			return m * kneeHz / kneeMel
		}
		return kneeHz * math.Exp((m-kneeMel)*logStep)
	}
	filters := make([]filter, Bands)
	for band := range filters {
		low, centre, high := edge(band), edge(band+1), edge(band+2)
		f := &filters[band]
		for bin := range bins {
			hz := float64(bin) * audio.Rate / window
			if hz <= low {
				f.first = bin + 1
			} else if hz < high {
				f.weights = append(f.weights, min((hz-low)/(centre-low), (high-hz)/(high-centre))*2/(high-low))
			}
		}
	}
	return filters
}

// Spectrogram returns [Bands, steps] values, with step i centred on sample i*Hop. As in Whisper's own input, the
// sound is mirrored before its start and followed by silence.
func Spectrogram(samples audio.Samples, steps int) []float32 {
	if steps == 0 {
		return nil
	}
	hann, filters := tables()
	fft := fourier.NewFFT(window)
	frame, spectrum, power := make([]float64, window), make([]complex128, bins), make([]float64, bins)
	out := slices.Repeat([]float32{float32(math.Log10(leastPower))}, Bands*steps)
	for step := 0; step < steps && step*Hop-window/2 < len(samples); step++ {
		for i := range frame {
			at := step*Hop - window/2 + i
			frame[i] = 0
			at = max(at, -at)
			if at < len(samples) {
				frame[i] = float64(samples[at]) * hann[i]
			}
		}
		for bin, c := range fft.Coefficients(spectrum, frame) {
			power[bin] = real(c)*real(c) + imag(c)*imag(c)
		}
		for band, f := range filters {
			sum := 0.0
			for i, w := range f.weights {
				sum += w * power[f.first+i]
			}
			out[band*steps+step] = float32(math.Log(max(sum, leastPower)) * math.Log10E)
		}
	}
	floor := slices.Max(out) - dynamicRange
	for i, v := range out {
		out[i] = (max(v, floor) + 4) / 4
	}
	return out
}
