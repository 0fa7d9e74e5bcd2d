package file

import "bytes"

// MP3 and raw AAC are bare streams. They have no header but that of each frame, which says where the next one starts.

// A frameHeader describes one frame of a bare stream.
type frameHeader struct {
	streamFormat
	size, frames int64
}

// streamFormat is what all the frames of one stream have in common.
type streamFormat struct {
	// layer is that of MPEG audio, or 0 for AAC.
	layer          int
	rate, channels int
}

// frameAt returns the header at an offset. Its size is 0 if there is none.
func frameAt(file source, at int64) frameHeader {
	head := file.view(at, adtsHeaderBytes)
	switch {
	case len(head) < adtsHeaderBytes || head[0] != 0xFF || head[1]&0xE0 != 0xE0:
		return frameHeader{}
	case head[1]&0xF6 == 0xF0:
		return adtsHeader(head)
	}
	return mp3Header(file, at)
}

// startsStream reports whether frames that agree follow each other from an offset. One header could be chance.
func startsStream(file source, at int64) bool {
	const enough = 4
	first := frameAt(file, at)
	for i := range enough {
		h := frameAt(file, at)
		if h.size == 0 || h.streamFormat != first.streamFormat {
			// Two frames will do if nothing but a tag is left.
			return i > 1 && afterTags(file, at) >= file.size
		}
		at += h.size
	}
	// Samples of a steady value near -1 look like frames too. They repeat themselves, as no header does.
	head := file.view(at-first.size, 8)
	return len(head) < 8 || !bytes.Equal(head[:4], head[4:])
}

// findStream returns the first offset, from one on, where a stream starts. It is the file's size if none does.
func findStream(file source, at int64) int64 {
	return file.find(at, "\xFF", func(at int64) bool { return startsStream(file, at) })
}

// bareStream returns the opener for a file that has a bare stream near its start, or nil.
func bareStream(file source) opener {
	// This is more than the largest frame, and than the padding that taggers leave.
	const near = 1 << 16
	if findStream(file.part(0, 2*near), 0) >= min(near, file.size) {
		return nil
	}
	return openStream
}

// openStreams lists the sound of a source that holds nothing but bare streams.
func openStreams(file source) (all []clip, err error) {
	for file.size > 0 && len(all) <= maxClips && bareStream(file) != nil {
		clips, end, err := openStream(file)
		if err != nil {
			return nil, err
		}
		all, file = append(all, clips...), file.from(afterTags(file, end))
	}
	return all, nil
}

// openStream lists frames until the format changes or another file starts.
func openStream(file source) ([]clip, int64, error) {
	at := findStream(file, 0)
	first := frameAt(file, at)
	c, err := streamCodec(first.streamFormat)
	if err != nil {
		return nil, 0, err
	}
	t := &track{codec: c, file: file}
	info, hasInfo := mp3InfoAt(file, at, first)
	t.noStart = !hasInfo && !isPadding(file.part(0, at))
	if hasInfo {
		at += first.size
	}
	for at < file.size && !t.full() {
		h := frameAt(file, at)
		_, startsNext := mp3InfoAt(file, at, h)
		ours := h.size > 0 && h.streamFormat == first.streamFormat
		if ours && at+h.size > file.size {
			t.cutOff, at = true, file.size
			break
		}
		if ours && !startsNext {
			t.add(at, h.size, h.frames)
			at += h.size
			continue
		}
		if startsNext || startsFile(file, at) {
			break
		}
		next := findStream(file, at)
		passJunk(t, file.part(at, next-at), next == file.size, info.frames)
		at = next
	}
	return []clip{info.clip(t)}, at, nil
}

// passJunk accounts for bytes of a stream that are no frames. promised is the stream's length, or 0 if it is not known.
func passJunk(t *track, junk source, last bool, promised int64) {
	// Programs leave a little padding or a private tag after the last frame.
	const maxTrailer = 512
	if promised > 0 && t.frames >= promised || last && promised == 0 && junk.size <= maxTrailer {
		return
	}
	t.distrust()
	t.skip(missing, t.framesIn(junk.size))
}

func streamCodec(format streamFormat) (codec, error) {
	if format.layer == 0 {
		return newADTS(format.rate, format.channels)
	}
	return newMP3(format.rate, format.channels), nil
}

// isPadding reports whether a short source is all zeros.
func isPadding(file source) bool {
	return len(bytes.TrimLeft(file.view(0, int(file.size)), "\x00")) == 0
}
