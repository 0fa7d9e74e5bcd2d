package file

import "errors"

// maxClips is far more parts than anyone joins or cuts a recording into.
const maxClips = 2000

// An opener lists the sound of the file that a source starts with. end is where that file stops, and where another may
// have been joined to it.
type opener func(file source) (clips []clip, end int64, err error)

// A signature is the bytes at an offset by which a format is known.
type signature struct {
	at    int64
	magic string
}

const ebmlMagic = "\x1A\x45\xDF\xA3"

// container returns the opener for a file with a header of a format that is read, or nil.
func container(file source) opener {
	switch {
	case file.has(8, "WAVE") && (file.has(0, "RIFF") || file.has(0, "RF64") || file.has(0, "BW64")):
		return openWAV
	case file.has(0, "riff\x2E\x91\xCF\x11"):
		return openWave64
	case file.has(0, "FORM") && file.has(8, "AIF"):
		return openAIFF
	case file.has(0, "fLaC"):
		return openFLAC
	case file.has(0, "OggS"):
		return openOgg
	case file.has(0, ebmlMagic):
		return openWebM
	// Older QuickTime files have no ftyp box.
	case file.has(4, "ftyp"), file.has(0, "\x00\x00\x00\x08wide"), file.has(4, "moov") && file.has(12, "mvhd"):
		return openMP4
	}
	return nil
}

// otherFormats are those that people record in and that are not read.
var otherFormats = []struct {
	signature
	name string
}{
	{signature{0, "RIFX"}, "big-endian WAV (RIFX)"},
	{signature{0, "#!AMR"}, "AMR"},
	{signature{0, "\x30\x26\xB2\x75\x8E\x66\xCF\x11"}, "Windows Media (WMA)"},
	{signature{0, "caff"}, "Apple Core Audio (CAF)"},
	{signature{0, ".snd"}, "Sun audio (AU)"},
	{signature{0, "NIST_1A"}, "NIST SPHERE"},
	{signature{0, "wvpk"}, "WavPack"},
	{signature{0, "MAC "}, "Monkey's Audio (APE)"},
	{signature{8, "AVI "}, "AVI video"},
	{signature{0, "FLV\x01"}, "Flash video (FLV)"},
	{signature{0, "\x00\x00\x01\xBA"}, "MPEG video"},
	{signature{0, "G@\x00"}, "MPEG video"},
	{signature{0, "G@\x11"}, "MPEG video"},
	{signature{0, ".RMF"}, "RealAudio"},
	{signature{0, "#!SILK"}, "SILK"},
	{signature{1, "#!SILK"}, "SILK"},
	{signature{1, "dss"}, "a dictation recording (DSS)"},
	{signature{1, "ds2"}, "a dictation recording (DS2)"},
}

// identify returns the opener for a file. It returns nil and no error for what is no recording.
func identify(file source) (opener, error) {
	open := container(file)
	if open != nil {
		return open, nil
	}
	for _, format := range otherFormats {
		if file.has(format.at, format.magic) {
			return nil, unsupported(format.name)
		}
	}
	return bareStream(file), nil
}

// afterPadding returns where a file starts after a little padding. It is the source's size if none does.
func afterPadding(rest source) int64 {
	for at := range min(rest.size, bufferBytes/2) {
		if container(rest.from(at)) != nil {
			return at
		}
	}
	return rest.size
}

// openAll lists the sound of a file, and of any that were joined to it end to end.
func openAll(file source) (all []clip, err error) {
	if file.size == 0 {
		return nil, broken(Empty)
	}
	packets := 0
	for files := 0; file.size > 0; files++ {
		if max(files, len(all)) > maxClips {
			return nil, overLimit(TooManyParts)
		}
		file = file.from(afterTags(file, 0))
		open, err := identify(file)
		switch {
		case err != nil:
			return nil, err
		case open == nil && files > 0:
			file = file.from(afterPadding(file))
			continue
		case open == nil && file.has(0, "\x0B\x77"):
			// Two bytes are so weak a signature that every other format is tried first.
			return nil, unsupported("Dolby AC-3")
		case open == nil:
			return nil, broken(NotRecording)
		}
		clips, end, err := open(file)
		if files > 0 && errors.As(err, new(*BrokenError)) {
			return append(all, mishap()), nil
		}
		if err != nil {
			return nil, err
		}
		all, file = append(all, clips...), file.from(max(end, 1))
		if len(clips) > 0 {
			packets += len(clips[0].packets)
		}
		if packets > maxPackets || len(clips) > 0 && clips[0].full() {
			return nil, overLimit(TooLong)
		}
	}
	if len(all) > maxClips {
		return nil, overLimit(TooManyParts)
	}
	return all, nil
}
