package file

import (
	"errors"

	aac "github.com/tphakala/go-aac/pcm"

	"clearsay/audio"
)

const (
	// aacFrames is the length of every packet of AAC-LC.
	aacFrames       = 1024
	adtsHeaderBytes = 7
	otherAAC        = "AAC with surround sound or an unusual profile"
)

var aacRates = [...]int{96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350}

// adtsHeader reads the header of a frame of AAC that is in no container, as some phones' recorders save it.
func adtsHeader(head []byte) frameHeader {
	rate, channels, size := int(head[2]>>2&15), int(big.Uint16(head[2:])>>6&7), int64(big.Uint32(head[2:])>>5&0x1FFF)
	if rate >= len(aacRates) || size <= adtsHeaderBytes {
		return frameHeader{}
	}
	return frameHeader{streamFormat{0, aacRates[rate], channels}, size, aacFrames}
}

// newADTS returns the codec for frames that each have a header.
func newADTS(rate, channels int) (codec, error) {
	if channels < 1 || channels > 2 {
		return codec{}, unsupported(otherAAC)
	}
	return aacCodec(aac.NewADTSDecoder(), rate, channels), nil
}

// newAAC returns the codec for packets in a container, given its AudioSpecificConfig.
func newAAC(config []byte) (codec, error) {
	decoder, err := aac.NewRawDecoder(config)
	if err != nil {
		return codec{}, aacError(err)
	}
	rate, channels := decoder.SampleRate(), decoder.Channels()
	return aacCodec(decoder, rate, channels), checkFormat(rate, channels)
}

func aacCodec(decoder *aac.FrameDecoder, rate, channels int) codec {
	var pcm []byte
	var out []float32
	decode := func(packet []byte) (_ []float32, err error) {
		pcm, _, err = decoder.DecodeFrame(pcm[:0], packet)
		if err != nil {
			return nil, aacError(err)
		}
		out = out[:0]
		for i := 0; i < len(pcm); i += 2 {
			out = append(out, float32(int16(little.Uint16(pcm[i:])))/audio.FullScale16)
		}
		return out, nil
	}
	return codec{name: "AAC", rate: rate, channels: channels, decode: decode}
}

func aacError(err error) error {
	switch {
	case errors.Is(err, aac.ErrUnsupportedSBR):
		return unsupported("HE-AAC")
	case errors.Is(err, aac.ErrUnsupported):
		return unsupported(otherAAC)
	}
	return damaged("AAC")
}
