package file

import (
	"math"
	"strings"
)

// openAIFF reads an AIFF or AIFF-C file.
func openAIFF(file source) ([]clip, int64, error) {
	// The sound's chunk opens with an offset and a block size.
	const soundHeader = 8
	var common []byte
	var sound source
	var claimed, end int64
	// The two chunks may come in either order.
	for at := int64(12); common == nil || end == 0; {
		name, size := chunkAt(file, at, big)
		at += chunkHeader
		switch head := file.view(at, soundHeader); {
		case name == "" || len(head) < soundHeader:
			return nil, 0, damaged("AIFF")
		case name == "COMM":
			common = file.bytes(at, int(min(size, 22)))
		case name == "SSND":
			offset := soundHeader + int64(big.Uint32(head))
			var held int64
			held, end = soundExtent(file, at, size, big)
			sound, claimed = file.part(at, held).from(offset), size-offset
		}
		at += size + size%2
	}
	c, err := aiffCodec(common, file.has(8, "AIFC"))
	if err != nil {
		return nil, 0, err
	}
	t := &track{codec: c, file: sound}
	t.addPCM(0, sound.size)
	if !isPlaceholder(claimed) {
		t.expect(claimed / int64(c.frameBytes))
	}
	return t.all(), end, nil
}

// aiffCodec reads a COMM chunk. Only that of AIFF-C names its encoding.
func aiffCodec(common []byte, named bool) (codec, error) {
	if len(common) < 18 || named && (len(common) < 22 || !isName(common[18:])) {
		return codec{}, damaged("AIFF")
	}
	name := "NONE"
	if named {
		name = string(common[18:])
	}
	e, known := appleEncoding(name, int(big.Uint16(common[6:])))
	if !known {
		return codec{}, unsupported("AIFF-C (" + strings.TrimSpace(name) + ")")
	}
	// The rate is a floating-point number of 80 bits.
	const bias, fractionBits = 16383, 63
	rate := math.Ldexp(float64(big.Uint64(common[10:])), int(big.Uint16(common[8:]))-bias-fractionBits)
	return newPCM("AIFF", e, wholeRate(rate), int(big.Uint16(common)))
}

// wholeRate rounds a rate that a header gives as a floating-point number. It is 0 for one that is absurd.
func wholeRate(rate float64) int {
	if rate > 0 && rate < math.MaxInt32 {
		return int(math.Round(rate))
	}
	return 0
}
