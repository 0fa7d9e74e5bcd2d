package file

import (
	"cmp"
	"math"
	"strings"
)

// chooseTrack takes the default track of sound, or else the first.
func (r *webmReader) chooseTrack(entries []source) error {
	const soundType = 2
	var chosen fields
	for _, entry := range entries {
		f := fieldsOf(entry)
		if f.number(idTrackType, 0) == soundType &&
			(chosen == nil || f.number(idFlagDefault, 1) > chosen.number(idFlagDefault, 1)) {
			chosen = f
		}
	}
	if chosen == nil {
		return broken(NoSoundTrack)
	}
	err := r.chooseCodec(chosen)
	if err != nil {
		return err
	}
	r.number, r.delay = chosen.number(idTrackNumber, 0), cmp.Or(r.delay, r.nanoseconds(chosen.number(idCodecDelay, 0)))
	return nil
}

func (r *webmReader) chooseCodec(entry fields) (err error) {
	name, private := strings.TrimRight(string(entry.bytes(idCodecID)), "\x00"), entry.bytes(idCodecPrivate)
	sound := entry.child(idAudio)
	rate, channels := wholeRate(sound.float(idRate)), int(min(sound.number(idChannels, 1), math.MaxUint16))
	e := encoding{bytes: int(min(sound.number(idBitDepth, 16), 128)+7) / 8, bigEndian: name == "A_PCM/INT/BIG"}
	switch {
	case !isName([]byte(name)) || len(name) > 32:
		return damaged("WebM")
	case entry[idContentEncodings] != nil:
		return unsupported("encrypted or compressed Matroska")
	case name == "A_OPUS":
		head := opusHeader{channels: channels}
		if private != nil {
			head, err = parseOpusHeader(private)
		}
		if err == nil {
			r.codec, err = newOpus(head)
		}
		r.packetFrames, r.delay = opusFrames, head.preSkip
	case name == "A_AAC":
		r.codec, err = newAAC(private)
		r.packetFrames = func([]byte) int64 { return aacFrames }
	case strings.HasPrefix(name, "A_PCM/"):
		if name == "A_PCM/FLOAT/IEEE" {
			e.number = float
		} else if e.bytes == 1 {
			e.number = unsigned
		}
		r.codec, err = newPCM("WebM", e, rate, channels)
	case name == "A_VORBIS":
		return unsupported("WebM (Vorbis)")
	default:
		return unsupported("Matroska (" + strings.TrimPrefix(name, "A_") + ")")
	}
	return err
}
