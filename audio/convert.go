package audio

import (
	"math"
	"slices"
)

const (
	// memory is the weight that a quarter second keeps in the channels' statistics, each quarter second after.
	memory = 0.95
	// loudest bounds samples, 100 dB over full scale: some programs write floats on the scale of 16-bit integers.
	loudest = 1e5
)

// Converter makes Samples of a stream with any channels and rate. A plain mean of the channels would cancel one that
// is wired backwards and add the hiss of a dead one, so each is turned to agree with the strongest, and weighted by its
// strength. Values that are not numbers become silence.
type Converter struct {
	resampler *Resampler
	channels  int
	block     []float32 // interleaved frames that wait for a quarter second to fill
	power     []float64
	product   []float64 // channels × channels: the covariance of each pair
	sign      []float64
	weights   []float32
}

// NewConverter returns a Converter for at least one channel at a rate of some thousands.
func NewConverter(channels, rate int) *Converter {
	return &Converter{
		resampler: NewResampler(rate),
		channels:  channels,
		block:     make([]float32, 0, rate/4*channels),
		power:     make([]float64, channels),
		product:   make([]float64, channels*channels),
		sign:      slices.Repeat([]float64{1}, channels),
		weights:   make([]float32, channels),
	}
}

// Append takes the next interleaved frames, and appends to out the samples that they complete.
func (m *Converter) Append(out Samples, frames []float32) Samples {
	for _, v := range frames {
		if !(v >= -loudest && v <= loudest) {
			v = 0
		}
		m.block = append(m.block, v)
		if len(m.block) == cap(m.block) {
			out = m.mix(out)
		}
	}
	return out
}

// Flush ends the stream, and appends the rest of it to out.
func (m *Converter) Flush(out Samples) Samples {
	return m.resampler.Flush(m.mix(out))
}

func (m *Converter) mix(out Samples) Samples {
	n := len(m.block) / m.channels
	if m.channels > 1 && n > 0 {
		m.weigh(n)
		for i := range n {
			var sum float32
			for c, w := range m.weights {
				sum += w * m.block[i*m.channels+c]
			}
			m.block[i] = sum
		}
	}
	out = m.resampler.Append(out, m.block[:n])
	m.block = m.block[:0]
	return out
}

func (m *Converter) weigh(n int) {
	strongest, total := 0, 0.0
	for c := range m.channels {
		m.power[c] = memory*m.power[c] + m.covariance(c, c, n)
		total += m.power[c]
		if m.power[c] > m.power[strongest] {
			strongest = c
		}
		for d := range c {
			p := memory*m.product[c*m.channels+d] + m.covariance(c, d, n)
			m.product[c*m.channels+d], m.product[d*m.channels+c] = p, p
		}
	}
	for c := range m.channels {
		joint := math.Sqrt(m.power[c] * m.power[strongest])
		if p := m.product[c*m.channels+strongest]; math.Abs(p) > joint/2 {
			m.sign[c] = m.sign[strongest] * math.Copysign(1, p)
		}
		m.weights[c] = 1 / float32(m.channels)
		if total > 0 {
			m.weights[c] = float32(m.sign[c] * joint / total)
		}
	}
}

func (m *Converter) covariance(c, d, n int) float64 {
	var x, y, xy float64
	for i := 0; i < n*m.channels; i += m.channels {
		a, b := float64(m.block[i+c]), float64(m.block[i+d])
		x, y, xy = x+a, y+b, xy+a*b
	}
	if cov := xy - x*y/float64(n); c != d || cov > 0 {
		return cov
	}
	return 0
}
