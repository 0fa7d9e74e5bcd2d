package file

import (
	"io"
	"slices"

	pcm "github.com/go-audio/audio"
	"github.com/go-audio/wav"

	"clearsay/audio"
	"clearsay/output"
)

// Export saves sound for a user as a 16-bit WAV file. It never replaces another recording.
func Export(path string, samples audio.Samples) error {
	return output.Write(path, func(w io.WriteSeeker) error { return Encode(w, samples) })
}

// Write is Export for a tool's own file, which it replaces.
func Write(path string, samples audio.Samples) error {
	return output.Replace(path, func(w io.WriteSeeker) error { return Encode(w, samples) })
}

// Encode writes sound as a 16-bit WAV file.
func Encode(w io.WriteSeeker, samples audio.Samples) error {
	encoder := wav.NewEncoder(w, audio.Rate, 16, 1, tagPCM)
	buffer := &pcm.IntBuffer{Format: &pcm.Format{NumChannels: 1, SampleRate: audio.Rate}, SourceBitDepth: 16}
	// The encoder writes its header with the first buffer, and there may be no other.
	if err := encoder.Write(buffer); err != nil {
		return err
	}
	for part := range slices.Chunk(samples, audio.Rate) {
		buffer.Data = buffer.Data[:0]
		for _, v := range part {
			buffer.Data = append(buffer.Data, audio.PCM16(v))
		}
		if err := encoder.Write(buffer); err != nil {
			return err
		}
	}
	return encoder.Close()
}
