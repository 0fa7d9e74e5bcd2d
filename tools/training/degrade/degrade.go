// Package degrade puts speech through noise, rooms, microphones and codecs, to train and test the scorer's robustness.
package degrade

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/dsp/fourier"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/chunk"
)

// Noises are recordings of background sound.
type Noises []audio.Samples

// LoadNoises reads the corpora's noise recordings.
func LoadNoises(corpora string) (Noises, error) {
	paths, _ := filepath.Glob(filepath.Join(corpora, "noise", "audio", "*.wav"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no noise/audio/*.wav", corpora)
	}
	noises := make(Noises, len(paths))
	for i, path := range paths {
		var err error
		if noises[i], err = file.Read(path); err != nil {
			return nil, err
		}
	}
	return noises, nil
}

// Draw returns n samples of a recording, or of white to brown noise.
func (all Noises) Draw(n int, rng *rand.Rand) audio.Samples {
	noise := make(audio.Samples, n)
	if i := rng.IntN(len(all) + 2); i < len(all) {
		from := rng.IntN(len(all[i]))
		for t := range noise {
			noise[t] = all[i][(from+t)%len(all[i])]
		}
		return noise
	}
	memory, y := 0.97*math.Sqrt(rng.Float64()), 0.0
	for t := range noise {
		y = memory*y + 0.01*rng.NormFloat64()
		noise[t] = float32(y)
	}
	return noise
}

// Add mixes in noise, so many decibels under the mean power of the speech.
func (all Noises) Add(speech audio.Samples, snr float64, rng *rand.Rand) audio.Samples {
	noise := all.Draw(len(speech), rng)
	noise = Gain(noise, chunk.Decibels(speech)-chunk.Decibels(noise)-snr)
	for t := range noise {
		noise[t] += speech[t]
	}
	return noise
}

// Gain scales sound by so many decibels.
func Gain(samples audio.Samples, decibels float64) audio.Samples {
	out, gain := make(audio.Samples, len(samples)), float32(math.Pow(10, decibels/20))
	for t, s := range samples {
		out[t] = s * gain
	}
	return out
}

// Speed plays sound faster, which raises the voice's pitch and formants as a smaller speaker's are.
func Speed(samples audio.Samples, factor float64) audio.Samples {
	return audio.Resample(samples, 200*int(math.Round(audio.Rate*factor/200)))
}

// Room adds an echo that dies away by 60 dB in rt60 seconds, direct decibels under the direct sound.
func Room(samples audio.Samples, rt60, direct float64, rng *rand.Rand) audio.Samples {
	echo := make(audio.Samples, int(rt60*audio.Rate))
	y := 0.0
	for t := 60; t < len(echo); t++ {
		y = 0.4*y + rng.NormFloat64()
		echo[t] = float32(y * math.Pow(1e-3, float64(t)/float64(len(echo))))
	}
	echo = Gain(echo, -direct-chunk.Decibels(echo)-10*math.Log10(float64(len(echo))))
	echo[0] = 1
	return inSpectrum(samples, len(echo), func(fft *fourier.FFT, bins []complex128) {
		for k, h := range fft.Coefficients(nil, padded(echo, fft.Len())) {
			bins[k] *= h
		}
	})
}

// Microphone keeps the band from low to high hertz, and colours it by up to ripple decibels.
func Microphone(samples audio.Samples, low, high, ripple float64, rng *rand.Rand) audio.Samples {
	a, b := 2*math.Pi*rng.Float64(), 2*math.Pi*rng.Float64()
	return inSpectrum(samples, 1000, func(fft *fourier.FFT, bins []complex128) {
		for k := range bins {
			hz := fft.Freq(k)*audio.Rate + 1
			colour := ripple * (math.Sin(math.Log2(hz)+a) + math.Sin(2.7*math.Log2(hz)+b)) / 2
			bins[k] *= complex(math.Pow(10, colour/20)/(1+math.Pow(low/hz, 4))/(1+math.Pow(hz/high, 50)), 0)
		}
	})
}

func inSpectrum(samples audio.Samples, tail int, change func(*fourier.FFT, []complex128)) audio.Samples {
	fft := fourier.NewFFT(1 << bits.Len(uint(len(samples)+tail))) //nolint:gosec // lengths are not negative
	bins := fft.Coefficients(nil, padded(samples, fft.Len()))
	change(fft, bins)
	out := make(audio.Samples, len(samples))
	for t, y := range fft.Sequence(nil, bins)[:len(out)] {
		out[t] = float32(y / float64(fft.Len()))
	}
	return out
}

func padded(samples audio.Samples, n int) []float64 {
	out := make([]float64, n)
	for t, s := range samples {
		out[t] = float64(s)
	}
	return out
}

// Quantise rounds sound to so many bits.
func Quantise(samples audio.Samples, bits int) audio.Samples {
	out, steps := make(audio.Samples, len(samples)), math.Ldexp(1, bits-1)
	for t, s := range samples {
		out[t] = float32(math.Round(min(max(float64(s), -1), 1)*steps) / steps)
	}
	return out
}

// Opus puts sound through the Opus codec of opus-tools.
func Opus(ctx context.Context, samples audio.Samples, kbits int) (audio.Samples, error) {
	pcm := make([]int16, len(samples))
	for t, s := range Gain(samples, -28-chunk.Decibels(samples)) {
		pcm[t] = int16(min(max(s, -1), 1) * math.MaxInt16)
	}
	data, err := binary.Append(nil, binary.LittleEndian, pcm)
	if err != nil {
		return nil, err
	}
	for _, args := range [][]string{
		{"opusenc", "--quiet", "--comp", "3", "--raw", "--raw-rate", "16000", "--raw-chan", "1", "--bitrate", strconv.Itoa(kbits), "-", "-"},
		{"opusdec", "--quiet", "--no-dither", "--rate", "16000", "-", "-"},
	} {
		command := exec.CommandContext(ctx, args[0], args[1:]...) //nolint:gosec // fixed programs
		command.Stdin = bytes.NewReader(data)
		if data, err = command.Output(); err != nil {
			return nil, fmt.Errorf("%s: %w", args[0], err)
		}
	}
	out := make(audio.Samples, len(samples))
	for t := range min(len(out), len(data)/2) {
		out[t] = float32(int16(binary.LittleEndian.Uint16(data[2*t:]))) / math.MaxInt16 //nolint:gosec // the bytes are signed
	}
	return out, nil
}

// Random applies a random mix of everything but Speed, keeping the timing.
func (all Noises) Random(ctx context.Context, samples audio.Samples, rng *rand.Rand) (audio.Samples, error) {
	between := func(low, high float64) float64 { return low + (high-low)*rng.Float64() }
	if rng.Float64() < 0.4 {
		samples = Room(samples, between(0.15, 0.8), between(-2, 14), rng)
	}
	if rng.Float64() < 0.6 {
		samples = all.Add(samples, between(8, 30), rng)
	}
	if rng.Float64() < 0.65 {
		high := []float64{3400, 3800, 6500, 9000, 9000, 9000}[rng.IntN(6)]
		samples = Microphone(samples, between(40, 330), high, between(0, 8), rng)
	}
	if rng.Float64() < 0.1 {
		// Clipping and coarse steps, as from a hot 8-bit recording.
		samples = Quantise(Gain(samples, -between(0, 8)-20*math.Log10(float64(slices.Max(samples))+1e-9)+6), 8)
	}
	if rng.Float64() < 0.5 {
		return Opus(ctx, samples, 14+rng.IntN(20))
	}
	return samples, nil
}

// Tune returns n samples of a random melody, which a recogniser must not take for speech.
func Tune(n int, rng *rand.Rand) audio.Samples {
	out := make(audio.Samples, n)
	harmonics, rolloff, decay := 1+rng.IntN(14), 0.5+1.5*rng.Float64(), 6*rng.Float64()
	for start := 0; start < n; {
		length, hz := int((0.12+0.5*rng.Float64())*audio.Rate), 130*math.Exp2(float64(rng.IntN(34))/12)
		for t := range min(length*9/10, n-start) {
			seconds := float64(t) / audio.Rate
			for h := 1.0; h <= float64(harmonics) && h*hz < 7500; h++ {
				out[start+t] += float32(0.1 * math.Exp(-decay*seconds) * math.Sin(2*math.Pi*h*hz*seconds) / math.Pow(h, rolloff))
			}
		}
		start += length
	}
	return out
}
