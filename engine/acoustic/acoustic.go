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

type (
	// Transcript is the words heard in one chunk, with the confidence of each.
	Transcript = whisper.Transcript
	// Language is one chunk's evidence on whether it is English.
	Language = whisper.Language
)

// The tests of a take's language.
var (
	NotEnglish      = whisper.NotEnglish
	MaybeNotEnglish = whisper.MaybeNotEnglish
)

type whisperModel struct {
	encoder     onnx.Lazy[*whisper.Encoder]
	heads       onnx.Lazy[*heads]
	transcriber onnx.Lazy[*whisper.Transcriber]
}

// Open returns the model whose pretrained weights are in dir and whose heads are in b. One run uses so many
// threads, or one for each core if threads is 0.
func Open(dir models.Dir, b *bundle.Bundle, threads int) Model {
	m := &whisperModel{}
	m.encoder.Load = func() (*whisper.Encoder, error) { return whisper.OpenEncoder(dir, threads) }
	m.heads.Load = func() (*heads, error) { return loadHeads(dir, b, threads) }
	m.transcriber.Load = func() (*whisper.Transcriber, error) {
		encoder, err := m.encoder.Get()
		if err != nil {
			return nil, err
		}
		return whisper.OpenTranscriber(dir, encoder, threads)
	}
	return m
}

func (m *whisperModel) Warm(transcribing bool) error {
	var loads errgroup.Group
	loads.Go(m.encoder.Warm)
	loads.Go(m.heads.Warm)
	if transcribing {
		loads.Go(m.transcriber.Warm)
	}
	return loads.Wait()
}

func (m *whisperModel) Encode(ctx context.Context, c chunk.Chunk) (Encoding, error) {
	encoder, err := m.encoder.Get()
	if err != nil {
		return Encoding{}, err
	}
	heads, err := m.heads.Get()
	if err != nil {
		return Encoding{}, err
	}
	layers, err := encoder.Encode(ctx, c.Samples)
	if err != nil {
		return Encoding{}, err
	}
	frames, err := heads.frames(ctx, c, layers)
	return Encoding{Frames: frames, chunk: c, layers: layers}, err
}

func (m *whisperModel) Transcribe(ctx context.Context, e Encoding) (Transcript, error) {
	transcriber, err := m.transcriber.Get()
	if err != nil {
		return Transcript{}, err
	}
	return transcriber.Transcribe(ctx, e.chunk.Samples, e.layers)
}

func (m *whisperModel) Language(ctx context.Context, e Encoding) (Language, error) {
	transcriber, err := m.transcriber.Get()
	if err != nil {
		return Language{}, err
	}
	return transcriber.Language(ctx, e.chunk.Samples, e.layers)
}

func (m *whisperModel) Close() {
	m.transcriber.Close()
	m.encoder.Close()
	m.heads.Close()
}
