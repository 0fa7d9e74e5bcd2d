package acoustic

import (
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
)

// Part returns some of an encoded chunk, for Transcribe or Language to hear alone.
func (e Encoding) Part(s frame.Span) Encoding {
	// Its layers are left behind, since they were encoded together with the rest.
	sound := chunk.Chunk{Samples: e.chunk.Samples[s.From*frame.Size : s.To*frame.Size]}
	return Encoding{Frames: e.Frames[s.From:s.To], chunk: sound}
}
