package acoustic

import (
	"context"

	"golang.org/x/sync/errgroup"

	"clearsay/audio"
	"clearsay/engine/onnx"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Pretrained is the part of the model that training does not change, and nearly all of its cost. Training puts a
// store of its answers in front of it, to try many bundles on one corpus.
type Pretrained interface {
	// Warm loads what Encode needs, and what Transcribe needs too if transcribing is set.
	Warm(transcribing bool) error
	// Encode returns the layers of a chunk's sound.
	Encode(ctx context.Context, samples audio.Samples) ([]float32, error)
	// Transcribe and Language take the sound's layers if they are at hand, or else nil.
	Transcribe(ctx context.Context, samples audio.Samples, layers []float32) (Transcript, error)
	Language(ctx context.Context, samples audio.Samples, layers []float32) (Language, error)
	Close()
}

type lazyWhisper struct {
	encoder     onnx.Lazy[*whisper.Encoder]
	transcriber onnx.Lazy[*whisper.Transcriber]
}

// OpenPretrained returns Whisper, with its weights in dir and its thresholds in b.
func OpenPretrained(dir models.Dir, b *bundle.Bundle, threads int) Pretrained {
	w := &lazyWhisper{}
	w.encoder.Load = func() (*whisper.Encoder, error) { return whisper.OpenEncoder(dir, threads) }
	w.transcriber.Load = func() (*whisper.Transcriber, error) {
		encoder, err := w.encoder.Get()
		if err != nil {
			return nil, err
		}
		return whisper.OpenTranscriber(dir, b, encoder, threads)
	}
	return w
}

func (w *lazyWhisper) Warm(transcribing bool) error {
	var loads errgroup.Group
	loads.Go(w.encoder.Warm)
	if transcribing {
		loads.Go(w.transcriber.Warm)
	}
	return loads.Wait()
}

func (w *lazyWhisper) Encode(ctx context.Context, samples audio.Samples) ([]float32, error) {
	encoder, err := w.encoder.Get()
	if err != nil {
		return nil, err
	}
	return encoder.Encode(ctx, samples)
}

func (w *lazyWhisper) Transcribe(ctx context.Context, samples audio.Samples, layers []float32) (Transcript, error) {
	transcriber, err := w.transcriber.Get()
	if err != nil {
		return Transcript{}, err
	}
	return transcriber.Transcribe(ctx, samples, layers)
}

func (w *lazyWhisper) Language(ctx context.Context, samples audio.Samples, layers []float32) (Language, error) {
	transcriber, err := w.transcriber.Get()
	if err != nil {
		return Language{}, err
	}
	return transcriber.Language(ctx, samples, layers)
}

func (w *lazyWhisper) Close() {
	w.transcriber.Close()
	w.encoder.Close()
}
