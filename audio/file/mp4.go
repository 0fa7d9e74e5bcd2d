package file

import (
	"math"

	"github.com/abema/go-mp4"
)

// A movie is the top of an M4A, MP4, MOV or 3GP file.
type movie struct {
	index     box
	fragments []box
	// end is where the file stops. cutOff says that it stops within a box, and spoiltEnd that no box can be read there.
	end               int64
	cutOff, spoiltEnd bool
}

// readMovie finds the index and the fragments, and looks for the next of either after damage.
func readMovie(file source) (m movie) {
	// Either kind of box opens with a header box of its own.
	resumes := func(at int64) bool {
		return file.has(at, "moof") && file.has(at+8, "mfhd") || file.has(at, "moov") && m.index.name == ""
	}
	var last box
	var searched int64
	for m.end < file.size && len(m.fragments) < maxPackets {
		b := boxAt(file, m.end)
		switch {
		case m.end > 0 && (b.name == "ftyp" || (b.name == "" || b.end > file.size) && startsFile(file, m.end)):
			return m
		case b.name == "" || b.end > file.size && b.name != "mdat" && b.name != "moof":
			// If bytes were taken out of the last box, the next one starts within it.
			next := file.find(max(last.at+8, searched), "moo", resumes)
			if next == file.size {
				m.end, m.spoiltEnd = file.size, file.size-m.end > 8 && last.name != "mfra"
				return m
			}
			m.end, searched = next-4, next+1
			continue
		case b.name == "moov" && m.index.name == "":
			m.index = b
		case b.name == "moof":
			m.fragments = append(m.fragments, b)
		}
		last, m.end, m.cutOff = b, b.end, b.end > file.size
	}
	return m
}

// openMP4 reads the default track of sound, as its edit list plays it.
func openMP4(file source) ([]clip, int64, error) {
	m := readMovie(file)
	if m.index.find("trak").name == "" {
		return nil, 0, broken(NoIndex)
	}
	trak := soundTrack(m.index)
	if trak.name == "" {
		return nil, 0, broken(NoSoundTrack)
	}
	header, media := payload[*mp4.Tkhd](trak.find("tkhd")), payload[*mp4.Mdhd](trak.find("mdia/mdhd"))
	if header == nil || media == nil || media.Timescale == 0 {
		return nil, 0, damaged("M4A")
	}
	t := &mp4Track{track: &track{file: file.part(0, m.end)}, id: header.TrackID, timescale: media.Timescale}
	err := t.chooseCodec(trak.find(sampleTable + "stsd"))
	if err != nil {
		return nil, 0, err
	}
	err = t.addIndexed(trak)
	if err != nil {
		return nil, 0, err
	}
	indexed := t.frames
	t.addFragments(m)
	return t.edited(m.index, trak, indexed), m.end, nil
}

// soundTrack returns the first track of sound that is enabled, or else the first.
func soundTrack(index box) (first box) {
	const handlerAt, enabled = 8, 1
	for trak := range index.children("trak") {
		if !trak.find("mdia/hdlr").body.has(handlerAt, "soun") {
			continue
		}
		header := payload[*mp4.Tkhd](trak.find("tkhd"))
		if header != nil && header.CheckFlag(enabled) {
			return trak
		}
		if first.name == "" {
			first = trak
		}
	}
	return first
}

// edited returns the clips that the track's edit list names. Editors trim a recording by changing only that list.
// indexed is the number of frames that are not in fragments.
func (t *mp4Track) edited(index, trak box, indexed int64) (clips []clip) {
	edits, header := payload[*mp4.Elst](trak.find("edts/elst")), payload[*mp4.Mvhd](index.find("mvhd"))
	if edits == nil || header == nil || header.Timescale == 0 {
		return []clip{{t.track, t.delay, toTheEnd}}
	}
	for i := range min(len(edits.Entries), maxClips+1) {
		length := t.inFrames(float64(edits.GetSegmentDuration(i)), header.Timescale)
		if edits.GetMediaTime(i) < 0 {
			// An empty edit is silence. Before the sound, it only keeps the sound in step with a picture.
			if len(clips) > 0 {
				gap := &track{codec: t.codec}
				gap.skip(pause, length)
				clips = append(clips, gap.all()...)
			}
			continue
		}
		from := max(t.inFrames(float64(edits.GetMediaTime(i)), t.timescale)-t.origin, 0)
		c := clip{t.track, from, from + length}
		// The list is written before any fragments, so it has no length for them.
		if i == len(edits.Entries)-1 && (length == 0 || t.frames > indexed && c.to <= indexed+int64(t.rate/20)) {
			c.to = toTheEnd
		} else if t.frames > indexed {
			t.expect(c.to - int64(t.rate/2))
		}
		clips = append(clips, c)
	}
	if len(clips) == 0 {
		return []clip{{t.track, t.delay, toTheEnd}}
	}
	return clips
}

// inFrames converts a time in units of which a second has timescale.
func (t *mp4Track) inFrames(time float64, timescale uint32) int64 {
	const longest = 1 << 50
	return int64(min(math.Round(time*float64(t.rate)/float64(timescale)), longest))
}
