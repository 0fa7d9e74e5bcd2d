package file

import (
	"math"

	"github.com/pion/opus"
)

const (
	// opusRate is the rate that Opus counts time in, whatever was recorded.
	opusRate = 48000
	// maxOpusFrames is the length of the longest packet, 120 ms.
	maxOpusFrames = opusRate * 120 / 1000
	// maxQuietBytes is the size of the packets that an encoder sends in place of silence.
	maxQuietBytes = 2
	opusMagic     = "OpusHead"
)

// opusHeader is the identification header of section 5.1 of RFC 7845.
type opusHeader struct {
	channels int
	// preSkip is the encoder's delay in frames, and gain is in 256ths of a decibel.
	preSkip int64
	gain    int16
	// streams is 0 for plain mono or stereo.
	streams int
}

func parseOpusHeader(head []byte) (opusHeader, error) {
	if len(head) < 19 || string(head[:len(opusMagic)]) != opusMagic {
		return opusHeader{}, damaged("Opus")
	}
	h := opusHeader{channels: int(head[9]), preSkip: int64(little.Uint16(head[10:])), gain: int16(little.Uint16(head[16:]))}
	if head[18] != 0 && len(head) > 19 {
		h.streams = int(head[19])
	}
	return h, nil
}

func newOpus(h opusHeader) (codec, error) {
	if h.channels > 2 || h.streams > 1 {
		return codec{}, unsupported("Opus with surround sound")
	}
	if h.channels < 1 {
		return codec{}, damaged("Opus")
	}
	gain := float32(math.Pow(10, float64(h.gain)/256/20))
	// A decoder is large, and a file that is over the limit never needs one.
	var decoder *opus.Decoder
	var buffer []float32
	decode := func(packet []byte) ([]float32, error) {
		if decoder == nil {
			made, err := opus.NewDecoderWithOutput(opusRate, h.channels)
			if err != nil {
				return nil, err
			}
			decoder, buffer = &made, make([]float32, maxOpusFrames*h.channels)
		}
		out := buffer[:int(opusFrames(packet))*h.channels]
		_, err := decoder.DecodeToFloat32(packet, buffer)
		if err != nil && len(packet) > maxQuietBytes {
			return nil, errSpoilt
		}
		if err != nil {
			clear(out)
		}
		for i := range out {
			out[i] *= gain
		}
		return out, nil
	}
	return codec{name: "Opus", rate: opusRate, channels: h.channels, decode: decode}, nil
}

// opusFrames returns a packet's length from its first two bytes, by section 3 of RFC 6716.
func opusFrames(packet []byte) int64 {
	if len(packet) == 0 {
		return 0
	}
	config, count := int(packet[0]>>3), [...]int{1, 2, 2, 0}[packet[0]&3]
	if count == 0 && len(packet) > 1 {
		count = int(packet[1] & 0x3F)
	}
	each := 120 << (config & 3)
	if config < 12 {
		each = [...]int{480, 960, 1920, 2880}[config&3]
	} else if config < 16 {
		each = 480 << (config & 1)
	}
	return int64(min(count*each, maxOpusFrames))
}
