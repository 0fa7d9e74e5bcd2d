package file

import (
	"bytes"
	"math"
	"slices"

	"github.com/at-wat/ebml-go"
)

// The IDs of Matroska's elements, from RFC 9559. WebM is a subset of Matroska.
const (
	idEBML, idSegment, idInfo, idTracks, idCluster = 0x1A45DFA3, 0x18538067, 0x1549A966, 0x1654AE6B, 0x1F43B675
	idTimestampScale, idTimestamp                  = 0x2AD7B1, 0xE7
	idSimpleBlock, idBlockGroup, idBlock           = 0xA3, 0xA0, 0xA1
	idDiscardPadding                               = 0x75A2
	idTrackEntry, idTrackNumber, idTrackType       = 0xAE, 0xD7, 0x83
	idFlagDefault, idCodecID, idCodecPrivate       = 0x88, 0x86, 0x63A2
	idCodecDelay, idContentEncodings               = 0x56AA, 0x6D80
	idAudio, idRate, idChannels, idBitDepth        = 0xE1, 0xB5, 0x9F, 0x6264
)

// passedOver are the other elements of a segment, a cluster or a group of blocks. Any ID not named here is damage.
var passedOver = []uint32{
	0x114D9B74, 0x1C53BB6B, 0x1941A469, 0x1043A770, 0x1254C367, 0xEC, 0xBF, 0xA7, 0xAB, 0x5854,
	0x9B, 0xFB, 0xFA, 0xA4, 0x75A1,
}

// A webmReader lists the packets of one track. It reads the file as one flat list of elements, which needs no sizes for
// the segment and its clusters, and can start again after damage as ebml-go's own reader cannot.
type webmReader struct {
	*track
	number uint64
	// packetFrames returns the length of a packet of compressed sound.
	packetFrames func(head []byte) int64
	// delay and padding are the frames that the encoder added at each end.
	delay, padding int64
	// tick is the unit of timestamps in seconds, and clusterTime is the time that blocks count from.
	tick        float64
	clusterTime int64
	// due is the time at which the next block should start, in frames. It is negative while that is not known.
	due int64
	// late is the index of the last packet that is missing by the timestamps alone, or 0.
	late int
	// segmentEnd is where the file should end, if it says.
	segmentEnd int64
	// interrupted says that there was damage, which may have taken bytes out of the file.
	interrupted bool
	// junk counts the bytes since the last block that could not be read.
	junk int64
	// adrift says that a cluster's time may have been lost, so that the blocks' times are wrong until the next cluster.
	adrift bool
}

func openWebM(file source) ([]clip, int64, error) {
	r := webmReader{track: &track{file: file}, tick: 1e-3, due: -1}
	header := elementAt(file, 0)
	at := max(header.end(), 1)
	for at < file.size && (r.number == 0 || !r.full()) {
		e := elementAt(file, at)
		switch {
		case e.id == idSegment:
			r.segmentEnd, at = e.end(), e.body
		case e.id == idCluster || e.id == idBlockGroup:
			at = e.body
		case isWebMLeaf(e) && e.end() <= file.size:
			err := r.read(e)
			if err != nil {
				return nil, 0, err
			}
			at = e.end()
		case r.number == 0:
			return nil, 0, damaged("WebM")
		case startsFile(file, at):
			return r.clips(), at, nil
		default:
			at = r.passDamage(at, e)
		}
	}
	if r.number == 0 {
		return nil, 0, damaged("WebM")
	}
	r.cutOff = r.cutOff || r.segmentEnd > file.size && !r.pastSound() && !r.interrupted
	return r.clips(), at, nil
}

func isWebMLeaf(e element) bool {
	switch e.id {
	case idTimestamp, idDiscardPadding:
		return e.size >= 0 && e.size <= 8
	case idInfo, idTracks, idSimpleBlock, idBlock:
		return e.size >= 4
	}
	return e.size >= 0 && slices.Contains(passedOver, e.id)
}

// pastSound reports whether the encoder's last packet has been seen.
func (r *webmReader) pastSound() bool { return r.padding > 0 }

func (r *webmReader) clips() []clip {
	if r.junk > 0 {
		r.skip(missing, r.framesIn(r.junk))
	}
	if r.pastSound() && r.junk == 0 {
		return []clip{{r.track, r.delay, r.frames - r.padding}}
	}
	return []clip{{r.track, r.delay, toTheEnd}}
}

// passDamage returns where the elements start again, after a spoilt one at an offset.
func (r *webmReader) passDamage(at int64, spoilt element) int64 {
	next := at + 1
	for next < r.file.size && r.file.failure == nil && !r.resumes(next) {
		next++
	}
	switch last := next == r.file.size; {
	case last && (r.pastSound() || at == r.segmentEnd):
		// This is an index or a tag, or lies outside the file.
	case last && (isWebMLeaf(spoilt) || next-at < maxElementHeader):
		r.cutOff = true
	default:
		r.distrust()
		r.junk, r.adrift, r.interrupted = r.junk+next-at, true, true
	}
	return next
}

// resumes reports whether another file, or several elements of a cluster in a row, start at an offset.
func (r *webmReader) resumes(at int64) bool {
	const enough, maxTracks = 4, 16
	for i := range enough {
		e := elementAt(r.file, at)
		switch {
		case e.id == idCluster || e.id == idEBML:
			return true
		case e.id == idBlockGroup:
			at = e.body
			continue
		case e.id == idSimpleBlock || e.id == idBlock:
			track := r.file.view(e.body, 1)
			if len(track) == 0 || track[0]^0x80 > maxTracks {
				return false
			}
		case i == 0:
			return false
		}
		if !isWebMLeaf(e) {
			return i > 1 && at == r.file.size
		}
		at = e.end()
	}
	return true
}

func (r *webmReader) read(e element) error {
	body := r.file.part(e.body, e.size)
	switch {
	case e.id == idInfo:
		r.tick = float64(fieldsOf(body).number(idTimestampScale, 1e6)) / 1e9
	case e.id == idTracks && r.number == 0:
		return r.chooseTrack(fieldsOf(body)[idTrackEntry])
	case e.id == idTimestamp:
		if r.adrift && r.junk == 0 {
			r.due = -1
		}
		r.clusterTime, r.adrift = int64(bigEndian(body.view(0, 8))), false
	case e.id == idDiscardPadding:
		r.padding = r.nanoseconds(bigEndian(body.view(0, 8)))
	case (e.id == idSimpleBlock || e.id == idBlock) && r.number != 0:
		r.addBlock(e)
	}
	return nil
}

// nanoseconds returns an encoder's delay or padding in frames. Either is far under a second.
func (r *webmReader) nanoseconds(n uint64) int64 {
	if n > 1e9 {
		return 0
	}
	return int64(math.Round(float64(n) * float64(r.rate) / 1e9))
}

func (r *webmReader) addBlock(e element) {
	const laced = 6
	head := r.file.view(e.body, int(min(e.size, 11)))
	number, n := varint(head)
	if n == 0 || len(head) < n+3 || number-1<<(7*n) != r.number {
		return
	}
	ticks := r.clusterTime + int64(int16(big.Uint16(head[n:])))
	start := int64(min(max(float64(ticks)*r.tick, 0), 1e9) * float64(r.rate))
	sizes := []int64{e.size - int64(n+3)}
	if head[n+2]&laced != 0 {
		sizes = laceSizes(r.file.view(e.body, int(min(e.size, maxPacketBytes))))
	}
	if len(sizes) == 0 || e.size > maxPacketBytes {
		r.junk += e.size
		return
	}
	r.fillGap(start)
	at, before := e.end(), r.frames
	for _, size := range sizes {
		at -= size
	}
	for _, size := range sizes {
		if r.frameBytes > 0 {
			r.addPCM(at, size)
		} else if size > 0 {
			r.add(at, size, r.packetFrames(r.file.view(at, int(min(size, 2)))))
		}
		at += size
	}
	r.due, r.padding = start+r.frames-before, 0
}

// laceSizes returns the sizes of the packets that end a block, or nil if the block is spoilt.
func laceSizes(data []byte) (sizes []int64) {
	block, err := ebml.UnmarshalBlock(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	for _, packet := range block.Data {
		sizes = append(sizes, int64(len(packet)))
	}
	return sizes
}

// fillGap accounts for any time between the last block and one that starts at a frame.
func (r *webmReader) fillGap(start int64) {
	// A browser's timestamps wander by some hundredths of a second.
	gap, noticeable := start-max(r.due, 0), int64(r.rate/4)
	switch {
	case r.junk > 0:
		// If a cluster's time was lost too, the block seems to come before the last.
		if gap <= 0 {
			gap = r.framesIn(r.junk)
		}
		r.skip(missing, gap)
		r.junk = 0
	case r.due < 0 || len(r.packets) == 0:
	case gap < noticeable:
		r.catchUp(-gap, noticeable)
	case r.packets[len(r.packets)-1].size <= maxQuietBytes:
		r.skip(pause, gap)
	default:
		r.skip(missing, gap)
		r.late = len(r.packets) - 1
	}
}

// catchUp shortens the last gap when a block comes early. A busy computer stamps some blocks late and the next ones
// close together, and has lost nothing.
func (r *webmReader) catchUp(early, noticeable int64) {
	if r.late == 0 {
		return
	}
	gap := &r.packets[r.late]
	left := int64(gap.frames) - min(early, int64(gap.frames))
	if left < noticeable {
		left, r.late = 0, 0
	}
	r.frames += left - int64(gap.frames)
	gap.frames = int32(left)
}
