package file

import (
	"errors"
	"fmt"
	"math"

	"clearsay/audio"
)

const (
	minRate, maxRate = 4000, 384000
	maxChannels      = 32
	// maxPackets is more than an hour of the shortest packets that a codec has, 2.5 ms.
	maxPackets = 2 << 20
	// maxPacketBytes is more than the largest frame of FLAC.
	maxPacketBytes = 2 << 20
	// maxGapSeconds bounds the silence that stands in for one loss, whose length comes from damaged bytes.
	maxGapSeconds = 60
)

// A codec turns packets into sound.
type codec struct {
	name           string
	rate, channels int
	// frameBytes is the size of one sample of every channel, if the sound is not compressed. Otherwise it is 0.
	frameBytes int
	// decode returns a packet's interleaved samples, which last until the next call.
	decode func(packet []byte) ([]float32, error)
	// forget, if it is not nil, is called when the next packet does not follow the last.
	forget func()
}

// errSpoilt is what a codec makes of a packet that it cannot decode.
var errSpoilt = errors.New("spoilt packet")

func checkFormat(rate, channels int) error {
	if rate < minRate || rate > maxRate || channels < 1 || channels > maxChannels {
		return &BrokenError{Cause: OddHeader, Err: fmt.Errorf("%d channels at %d Hz", channels, rate)}
	}
	return nil
}

// A packet is where some sound lies in a file, which is under 4 GB, and how many frames it lasts.
type packet struct {
	at, size uint32
	frames   int32
	kind     packetKind
}

type packetKind uint8

const (
	// whole is a packet that can be decoded.
	whole packetKind = iota
	// piece is the start of a packet that goes on in the next.
	piece
	// missing is sound that damage took, and pause is silence that the recorder chose not to store.
	missing
	pause
)

// A track is one stream of sound: its codec and its packets.
type track struct {
	codec
	file    source
	packets []packet
	frames  int64
	// stored and storedFrames are the bytes and the length of the packets that are there.
	stored, storedFrames int64
	// noStart and cutOff say that the file lacks an end of the stream.
	noStart, cutOff bool
}

// full reports whether the track is past a limit, so that there is no point in listing more of it.
func (t *track) full() bool {
	return len(t.packets) >= maxPackets || t.frames > (audio.MaxSeconds+maxGapSeconds)*int64(t.rate)
}

func (t *track) put(kind packetKind, at, size, frames int64) {
	t.packets = append(t.packets, packet{uint32(at), uint32(size), int32(frames), kind})
	t.frames += frames
}

// add lists a packet.
func (t *track) add(at, size, frames int64) {
	t.put(whole, at, size, frames)
	t.stored, t.storedFrames = t.stored+size, t.storedFrames+frames
}

// addBlocks lists a run of blocks that all have one size and length, many to a packet. A last, broken block is left out.
func (t *track) addBlocks(at, size int64, blockBytes, blockFrames int) {
	each := int64(blockBytes)
	for blocks := size / each; blocks > 0 && !t.full(); {
		n := min(blocks, max(bufferBytes/each, 1))
		t.add(at, n*each, n*int64(blockFrames))
		at, blocks = at+n*each, blocks-n
	}
}

// addPCM lists a run of uncompressed sound.
func (t *track) addPCM(at, size int64) { t.addBlocks(at, size, t.frameBytes, 1) }

// skip lists frames that are missing, or that are a pause. It lists at least a hundredth of a second.
func (t *track) skip(kind packetKind, frames int64) {
	t.put(kind, 0, 0, min(max(frames, int64(t.rate/100)), maxGapSeconds*int64(t.rate)))
}

// distrust gives up the last packet. Damage is noticed at the next header, and has mostly begun before it.
func (t *track) distrust() {
	if len(t.packets) > 0 {
		t.packets[len(t.packets)-1].kind = missing
	}
}

// framesIn estimates the length of the sound that some bytes held, from the packets so far.
func (t *track) framesIn(bytes int64) int64 {
	return int64(float64(bytes) * float64(t.storedFrames) / float64(max(t.stored, 1)))
}

// expect notes a cut if the track is clearly shorter than its header says. Writers are often out by a few frames.
func (t *track) expect(frames int64) {
	t.cutOff = t.cutOff || frames-t.frames > int64(t.rate/20)
}

// A clip is the frames of a track that are played. The others are an encoder's padding, or were trimmed off by the user.
type clip struct {
	*track
	from, to int64
}

// toTheEnd is the end of a clip that takes all the rest of its track.
const toTheEnd = math.MaxInt64

// all returns the whole track as a file's only clip.
func (t *track) all() []clip { return []clip{{t, 0, toTheEnd}} }

// mishap returns a clip that stands for a part of a file of which nothing could be read.
func mishap() clip {
	t := &track{codec: codec{rate: audio.Rate, channels: 1}}
	t.skip(missing, 0)
	return clip{t, 0, toTheEnd}
}

func (c clip) length() int64 { return max(min(c.to, c.frames)-c.from, 0) }
