package file

import (
	"bytes"
	"math"
	"strings"

	"github.com/abema/go-mp4"
)

// mp4Codecs names the kinds of sound in MP4 files that are not read.
var mp4Codecs = map[string]string{
	"alac": "Apple Lossless (ALAC)", "samr": "3GP (AMR)", "sawb": "3GP (AMR)", "fLaC": "MP4 (FLAC)", ".mp3": "MP4 (MP3)",
	"ac-3": "Dolby AC-3", "ec-3": "Dolby AC-3", "drms": "copy-protected AAC", "enca": "copy-protected AAC",
}

// A soundEntry is the description of a track's sound.
type soundEntry struct {
	name string
	data []byte
}

// soundEntryBytes is the size of the fields that every version of an entry has.
const soundEntryBytes = 28

// extension returns the contents of a box in the entry, or nil. It is found by name, because its place depends on the
// entry's version and on whether QuickTime wrapped it in another box.
func (e soundEntry) extension(name string) []byte {
	at := bytes.Index(e.data[soundEntryBytes:], []byte(name))
	if at < 4 {
		return nil
	}
	rest := e.data[soundEntryBytes+at-4:]
	return rest[8:max(min(int(big.Uint32(rest)), len(rest)), 8)]
}

// chooseCodec reads the first entry of a stsd box.
func (t *mp4Track) chooseCodec(descriptions box) (err error) {
	const firstAt, most = 8, 1 << 12
	first := boxAt(descriptions.body, firstAt)
	if first.body.size < soundEntryBytes {
		return damaged("M4A")
	}
	entry := soundEntry{first.name, first.body.bytes(0, most)}
	switch {
	case len(entry.data) < soundEntryBytes:
		return damaged("M4A")
	case mp4Codecs[entry.name] != "":
		return unsupported(mp4Codecs[entry.name])
	case entry.name == "mp4a":
		t.codec, err = entry.aac()
	case entry.name == "Opus":
		// This is the header of Ogg Opus without its name, and with its numbers the other way round.
		head := entry.extension("dOps")
		if len(head) < 11 {
			return damaged("Opus")
		}
		h := opusHeader{channels: int(head[1]), preSkip: int64(big.Uint16(head[2:])), gain: int16(big.Uint16(head[8:]))}
		if head[10] != 0 && len(head) > 11 {
			h.streams = int(head[11])
		}
		t.delay, t.isOpus = h.preSkip, true
		t.codec, err = newOpus(h)
	default:
		t.codec, err = entry.pcm(int(t.timescale))
	}
	return err
}

func (e soundEntry) aac() (codec, error) {
	data := e.extension("esds")
	esds := payload[*mp4.Esds](box{name: "esds", body: newSource(bytes.NewReader(data), int64(len(data)))})
	if esds == nil {
		return codec{}, damaged("M4A")
	}
	for _, d := range esds.Descriptors {
		const mpeg2Audio, mpeg1Audio, vorbis = 0x69, 0x6B, 0xDD
		if d.DecoderConfigDescriptor != nil {
			switch d.DecoderConfigDescriptor.ObjectTypeIndication {
			case mpeg2Audio, mpeg1Audio:
				return codec{}, unsupported("MP4 (MP3)")
			case vorbis:
				return codec{}, unsupported("MP4 (Vorbis)")
			}
		}
		if d.Tag == mp4.DecSpecificInfoTag {
			return newAAC(d.Data)
		}
	}
	return codec{}, unsupported("MP4 with sound other than AAC")
}

// pcm returns the codec for uncompressed sound, as QuickTime or ISO/IEC 23003-5 describes it.
func (e soundEntry) pcm(timescale int) (codec, error) {
	version, channels, bits := big.Uint16(e.data[8:]), int(big.Uint16(e.data[16:])), int(big.Uint16(e.data[18:]))
	rate := int(big.Uint16(e.data[24:]))
	// The field is too small for a rate over 65 kHz.
	if rate == 0 || timescale > math.MaxUint16 && rate == timescale&math.MaxUint16 {
		rate = timescale
	}
	var flags uint32
	if version == 2 && len(e.data) >= 56 {
		rate, channels = wholeRate(math.Float64frombits(big.Uint64(e.data[32:]))), int(big.Uint32(e.data[40:]))
		bits, flags = int(big.Uint32(e.data[48:])), big.Uint32(e.data[52:])
	}
	form, known := appleEncoding(e.name, bits)
	order, config := e.extension("enda"), e.extension("pcmC")
	switch {
	case known:
		form.bigEndian = form.bigEndian && (len(order) < 2 || order[1] == 0)
	case e.name == "lpcm":
		const isFloat, isBigEndian, isSigned = 1, 2, 4
		form = encoding{unsigned, (bits + 7) / 8, flags&isBigEndian != 0}
		if flags&isFloat != 0 {
			form.number = float
		} else if flags&isSigned != 0 {
			form.number = signed
		}
	case (e.name == "ipcm" || e.name == "fpcm") && len(config) >= 6:
		form = encoding{signed, int(config[5]) / 8, config[4]&1 == 0}
		if e.name == "fpcm" {
			form.number = float
		}
	default:
		return codec{}, unsupported("MP4 (" + strings.TrimSpace(e.name) + ")")
	}
	return newPCM("MOV", form, rate, channels)
}
