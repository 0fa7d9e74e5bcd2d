package engine

import (
	"clearsay/engine/acoustic"
	"clearsay/engine/align"
	"clearsay/engine/chunk"
	"clearsay/engine/delivery"
	"clearsay/engine/frame"
	"clearsay/engine/result"
)

// fewestSounds is the number of phones that the recogniser must hear in a chunk for Whisper to be asked about it.
// Whisper invents words for a cough or a tune, and the recogniser does not.
const fewestSounds = 2

// features is what the models have made of a take's chunks so far.
type features struct {
	frames []frame.Frame
	track  delivery.Track
	// sounds counts the phones heard. contrast and clipped sum each chunk's measures, weighted by its length;
	// spoken is the sum of those weights.
	sounds                    int
	contrast, clipped, spoken float64
	transcripts               []acoustic.Transcript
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
	// A chunk with no speech still counts a little, so that speech lost in noise is blamed on the noise.
	weight := float64(sounds) + float64(len(frames))/1000
	h.sounds, h.spoken = h.sounds+sounds, h.spoken+weight
	h.contrast, h.clipped = h.contrast+min(c.Contrast, 30)*weight, h.clipped+c.Clipped*weight
	if st.search != nil {
		st.search.Feed(frames)
		if sounds > h.languageSampleSounds {
			h.languageSample, h.languageSampleSounds = c, sounds
		}
		return nil
	}
	if sounds < fewestSounds {
		return nil
	}
	transcript, err := e.acoustic.Transcribe(st.ctx, encoding)
	h.transcripts = append(h.transcripts, transcript)
	return err
}
