// Package acoustic is the engine's one way to the acoustic model: Whisper, and the trained heads on its encoder.
// Sound goes in, and frames and transcripts come out. No other stage knows Whisper's layers.
package acoustic

import (
	"context"

	"golang.org/x/sync/errgroup"

	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/onnx"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Model turns chunks of sound into frames and words. It loads each of its parts when first needed, and is safe for
// concurrent use.
type Model interface {
	// Warm loads what Encode needs, and what Transcribe needs too if transcribing is set.
	Warm(transcribing bool) error
	// Encode returns a chunk's frames.
	Encode(ctx context.Context, c chunk.Chunk) (Encoding, error)
	// Transcribe returns the words of an encoded chunk, taken as English.
	Transcribe(ctx context.Context, e Encoding) (Transcript, error)
	// Language returns an encoded chunk's evidence on its language, without the cost of a transcript.
	Language(ctx context.Context, e Encoding) (Language, error)
	// Close frees the model. Calls in progress fail.
	Close()
}

// Encoding is an encoded chunk. It is ten times the size of its Frames, so keep only those.
type Encoding struct {
	Frames []frame.Frame
	chunk  chunk.Chunk
	layers []float32
}

// Layers returns the encoder's output, a row for each frame, which training fits the heads to.
func (e Encoding) Layers() []float32 { return e.layers }

type (
	// Transcript is the words heard in one chunk, with the confidence of each.
	Transcript = whisper.Transcript
	// Language is one chunk's evidence on whether it is English.
	Language = whisper.Language
)

type whisperModel struct {
	pretrained Pretrained
	heads      onnx.Lazy[*heads]
	voices     onnx.Lazy[*voices]
}

// Open returns the model that joins Whisper with the heads in b, and closes both. One run of the heads uses so many
// threads, or one for each core if threads is 0.
func Open(dir models.Dir, b *bundle.Bundle, pretrained Pretrained, threads int) Model {
	m := &whisperModel{pretrained: pretrained}
	m.heads.Load = func() (*heads, error) { return loadHeads(dir, b, threads) }
	m.voices.Load = func() (*voices, error) { return loadVoices(dir, b) }
	return m
}

func (m *whisperModel) Warm(transcribing bool) error {
	var loads errgroup.Group
	loads.Go(func() error { return m.pretrained.Warm(transcribing) })
	loads.Go(m.heads.Warm)
	loads.Go(m.voices.Warm)
	return loads.Wait()
}

func (m *whisperModel) Encode(ctx context.Context, c chunk.Chunk) (Encoding, error) {
	heads, err := m.heads.Get()
	if err != nil {
		return Encoding{}, err
	}
	layers, err := m.pretrained.Encode(ctx, c.Samples)
	if err != nil {
		return Encoding{}, err
	}
	frames, err := heads.frames(ctx, c, layers)
	if err != nil {
		return Encoding{}, err
	}
	return Encoding{Frames: frames, chunk: c, layers: layers}, m.addVoices(ctx, c, frames, layers)
}

func (m *whisperModel) Transcribe(ctx context.Context, e Encoding) (Transcript, error) {
	return m.pretrained.Transcribe(ctx, e.chunk.Samples, e.layers)
}

func (m *whisperModel) Language(ctx context.Context, e Encoding) (Language, error) {
	return m.pretrained.Language(ctx, e.chunk.Samples, e.layers)
}

func (m *whisperModel) Close() {
	m.pretrained.Close()
	m.heads.Close()
	m.voices.Close()
}
