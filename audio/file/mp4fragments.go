package file

import (
	"cmp"

	"github.com/abema/go-mp4"
)

// addFragments lists the packets that follow in fragments, as browsers and crash-proof recorders write them.
func (t *mp4Track) addFragments(m movie) {
	if len(m.fragments) == 0 {
		return
	}
	f := fragmentReader{mp4Track: t, defaults: map[uint32]*mp4.Trex{}, due: -1}
	for b := range m.index.find("mvex").children("trex") {
		trex := payload[*mp4.Trex](b)
		if trex != nil {
			f.defaults[trex.TrackID] = trex
		}
	}
	for _, fragment := range m.fragments {
		if !f.add(fragment) {
			return
		}
	}
	t.cutOff = m.cutOff
	if !m.cutOff && (m.spoiltEnd || f.interrupted) {
		t.skip(missing, 0)
	}
}

// A fragmentReader lists a track's packets, a fragment at a time.
type fragmentReader struct {
	*mp4Track
	defaults map[uint32]*mp4.Trex
	// sequence is the last fragment's number, and due is the time at which the track's next packet should start.
	sequence uint32
	due      int64
	// interrupted says that a fragment since the last packet was missing or spoilt.
	interrupted bool
	// entries counts the packets of all tracks. There cannot be more than the file has bytes.
	entries int64
}

// add reports whether there is reason to look at more fragments.
func (f *fragmentReader) add(fragment box) bool {
	header := payload[*mp4.Mfhd](fragment.find("mfhd"))
	f.interrupted = f.interrupted || header == nil || header.SequenceNumber > f.sequence+1 && f.due >= 0 ||
		fragment.find("traf").name == ""
	if header != nil {
		f.sequence = header.SequenceNumber
	}
	// Unless it says otherwise, each track's data follows that of the track before.
	at := fragment.at
	for part := range fragment.children("traf") {
		head := payload[*mp4.Tfhd](part.find("tfhd"))
		if head == nil {
			f.interrupted = true
			continue
		}
		if head.CheckFlag(mp4.TfhdBaseDataOffsetPresent) {
			at = int64(min(head.BaseDataOffset, MaxBytes))
		} else if head.CheckFlag(mp4.TfhdDefaultBaseIsMoof) {
			at = fragment.at
		}
		if head.TrackID == f.id {
			f.fillGap(payload[*mp4.Tfdt](part.find("tfdt")))
		}
		var more bool
		at, more = f.addRuns(part, head, at)
		if !more {
			return false
		}
	}
	return true
}

// fillGap accounts for any fragments that were lost before one that starts at a time, which may be nil.
func (f *fragmentReader) fillGap(start *mp4.Tfdt) {
	// Without a time, the length of a loss is not known.
	gap, known := int64(0), start != nil && f.due >= 0
	if start != nil {
		time := int64(min(start.GetBaseMediaDecodeTime(), 1<<50))
		gap = f.inFrames(float64(time-max(f.due, 0)), f.timescale)
		if len(f.packets) == 0 && !f.interrupted {
			f.origin = gap
		}
		f.due = time
	}
	if known && gap > int64(f.rate/4) || f.interrupted && (!known || gap > int64(f.rate/100)) {
		f.skip(missing, gap)
	}
	f.due, f.interrupted = max(f.due, 0), false
}

// addRuns passes over one track's packets in a fragment, lists them if they are ours, and returns where they end.
func (f *fragmentReader) addRuns(part box, head *mp4.Tfhd, base int64) (end int64, more bool) {
	defaults := cmp.Or(f.defaults[head.TrackID], &mp4.Trex{})
	usualSize := cmp.Or(head.DefaultSampleSize, defaults.DefaultSampleSize)
	usualDuration := cmp.Or(head.DefaultSampleDuration, defaults.DefaultSampleDuration)
	ours, at := head.TrackID == f.id, base
	for b := range part.children("trun") {
		// A run's entries may take no bytes at all, so its count is checked before the library allocates them.
		var run *mp4.Trun
		count := b.body.view(4, 4)
		if len(count) == 4 && int64(big.Uint32(count)) <= min(maxPackets, f.file.size-f.entries) {
			f.entries += int64(big.Uint32(count))
			run = payload[*mp4.Trun](b)
		}
		if run == nil {
			f.interrupted = f.interrupted || ours
			break
		}
		if run.DataOffset != 0 {
			at = base + int64(run.DataOffset)
		}
		start := at
		for i, entry := range run.Entries {
			size, duration := int64(cmp.Or(entry.SampleSize, usualSize)), cmp.Or(entry.SampleDuration, usualDuration)
			if ours && size == 0 {
				f.interrupted = true
				return at, true
			}
			if ours && f.frameBytes == 0 && !f.addSample(at, size, duration, i == len(run.Entries)-1) {
				return at, false
			}
			if ours {
				f.due += int64(duration)
			}
			at += size
		}
		if ours && f.frameBytes > 0 && !f.addSample(start, at-start, 0, false) {
			return at, false
		}
	}
	return at, true
}
