package acoustic

import (
	"context"
	"errors"

	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/onnx"
	"clearsay/engine/phone"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
)

// heads are the trained networks that turn the encoder's layers into frames.
type heads struct {
	session  *onnx.Session
	textFree textFree
}

func loadHeads(dir models.Dir, b *bundle.Bundle, threads int) (*heads, error) {
	h := &heads{}
	graph, err := b.File(bundle.Frames)
	if err := errors.Join(err, onnx.Init(dir)); err != nil {
		return nil, err
	}
	h.textFree, err = loadTextFree(b)
	if err != nil {
		return nil, err
	}
	h.session, err = onnx.Load(graph, onnx.Options{
		Inputs: []string{"layers"}, Outputs: []string{"spikes", "literal", "extent", "features", "stress"},
		Threads: threads,
	})
	return h, err
}

func (h *heads) Close() { h.session.Close() }

// frames returns a chunk's frames, given the encoder's output for it.
func (h *heads) frames(ctx context.Context, c chunk.Chunk, layers []float32) ([]frame.Frame, error) {
	n := len(c.Levels)
	out, err := h.session.Run(ctx, onnx.Tensors{"layers": onnx.Floats(layers, n, whisper.FrameSize)})
	if err != nil {
		return nil, err
	}
	spikes, extent, features := out["spikes"].Floats, out["extent"].Floats, out["features"].Floats
	width := len(features) / n
	frames := make([]frame.Frame, n)
	for t := range frames {
		frames[t] = frame.Frame{
			At:       c.At + frame.Count(t), //nolint:gosec // a chunk has at most 1,350 frames
			Level:    c.Levels[t],
			Spikes:   frame.Posterior(spikes[t*phone.Count:]),
			Literal:  frame.Posterior(out["literal"].Floats[t*phone.Count:]),
			Stress:   out["stress"].Floats[t],
			Extent:   frame.Posterior(extent[t*phone.Count:]),
			Features: features[t*width : (t+1)*width],
		}
	}
	h.textFree.estimate(frames, layers)
	return frames, nil
}
