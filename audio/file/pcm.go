package file

import (
	"math"

	"clearsay/audio"
)

// An encoding is a way to write one sample without compression.
type encoding struct {
	number    number
	bytes     int
	bigEndian bool
}

type number int

const (
	signed number = iota
	unsigned
	float
	aLaw
	muLaw
)

// appleEncoding returns the encoding that QuickTime and AIFF-C mean by a name, for a header that gives a sample's bits.
func appleEncoding(name string, bits int) (e encoding, known bool) {
	bytes := (bits + 7) / 8
	e, known = map[string]encoding{
		"NONE": {signed, bytes, true}, "twos": {signed, bytes, true}, "sowt": {signed, bytes, false},
		"in24": {signed, 3, true}, "in32": {signed, 4, true},
		"raw ": {unsigned, 1, true}, //nolint:gocritic // the name has four characters
		"fl32": {float, 4, true}, "FL32": {float, 4, true}, "fl64": {float, 8, true}, "FL64": {float, 8, true},
		"alaw": {aLaw, 1, true}, "ALAW": {aLaw, 1, true}, "ulaw": {muLaw, 1, true}, "ULAW": {muLaw, 1, true},
	}[name]
	return e, known
}

// newPCM returns the codec for uncompressed sound in a file of some format.
func newPCM(format string, e encoding, rate, channels int) (codec, error) {
	if e.bytes < 1 || e.bytes > 8 || e.number == float && e.bytes != 4 && e.bytes != 8 {
		return codec{}, damaged(format)
	}
	var out []float32
	decode := func(packet []byte) ([]float32, error) {
		out = out[:0]
		for ; len(packet) >= e.bytes; packet = packet[e.bytes:] {
			out = append(out, e.sample(packet[:e.bytes]))
		}
		return out, nil
	}
	c := codec{name: format, rate: rate, channels: channels, frameBytes: e.bytes * channels, decode: decode}
	return c, checkFormat(rate, channels)
}

func (e encoding) sample(data []byte) float32 {
	// The sample's bits go to the top of the word, so that full scale is the same for every size.
	var word uint64
	for i, b := range data {
		if e.bigEndian {
			word |= uint64(b) << (56 - 8*i)
		} else {
			word = word>>8 | uint64(b)<<56
		}
	}
	const fullScale = 1 << 63
	switch {
	case e.number == signed:
		return float32(int64(word)) / fullScale
	case e.number == unsigned:
		return float32(int64(word^fullScale)) / fullScale
	case e.number == float && e.bytes == 4:
		return math.Float32frombits(uint32(word >> 32))
	case e.number == float:
		return float32(math.Float64frombits(word))
	}
	return float32(expand(e.number, data[0])) / audio.FullScale16
}

// expand returns the 16-bit value of a byte of A-law or mu-law, by ITU-T G.711.
func expand(law number, b byte) int {
	if law == muLaw {
		b = ^b
		return (1 - 2*int(b>>7)) * ((int(b&15)<<3+132)<<(b>>4&7) - 132)
	}
	b ^= 0x55
	size, segment := int(b&15)<<4+8, b>>4&7
	if segment > 0 {
		size = (size + 256) << (segment - 1)
	}
	return (2*int(b>>7) - 1) * size
}

// appendInt16 appends 16-bit samples to out.
func appendInt16(out []float32, samples []int16) []float32 {
	for _, v := range samples {
		out = append(out, float32(v)/audio.FullScale16)
	}
	return out
}
