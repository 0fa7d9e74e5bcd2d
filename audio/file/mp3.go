package file

// The tables of ISO/IEC 11172-3 and 13818-3. Bit rates are in kbit/s, by layer.
var (
	mpeg1Rates    = [3]int{44100, 48000, 32000}
	mpeg1BitRates = [4][15]int64{
		2: {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
		3: {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
	}
	mpeg2BitRates = [15]int64{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// mp3Header reads the header of MPEG audio whose sync bits are at an offset.
func mp3Header(file source, at int64) frameHeader {
	const mpeg25, reserved, mpeg1, mono = 0, 1, 3, 3
	head := [4]byte(file.view(at, 4))
	version, layer, bitRate, rate := head[1]>>3&3, 4-int(head[1]>>1&3), head[2]>>4, head[2]>>2&3
	// Nothing records in layer 1, whose sync bits are common in other files.
	known := layer == 3 || layer == 2 && version != mpeg25 && bitRate != 0
	if !known || version == reserved || bitRate == 15 || rate == 3 {
		return frameHeader{}
	}
	h := frameHeader{streamFormat: streamFormat{layer, mpeg1Rates[rate], 2}, frames: maxMP3Frames}
	if head[3]>>6 == mono {
		h.channels = 1
	}
	kilobits := mpeg1BitRates[layer][bitRate]
	if version != mpeg1 {
		h.rate, kilobits = h.rate/2, mpeg2BitRates[bitRate]
	}
	if version == mpeg25 {
		h.rate /= 2
	}
	if layer == 3 {
		h.frames = int64(mp3Frames(h.rate))
	}
	padding := int64(head[2] >> 1 & 1)
	h.size = h.frames*kilobits*125/int64(h.rate) + padding
	if bitRate == 0 {
		h.size = freeFormatSize(file.from(at), head)
	}
	return h
}

// freeFormatSize returns the size of a frame whose header gives no bit rate, which is the distance to the next header.
func freeFormatSize(file source, head [4]byte) int64 {
	const smallest, largest, padded = 48, 2304, 2
	near := file.part(0, largest)
	size := near.find(smallest, string(head[:2]), func(at int64) bool {
		next := near.view(at, 4)
		return len(next) == 4 && next[2]|padded == head[2]|padded && next[3]&0xCF == head[3]&0xCF
	})
	if size < smallest || size == largest {
		return 0
	}
	return size
}

func newMP3(rate, channels int) codec {
	decoder := new(mp3Decoder)
	var out []float32
	// A frame may keep bits in the frames before it. So the first few of a stream that was cut from a longer one are
	// silent, and are no sign of damage.
	const maxWaiting = 10
	waiting := maxWaiting
	decode := func(packet []byte) ([]float32, error) {
		if len(packet) < adtsHeaderBytes {
			return nil, errSpoilt
		}
		pcm := decoder.decode(packet, len(packet)-int(packet[2]>>1&1))
		waiting--
		if len(pcm) > 0 {
			waiting = 0
		} else if waiting >= 0 {
			return silence[:mp3Frames(rate)*channels], nil
		}
		out = appendInt16(out[:0], pcm)
		return out, nil
	}
	return codec{name: "MP3", rate: rate, channels: channels, decode: decode, forget: func() { *decoder = mp3Decoder{} }}
}

// mp3Frames is the length of a frame of layer 3.
func mp3Frames(rate int) int {
	if rate < mpeg1Rates[2] {
		return maxMP3Frames / 2
	}
	return maxMP3Frames
}

// mp3Info is what an encoder says of its stream in a first, silent frame. Its numbers are frames of sound, or 0.
type mp3Info struct {
	frames, delay, padding int64
}

// mp3InfoAt reads the Xing or VBRI header in the frame at an offset, and reports whether there is one.
func mp3InfoAt(file source, at int64, h frameHeader) (info mp3Info, found bool) {
	const vbriAt, enough = 36, 192
	if h.layer != 3 {
		return info, false
	}
	var frame [enough]byte
	copy(frame[:], file.view(at, int(min(h.size, enough))))
	if string(frame[vbriAt:vbriAt+4]) == "VBRI" {
		return info, true
	}
	// The Xing header follows the side information, whose size depends on the version and the channels.
	sideBytes := [2][2]int{{9, 17}, {17, 32}}[h.frames/maxMP3Frames][h.channels-1]
	xing := frame[4+sideBytes:]
	if string(xing[:4]) != "Xing" && string(xing[:4]) != "Info" {
		return info, false
	}
	flags, fields := xing[7], xing[8:]
	if flags&1 != 0 {
		info.frames = int64(big.Uint32(fields)) * h.frames
	}
	for bit, size := range []int{4, 4, 100, 4} {
		if flags>>bit&1 != 0 {
			fields = fields[size:]
		}
	}
	// LAME's own header follows. It leaves out the decoder's delay.
	const gapAt, decoderDelay = 21, 529
	if fields[0] != 0 {
		gap := int64(big.Uint32(fields[gapAt-1:]) & 0xFFFFFF)
		info.delay, info.padding = gap>>12+decoderDelay, max(gap&0xFFF-decoderDelay, 0)
	}
	return info, true
}

// clip returns the track without the encoder's delay and padding, and holds it to the length that was promised.
func (info mp3Info) clip(t *track) clip {
	if t.frames == info.frames {
		return clip{t, info.delay, t.frames - info.padding}
	}
	// What is missing of a damaged stream is shared among its losses, whose lengths were only estimated.
	var lost int64
	for _, p := range t.packets {
		if p.kind == missing {
			lost += int64(p.frames)
		}
	}
	if lost == 0 || t.cutOff || info.frames <= t.frames-lost || info.frames-t.frames > maxGapSeconds*int64(t.rate) {
		t.expect(info.frames)
		return clip{t, info.delay, toTheEnd}
	}
	scale := float64(info.frames-t.frames+lost) / float64(lost)
	for i, p := range t.packets {
		if p.kind == missing {
			t.packets[i].frames = max(int32(scale*float64(p.frames)), 1)
			t.frames += int64(t.packets[i].frames - p.frames)
		}
	}
	return clip{t, info.delay, t.frames - info.padding}
}
