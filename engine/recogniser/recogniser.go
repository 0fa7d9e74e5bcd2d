// Package recogniser turns the encoder's output into frames: phone posteriors, and the scorer's acoustic features.
package recogniser

import (
	"context"

	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/onnx"
	"clearsay/engine/phone"
	"clearsay/engine/whisper"
)

// Recogniser is the trained heads on Whisper's encoder. It is safe for concurrent use.
type Recogniser struct{ session *onnx.Session }

// Load loads the graph that training exports.
func Load(graph []byte, threads int) (*Recogniser, error) {
	session, err := onnx.Load(graph, onnx.Options{Inputs: []string{"layers"}, Outputs: []string{"spikes", "extent", "features", "impression"}, Threads: threads})
	return &Recogniser{session}, err
}

// Close frees the model.
func (r *Recogniser) Close() { r.session.Close() }

// Frames returns a chunk's frames, given the encoder's output for it.
func (r *Recogniser) Frames(ctx context.Context, c chunk.Chunk, layers []float32) ([]frame.Frame, error) {
	n := len(c.Levels)
	out, err := r.session.Run(ctx, onnx.Tensors{"layers": onnx.Floats(layers, n, whisper.FrameSize)})
	if err != nil {
		return nil, err
	}
	spikes, extent, features := out["spikes"].Floats, out["extent"].Floats, out["features"].Floats
	width := len(features) / n
	frames := make([]frame.Frame, n)
	for t := range frames {
		frames[t] = frame.Frame{
			At:            c.At + frame.Count(t), //nolint:gosec // a chunk has at most 1,350 frames
			Level:         c.Levels[t],
			Spikes:        frame.Posterior(spikes[t*phone.Count:]),
			Extent:        frame.Posterior(extent[t*phone.Count:]),
			Features:      features[t*width : (t+1)*width],
			TextFreeScore: out["impression"].Floats[t],
		}
	}
	return frames, nil
}
