package acoustic

import (
	"context"
	"errors"

	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/onnx"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
)

// voices is the linear map from the encoder's lower layers to who is speaking.
type voices struct {
	session *onnx.Session
}

func loadVoices(dir models.Dir, b *bundle.Bundle) (*voices, error) {
	graph, err := b.File(bundle.Voices)
	err = errors.Join(err, onnx.Init(dir))
	if err != nil {
		return nil, err
	}
	// The product is too small to gain from more threads.
	session, err := onnx.Load(graph, onnx.Options{
		Inputs: []string{"layers"}, Outputs: []string{"voice"}, Threads: 1, NoArena: true,
	})
	return &voices{session}, err
}

func (v *voices) Close() { v.session.Close() }

// addVoices adds to a chunk's frames what tells speakers apart, given the encoder's output for it.
func (m *whisperModel) addVoices(ctx context.Context, c chunk.Chunk, frames []frame.Frame, layers []float32) error {
	v, err := m.voices.Get()
	if err != nil {
		return err
	}
	out, err := v.session.Run(ctx, onnx.Tensors{"layers": onnx.Floats(layers, len(frames), whisper.FrameSize)})
	if err != nil {
		return err
	}
	values := out["voice"].Floats
	width := len(values) / len(frames)
	for t := range frames {
		frames[t].Chunk, frames[t].Power = c.At, c.Levels[t]+float32(c.Loudness)
		frames[t].Voice = values[t*width : (t+1)*width]
	}
	return nil
}
