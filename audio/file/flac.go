package file

import (
	"bytes"
	"io"
	"math/bits"

	"github.com/mewkiz/flac/frame"
)

// flacInfo is the STREAMINFO block of RFC 9639. frames is 0 if the encoder did not know the length.
type flacInfo struct {
	blockFrames, frames  int64
	rate, channels, bits int
}

// flacHeader is the header of a frame. Its size is 0 if there is none.
type flacHeader struct {
	size int
	// first is the number of the frame's first sample in the stream.
	first, frames int64
	layout        frame.Channels
}

const maxFLACHeader = 16

func openFLAC(file source) ([]clip, int64, error) {
	info, at, err := readFLACMetadata(file)
	if err != nil {
		return nil, 0, err
	}
	t := &track{codec: newFLAC(info), file: file}
	// A frame does not say how large it is, so it reaches to the next header. Sound can look like a header by chance, so
	// one counts only if it goes on from the frame before, or if the next goes on from it.
	next := func(from int64) (at int64, h flacHeader) {
		at = file.find(from, "\xFF", func(at int64) bool {
			h = info.header(file.view(at, maxFLACHeader))
			return h.size > 0
		})
		return at, h
	}
	end := file.find(at, "fLaC", func(at int64) bool { return file.has(at+5, "\x00\x00\x22") })
	file = file.part(0, end)
	// expected is the number of the sample that is due. A stream that was cut from a longer one does not start at 0.
	expected := info.header(file.view(at, maxFLACHeader)).first
	var open flacHeader
	openAt := at
	finish := func(at int64) {
		if open.size > 0 {
			t.add(openAt, min(at-openAt, maxPacketBytes), open.frames)
		}
	}
	for at, h := next(at); at < end && !t.full(); {
		followingAt, following := next(at + 1)
		confirmed := followingAt < end && following.first == h.first+h.frames || h.first+h.frames == info.frames
		if h.first == expected || confirmed {
			finish(at)
			if h.first > expected {
				t.skip(missing, h.first-expected)
			}
			open, openAt, expected = h, at, h.first+h.frames
		}
		at, h = followingAt, following
	}
	// The last frame tells whether the file was cut off, and where a tag or another file starts.
	_, size := info.decode(nil, file.view(openAt, maxPacketBytes))
	if size > 0 {
		finish(openAt + int64(size))
		end = openAt + int64(size)
	}
	t.cutOff = size == 0
	// The length in the header counts from the start of the stream that this one was cut from.
	t.expect(info.frames - (expected - t.frames))
	return t.all(), end, nil
}

// readFLACMetadata returns the stream's description, and the offset of its first frame.
func readFLACMetadata(file source) (info flacInfo, at int64, err error) {
	const infoAt, infoBytes, isLast = 8, 34, 0x80
	block := file.view(infoAt, infoBytes)
	if len(block) < infoBytes {
		return info, 0, damaged("FLAC")
	}
	packed := big.Uint64(block[10:])
	info = flacInfo{
		blockFrames: int64(big.Uint16(block[2:])), frames: int64(packed & (1<<36 - 1)),
		rate: int(packed >> 44), channels: int(packed>>41&7) + 1, bits: int(packed>>36&31) + 1,
	}
	if info.bits > 24 {
		return info, 0, unsupported("32-bit FLAC")
	}
	for at = 4; ; {
		head := file.view(at, 4)
		if len(head) < 4 {
			return info, 0, damaged("FLAC")
		}
		// A spoilt block ends the metadata. The frames are then found by their headers.
		size := int64(big.Uint32(head) & 0xFFFFFF)
		if head[0] == 0xFF || at+4+size > file.size {
			break
		}
		at += 4 + size
		if head[0]&isLast != 0 {
			break
		}
	}
	return info, at, checkFormat(info.rate, info.channels)
}

// header reads the header that some bytes start with, by section 9.1 of the RFC.
func (info flacInfo) header(data []byte) flacHeader {
	if len(data) < 6 || data[0] != 0xFF || data[1]&0xFE != 0xF8 {
		return flacHeader{}
	}
	var head [maxFLACHeader]byte
	copy(head[:], data)
	lengthCode, rateCode, h := head[2]>>4, head[2]&15, flacHeader{layout: frame.Channels(head[3] >> 4)}
	depth := [8]int{info.bits, 8, 12, 0, 16, 20, 24, 32}[head[3]>>1&7]
	// The frame's number is coded as UTF-8 codes a character.
	ones := bits.LeadingZeros8(^head[4])
	if lengthCode == 0 || ones == 1 || ones == 8 || depth != info.bits ||
		h.layout > frame.ChannelsMidSide || h.layout.Count() != info.channels {
		return flacHeader{}
	}
	h.first, h.size = int64(head[4]&(0x7F>>ones)), 4+max(ones, 1)
	for _, b := range head[5:h.size] {
		h.first = h.first<<6 | int64(b&0x3F)
	}
	if head[1]&1 == 0 {
		h.first *= info.blockFrames
	}
	switch {
	case lengthCode == 1:
		h.frames = 192
	case lengthCode <= 5:
		h.frames = 144 << lengthCode
	case lengthCode == 6:
		h.frames, h.size = int64(head[h.size])+1, h.size+1
	case lengthCode == 7:
		h.frames, h.size = int64(big.Uint16(head[h.size:]))+1, h.size+2
	default:
		h.frames = 1 << lengthCode
	}
	// An unusual rate takes one or two more bytes, and the checksum one.
	h.size += [16]int{12: 1, 13: 2, 14: 2}[rateCode] + 1
	if h.size > len(data) || flacHeaderCRC.update(0, head[:h.size]) != 0 {
		return flacHeader{}
	}
	return h
}

func newFLAC(info flacInfo) codec {
	var out []float32
	decode := func(packet []byte) ([]float32, error) {
		out, _ = info.decode(out[:0], packet)
		return out, nil
	}
	return codec{name: "FLAC", rate: info.rate, channels: info.channels, decode: decode}
}

// plainFLACHeader is a valid header that leaves the rate to the stream. The library reads this one in place of each
// frame's own, because it logs a line for every header that names a rate of 24 or 176.4 kHz.
var plainFLACHeader = func() []byte {
	head := []byte{0xFF, 0xF8, 0x10, 0x00, 0x00}
	return append(head, byte(flacHeaderCRC.update(0, head)>>24))
}()

// decode appends the samples of the frame that some bytes start with, and returns the frame's size. If the frame is
// spoilt, it appends nothing and the size is 0.
func (info flacInfo) decode(out []float32, data []byte) (_ []float32, size int) {
	h := info.header(data)
	body := bytes.NewReader(data[h.size:])
	f, err := frame.New(io.MultiReader(bytes.NewReader(plainFLACHeader), body))
	if h.size == 0 || err != nil {
		return out, 0
	}
	f.BlockSize, f.Channels, f.BitsPerSample = uint16(h.frames), h.layout, uint8(info.bits)
	// The library's checksum covers the wrong header, so its verdict is replaced by the checks below.
	_ = f.Parse()
	size = len(data) - body.Len()
	for _, channel := range f.Subframes {
		if channel == nil || len(channel.Samples) != int(h.frames) {
			return out, 0
		}
	}
	if flacFrameCRC.update(0, data[:size]) != 0 {
		return out, 0
	}
	scale := 1 / float32(int32(1)<<(info.bits-1))
	for i := range h.frames {
		for _, channel := range f.Subframes {
			out = append(out, float32(channel.Samples[i])*scale)
		}
	}
	return out, size
}
