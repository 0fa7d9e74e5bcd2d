package file

import (
	"github.com/abema/go-mp4"
)

const sampleTable = "mdia/minf/stbl/"

// An mp4Track lists the packets of a track, which the standard calls samples.
type mp4Track struct {
	*track
	id, timescale uint32
	isOpus        bool
	// delay is the encoder's, for a file with no edit list. origin is the time of the first packet. Both are in frames.
	delay, origin int64
	// usual is the length of the last packet of Opus that was believed.
	usual int64
}

// addSample lists a packet that the tables give a duration, and reports whether there is reason to look for more.
func (t *mp4Track) addSample(at, size int64, duration uint32, last bool) bool {
	if at < 0 || at+size > t.file.size {
		if t.frameBytes > 0 && at >= 0 {
			t.addPCM(at, t.file.size-at)
		}
		t.cutOff = true
		return false
	}
	frames := int64(aacFrames)
	if t.isOpus {
		frames = opusFrames(t.file.view(at, int(min(size, 2))))
	}
	listed := t.inFrames(float64(duration), t.timescale)
	switch {
	case t.frameBytes > 0:
		t.addPCM(at, size)
	case size == 0:
		t.skip(pause, listed)
	case size > maxPacketBytes:
		t.skip(missing, listed)
	case t.isOpus && t.usual > 0 && frames != t.usual && !last && 4*max(frames-listed, listed-frames) > listed:
		// Opus decodes almost any bytes. Damage shows as a length that agrees with neither the last packet nor the table.
		t.distrust()
		t.skip(missing, t.usual)
	default:
		t.add(at, size, frames)
		t.usual = frames
	}
	// Packets that share bytes could make a small file last for hours.
	return !t.full() && t.stored <= t.file.size
}

// addIndexed lists the packets of the track's own tables, which put them in chunks.
func (t *mp4Track) addIndexed(trak box) error {
	sizes := payload[*mp4.Stsz](trak.find(sampleTable + "stsz"))
	runs, times := payload[*mp4.Stsc](trak.find(sampleTable+"stsc")), payload[*mp4.Stts](trak.find(sampleTable+"stts"))
	if sizes == nil || runs == nil {
		return damaged("M4A")
	}
	var durations []mp4.SttsEntry
	if times != nil {
		durations = times.Entries
	}
	var n, timed uint32
	run := runs.Entries
	for chunk, at := range chunkOffsets(trak) {
		for len(run) > 1 && int(run[1].FirstChunk) <= chunk+1 {
			run = run[1:]
		}
		if len(run) == 0 {
			break
		}
		count := min(run[0].SamplesPerChunk, sizes.SampleCount-n)
		// Each frame of uncompressed sound is a sample, and old files give its size as 1.
		if t.frameBytes > 0 && sizes.SampleSize != 0 {
			n += count
			if !t.addSample(at, int64(count)*max(int64(t.frameBytes), int64(sizes.SampleSize)), 0, false) {
				return nil
			}
			continue
		}
		for range count {
			for len(durations) > 1 && n-timed >= durations[0].SampleCount {
				timed, durations = timed+durations[0].SampleCount, durations[1:]
			}
			size, duration := int64(sizes.SampleSize), uint32(0)
			if int(n) < len(sizes.EntrySize) {
				size = int64(sizes.EntrySize[n])
			}
			if len(durations) > 0 {
				duration = durations[0].SampleDelta
			}
			n++
			if !t.addSample(at, size, duration, n == sizes.SampleCount) {
				return nil
			}
			at += size
		}
	}
	if n == 0 && sizes.SampleCount > 0 {
		return damaged("M4A")
	}
	t.cutOff = n < sizes.SampleCount
	return nil
}

func chunkOffsets(trak box) (offsets []int64) {
	wide := payload[*mp4.Co64](trak.find(sampleTable + "co64"))
	if wide != nil {
		for _, at := range wide.ChunkOffset {
			offsets = append(offsets, int64(min(at, MaxBytes)))
		}
	}
	narrow := payload[*mp4.Stco](trak.find(sampleTable + "stco"))
	if narrow != nil {
		for _, at := range narrow.ChunkOffset {
			offsets = append(offsets, int64(at))
		}
	}
	return offsets
}
