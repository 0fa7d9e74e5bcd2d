package file

import (
	"fmt"
	"math"
)

// wavCodecs names the format tags of WAV that are not read and that recorders do write.
var wavCodecs = map[uint16]string{
	0x22: "TrueSpeech", 0x31: "GSM", 0x45: "G.726", 0xFF: "AAC", 0x28F: "G.722", 0x2000: "AC-3",
}

const (
	tagPCM, tagADPCM, tagFloat, tagALaw, tagMuLaw, tagIMA = 1, 2, 3, 6, 7, 0x11
	tagMP2, tagMP3, tagExtensible                         = 0x50, 0x55, 0xFFFE
	// maxFormatBytes is more than any "fmt " chunk needs.
	maxFormatBytes = 256
)

// openWAV reads a RIFF or RF64 file.
func openWAV(file source) ([]clip, int64, error) {
	var format []byte
	// RF64 keeps the size of its sound in a chunk of its own.
	wideSize := int64(math.MaxUint32)
	for at := int64(12); ; {
		name, size := chunkAt(file, at, little)
		at += chunkHeader
		switch name {
		case "":
			return nil, 0, damaged("WAV")
		case "fmt ":
			format = file.bytes(at, int(min(size, maxFormatBytes)))
		case "ds64":
			sizes := file.view(at, 16)
			if len(sizes) == 16 {
				wideSize = int64(min(little.Uint64(sizes[8:]), math.MaxUint32))
			}
		case "data":
			if size == math.MaxUint32 {
				size = wideSize
			}
			held, end := soundExtent(file, at, size, little)
			clips, err := wavSound(file.part(at, held), format, size)
			return clips, end, err
		}
		at += size + size%2
	}
}

// openWave64 reads Sony's form of WAV, whose chunks have longer names and sizes.
func openWave64(file source) ([]clip, int64, error) {
	const header, alignment = 24, 8
	var format []byte
	for at := int64(40); ; {
		head := file.view(at, header)
		if len(head) < header {
			return nil, 0, damaged("WAV")
		}
		name, size := string(head[:4]), max(int64(min(little.Uint64(head[16:]), math.MaxUint32))-header, 0)
		at += header
		end := at + (size+alignment-1)/alignment*alignment
		switch name {
		case "fmt ":
			format = file.bytes(at, int(min(size, maxFormatBytes)))
		case "data":
			clips, err := wavSound(file.part(at, size), format, size)
			return clips, end, err
		}
		at = end
	}
}

// wavSound lists the sound of a "data" chunk, given the "fmt " chunk and the size that the header claims.
func wavSound(sound source, format []byte, claimed int64) ([]clip, error) {
	if len(format) < 16 {
		return nil, damaged("WAV")
	}
	tag, channels, rate := little.Uint16(format), int(little.Uint16(format[2:])), int(little.Uint32(format[4:]))
	blockBytes, bits := int(little.Uint16(format[12:])), int(little.Uint16(format[14:]))
	if tag == tagExtensible && len(format) >= 26 {
		tag = little.Uint16(format[24:])
	}
	// A sample may be padded to more bytes than its bits need.
	e := encoding{bytes: max((bits+7)/8, blockBytes/max(channels, 1))}
	t := &track{file: sound}
	blockFrames := 1
	var err error
	switch tag {
	case tagPCM, tagFloat, tagALaw, tagMuLaw:
		e.number = map[uint16]number{tagPCM: signed, tagFloat: float, tagALaw: aLaw, tagMuLaw: muLaw}[tag]
		if tag == tagPCM && e.bytes == 1 {
			e.number = unsigned
		}
		t.codec, err = newPCM("WAV", e, rate, channels)
		blockBytes = t.frameBytes
	case tagADPCM, tagIMA:
		t.codec, blockFrames, err = newADPCM(tag, rate, channels, blockBytes)
	case tagMP2, tagMP3:
		return openStreams(sound)
	case 0:
		err = damaged("WAV")
	default:
		name, known := wavCodecs[tag]
		if !known {
			name = fmt.Sprintf("%#x", tag)
		}
		err = unsupported("WAV (" + name + ")")
	}
	if err != nil {
		return nil, err
	}
	t.addBlocks(0, sound.size, blockBytes, blockFrames)
	if !isPlaceholder(claimed) {
		t.expect(claimed / int64(blockBytes) * int64(blockFrames))
	}
	return t.all(), nil
}

// newADPCM returns the codec for Microsoft's or IMA's ADPCM, and the length of one block.
func newADPCM(tag uint16, rate, channels, blockBytes int) (c codec, blockFrames int, err error) {
	// A block has a header for each channel, which holds its first samples. Then each sample takes half a byte.
	header, inHeader := 7, 2
	if tag == tagIMA {
		header, inHeader = 4, 1
	}
	if channels < 1 || channels > 2 || blockBytes <= header*channels {
		return codec{}, 0, damaged("WAV")
	}
	blockFrames = inHeader + 2*(blockBytes-header*channels)/channels
	// miniaudio decodes only whole files, so each packet is given a header.
	head := little.AppendUint16([]byte("RIFF\xFF\xFF\xFF\x7FWAVEfmt \x10\x00\x00\x00"), tag)
	head = little.AppendUint32(little.AppendUint16(head, uint16(channels)), uint32(rate))
	head = little.AppendUint16(little.AppendUint32(head, uint32(rate*blockBytes/blockFrames)), uint16(blockBytes))
	head = append(little.AppendUint16(head, 4), "data"...)
	var wav []byte
	var out []float32
	decode := func(packet []byte) ([]float32, error) {
		wav = append(little.AppendUint32(append(wav[:0], head...), uint32(len(packet))), packet...)
		out = appendWAV(out[:0], wav)
		return out, nil
	}
	return codec{name: "WAV", rate: rate, channels: channels, decode: decode}, blockFrames, checkFormat(rate, channels)
}
