// Package fingerprint recognises a recording after it has been re-encoded, resampled, made louder or softer, or given
// more or less silence at its ends. It follows Haitsma and Kalker 2002, "A highly robust audio fingerprinting system",
// with shorter frames. It compares only loud frames and clear-cut bits, because codecs do not keep the others.
//
// A print holds how the harmonics of one performance rise and fall. So two takes differ even when one speaker says the
// same words, and neither the words nor the voice can be played back from it.
package fingerprint

import (
	"encoding/binary"
	"math"
)

// Print is the fingerprint of a recording, in the form that is stored. It takes about 1 kB for each second of
// speech, and under 10 kB in all.
//
// After a byte for the version comes the number of loud frames in the whole recording, as a varint. Each frame that
// was kept follows: its distance from the one before, as a varint, its 32 bits, and their mask.
type Print []byte

const version = 1

// A frame is one loud moment of a recording.
type frame struct {
	// at counts hops from the start of the recording.
	at int32
	// bits say for each band whether it grew more than the band above it. firm marks the bits that were clear-cut.
	bits, firm uint32
}

// An outline is a Print, unpacked.
type outline struct {
	// loud is the number of loud frames in the recording, of which frames are the middle ones.
	loud   int
	frames []frame
}

func (o outline) pack() Print {
	out := binary.AppendUvarint([]byte{version}, uint64(o.loud))
	var before int32
	for _, f := range o.frames {
		out = binary.AppendUvarint(out, uint64(f.at-before))
		out = binary.LittleEndian.AppendUint64(out, uint64(f.firm)<<32|uint64(f.bits))
		before = f.at
	}
	return out
}

// unpack returns an empty outline for a print that is nil, spoilt or of another version.
func (p Print) unpack() outline {
	if len(p) == 0 || p[0] != version {
		return outline{}
	}
	loud, n := binary.Uvarint(p[1:])
	if n <= 0 || loud > math.MaxInt32 {
		return outline{}
	}
	o := outline{loud: int(loud)}
	var at uint64
	for rest := p[1+n:]; len(rest) > 0; rest = rest[n+8:] {
		var step uint64
		step, n = binary.Uvarint(rest)
		if n <= 0 || len(rest) < n+8 || step > math.MaxInt32-at || len(o.frames) == maxFrames {
			return outline{}
		}
		at += step
		both := binary.LittleEndian.Uint64(rest[n:])
		o.frames = append(o.frames, frame{int32(at), uint32(both), uint32(both >> 32)})
	}
	if len(o.frames) != min(o.loud, maxFrames) {
		return outline{}
	}
	return o
}
