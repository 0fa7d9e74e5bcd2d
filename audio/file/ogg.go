package file

import "bytes"

// An oggPage is a page of RFC 3533.
type oggPage struct {
	flags byte
	// position counts the frames up to the end of the last packet that ends on the page.
	position         int64
	serial, sequence uint32
	// lacing has the sizes of the page's segments. A segment of under 255 bytes ends a packet.
	lacing    [255]byte
	segments  int
	body, end int64
}

const (
	oggMagic                        = "OggS"
	oggHeader                       = 27
	oggContinues, oggFirst, oggLast = 1, 2, 4
)

// oggCodecs names the kinds of sound that are not read, by the bytes that their streams start with.
var oggCodecs = map[string]string{"\x7FFLAC": "Ogg FLAC", "\x01vorbis": "Ogg Vorbis", "Speex": "Ogg Speex"}

// oggPageAt reads the page at an offset, and reports whether its checksum is right. end is 0 if there is no header.
func oggPageAt(file source, at int64) (p oggPage, sound bool) {
	head := file.view(at, oggHeader+len(p.lacing))
	if len(head) < oggHeader || string(head[:4]) != oggMagic || len(head) < oggHeader+int(head[26]) {
		return p, false
	}
	p.flags, p.position = head[5], int64(little.Uint64(head[6:]))
	p.serial, p.sequence, p.segments = little.Uint32(head[14:]), little.Uint32(head[18:]), int(head[26])
	p.body = at + oggHeader + int64(p.segments)
	p.end = p.body
	for i, size := range head[oggHeader : oggHeader+p.segments] {
		p.lacing[i] = size
		p.end += int64(size)
	}
	const checksumAt = 22
	page := file.view(at, int(p.end-at))
	if len(page) < int(p.end-at) {
		return p, false
	}
	var blank [4]byte
	sum := oggCRC.update(oggCRC.update(oggCRC.update(0, page[:checksumAt]), blank[:]), page[checksumAt+4:])
	return p, sum == little.Uint32(page[checksumAt:])
}

// openOgg reads the Opus stream of one link of an Ogg file (RFC 7845). A chained file has more links after it.
func openOgg(file source) ([]clip, int64, error) {
	first, head, err := findOpusStream(file)
	if err != nil {
		return nil, 0, err
	}
	c, err := newOpus(head)
	if err != nil {
		return nil, 0, err
	}
	s := oggStream{track: &track{codec: c, file: file}, last: first}
	at, begun := first.end, false
	for at < file.size && !s.full() {
		p, sound := oggPageAt(file, at)
		nextLink, otherFormat := sound && p.flags&oggFirst != 0 && begun, !file.has(at, oggMagic) && startsFile(file, at)
		if nextLink || otherFormat {
			break
		}
		if !sound {
			at = s.passDamage(at, p)
			continue
		}
		begun = begun || p.flags&oggFirst == 0
		if p.serial == first.serial {
			s.addPage(p)
		} else if s.last.flags&oggLast != 0 && s.junk > 0 {
			// This is the next link, whose header was lost.
			s.junk += p.end - at
			s.orphaned = true
		}
		at = p.end
	}
	return []clip{s.clip(head.preSkip)}, at, nil
}

// findOpusStream looks through the first pages, one for each stream, for that of Opus.
func findOpusStream(file source) (oggPage, opusHeader, error) {
	err := damaged("Ogg")
	for at := int64(0); ; {
		p, sound := oggPageAt(file, at)
		if !sound || p.flags&oggFirst == 0 {
			return p, opusHeader{}, err
		}
		head := file.view(p.body, int(p.end-p.body))
		if bytes.HasPrefix(head, []byte(opusMagic)) {
			h, err := parseOpusHeader(head)
			return p, h, err
		}
		err = unsupported("Ogg with video or an unusual codec")
		for magic, name := range oggCodecs {
			if bytes.HasPrefix(head, []byte(magic)) {
				return p, opusHeader{}, unsupported(name)
			}
		}
		at = p.end
	}
}

// An oggStream lists the packets of one stream, a page at a time.
type oggStream struct {
	*track
	last oggPage
	// origin is the position at which the sound starts, which is not 0 in a stream that was cut from a longer one.
	origin int64
	// junk counts the bytes since the last page that could not be read. orphaned says that some were another link's.
	junk     int64
	orphaned bool
	// open has the pieces of a packet that goes on in the next page.
	open []packet
}

// passDamage returns where the next sound page starts, after a spoilt one at an offset.
func (s *oggStream) passDamage(at int64, p oggPage) int64 {
	next := s.file.find(at+1, oggMagic, func(at int64) bool {
		_, sound := oggPageAt(s.file, at)
		return sound
	})
	if next == s.file.size && s.last.flags&oggLast == 0 && (p.end > next || next-at < oggHeader+int64(len(p.lacing))) {
		// The file stops within this page. Its whole packets are still good.
		s.cutOff = true
		if p.serial == s.last.serial && p.sequence == s.last.sequence+1 {
			s.addPage(p)
		}
		return next
	}
	s.junk += next - at
	return next
}

func (s *oggStream) addPage(p oggPage) {
	follows := p.sequence == s.last.sequence+1 || s.junk == 0 && p.sequence == s.last.sequence
	if !follows || p.flags&oggContinues == 0 {
		s.open = s.open[:0]
	}
	heard, gap := s.storedFrames > 0, len(s.packets)
	if !follows {
		s.put(missing, 0, 0, 0)
	}
	s.addPackets(p, len(s.open) == 0 && p.flags&oggContinues != 0)
	// The page's position says how much sound came before it.
	ahead := p.position - s.origin - s.frames
	switch {
	case !follows && (heard || s.junk > 0 && ahead > 0):
		if ahead <= 0 || ahead > maxGapSeconds*opusRate {
			ahead = min(max(s.framesIn(s.junk), opusRate/100), maxGapSeconds*opusRate)
		}
		s.packets[gap].frames = int32(ahead)
		s.frames += ahead
	case !heard && s.frames > 0 && p.flags&oggLast == 0:
		s.origin = ahead
	}
	s.last, s.junk = p, 0
}

// addPackets lists the packets of sound on a page. headless says that the start of its first packet was lost.
func (s *oggStream) addPackets(p oggPage, headless bool) {
	start, at := p.body, p.body
	for i, size := range p.lacing[:p.segments] {
		at += int64(size)
		ends := size < 255
		if at > s.file.size {
			return
		}
		if !ends && i < p.segments-1 {
			continue
		}
		if !headless {
			s.open = append(s.open, packet{at: uint32(start), size: uint32(at - start), kind: piece})
		}
		if ends && !headless {
			s.closePacket()
		}
		start, headless = at, false
	}
}

func (s *oggStream) closePacket() {
	const maxPieces = 16
	pieces, last := s.open[:len(s.open)-1], s.open[len(s.open)-1]
	head := s.file.view(int64(s.open[0].at), int(min(s.open[0].size, 8)))
	if opusFrames(head) > 0 && string(head) != "OpusTags" && len(pieces) < maxPieces {
		s.packets = append(s.packets, pieces...)
		s.add(int64(last.at), int64(last.size), opusFrames(head))
	}
	s.open = s.open[:0]
}

// clip ends the stream, and returns it without the encoder's delay and padding.
func (s *oggStream) clip(preSkip int64) clip {
	if s.junk > 0 && (s.last.flags&oggLast == 0 || s.orphaned) {
		s.skip(missing, s.framesIn(s.junk))
		return clip{s.track, preSkip, toTheEnd}
	}
	end := s.last.position - s.origin
	if s.cutOff || end >= s.frames || end <= s.frames-maxOpusFrames {
		end = toTheEnd
	}
	return clip{s.track, preSkip, end}
}
