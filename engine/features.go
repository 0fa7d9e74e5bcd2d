package engine

import (
	"clearsay/audio"
	"clearsay/engine/align"
	"clearsay/engine/chunk"
	"clearsay/engine/delivery"
	"clearsay/engine/frame"
	"clearsay/engine/refusal"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
)

// features is what the models have made of a take's chunks so far.
type features struct {
	// lost is what the file lacked. Silence stands in for it.
	lost []audio.Loss

	frames []frame.Frame
	track  delivery.Track
	sound  refusal.Sound
	// transcript is empty for a take of a prompt.
	transcript transcript.Transcript
	// languageSample is the chunk with the most phones, which can tell a prompt read in another language.
	languageSample       chunk.Chunk
	languageSampleSounds int
}

// addChunk runs the models on one chunk.
func (st *Stream) addChunk(c chunk.Chunk) error {
	e, h := st.engine, &st.features
	if err := st.ctx.Err(); err != nil {
		return err
	}
	if err := e.Warm(result.Read); err != nil {
		return err
	}
	encoding, err := e.acoustic.Encode(st.ctx, c)
	if err != nil {
		return err
	}
	frames := encoding.Frames
	h.frames = append(h.frames, frames...)
	h.track.Add(c.At, c.Samples)
	h.track.AddStress(frames)
	sounds := len(align.Heard(frames, frame.Span{To: len(frames)}))
	h.sound.Add(len(frames), sounds, c.Contrast, c.Clipped)
	if st.search != nil {
		st.search.Feed(frames)
		if sounds > h.languageSampleSounds {
			h.languageSample, h.languageSampleSounds = c, sounds
		}
		return nil
	}
	return st.transcribe(encoding)
}
