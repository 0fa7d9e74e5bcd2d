// Package engine assesses pronunciation: a recording goes in, and a band, scores and verdicts come out.
//
// It follows Cai et al. 2025. There is one way in for microphones and files: Start a Stream, Feed it, then Finish or
// Cancel. Each stage is a subpackage that takes and returns plain values.
package engine

import (
	"context"
	"fmt"
	"hash/crc32"
	"io/fs"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"clearsay/audio"
	"clearsay/engine/band"
	"clearsay/engine/lexicon"
	"clearsay/engine/onnx"
	"clearsay/engine/recogniser"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Options change an Engine's defaults.
type Options struct {
	// Threads is the number of threads that one run of a model uses; 0 means one for each core.
	Threads int
	// Calibration maps scores to bands; nil means the default.
	Calibration *band.Calibration
	// Scorer holds other trained weights than the shipped ones, such as a cross-validation fold's.
	Scorer fs.FS
}

// Engine holds the models, and loads each when it is first needed. It is safe for concurrent use.
type Engine struct {
	calibration atomic.Pointer[band.Calibration]
	standard    band.Calibration
	model       string

	lexicon     func() (*lexicon.Lexicon, error)
	encoder     lazy[*whisper.Encoder]
	recogniser  lazy[*recogniser.Recogniser]
	scorer      lazy[*scorer.Scorer]
	transcriber lazy[*whisper.Transcriber]
}

// Open returns an engine that uses the models in dir. It loads none of them yet.
func Open(dir models.Dir, o Options) (*Engine, error) {
	if o.Scorer == nil {
		o.Scorer = bundle.FS
	}
	files := map[string][]byte{}
	sum := crc32.NewIEEE()
	for _, name := range []string{bundle.Calibration, bundle.Frames, bundle.Scorer} {
		data, err := fs.ReadFile(o.Scorer, name)
		if err != nil {
			return nil, fmt.Errorf("cannot read the scorer: %w", err)
		}
		files[name] = data
		_, _ = sum.Write(data)
	}
	standard, err := band.Decode(files[bundle.Calibration])
	if err != nil {
		return nil, fmt.Errorf("cannot read the scorer's calibration: %w", err)
	}
	e := &Engine{standard: standard, model: fmt.Sprintf("clearsay-%08x", sum.Sum32())}
	e.SetCalibration(o.Calibration)
	e.lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Open(dir) })
	e.encoder.load = func() (*whisper.Encoder, error) { return whisper.OpenEncoder(dir, o.Threads) }
	e.recogniser.load = withRuntime(dir, func() (*recogniser.Recogniser, error) { return recogniser.Load(files[bundle.Frames], o.Threads) })
	e.scorer.load = withRuntime(dir, func() (*scorer.Scorer, error) { return scorer.Load(files[bundle.Scorer]) })
	e.transcriber.load = func() (*whisper.Transcriber, error) {
		encoder, err := e.encoder.get()
		if err != nil {
			return nil, err
		}
		return whisper.OpenTranscriber(dir, encoder, o.Threads)
	}
	return e, nil
}

func withRuntime[T any](dir models.Dir, load func() (T, error)) func() (T, error) {
	return func() (model T, err error) {
		if err := onnx.Init(dir); err != nil {
			return model, err
		}
		return load()
	}
}

// Model names the trained weights, as results do.
func (e *Engine) Model() string { return e.model }

// Lexicon returns the dictionary.
func (e *Engine) Lexicon() (*lexicon.Lexicon, error) { return e.lexicon() }

// Calibration returns the calibration in use.
func (e *Engine) Calibration() band.Calibration { return *e.calibration.Load() }

// DefaultCalibration returns the calibration that ships with the scorer.
func (e *Engine) DefaultCalibration() band.Calibration { return e.standard }

// SetCalibration changes the calibration of results from now on; nil means the default.
func (e *Engine) SetCalibration(c *band.Calibration) {
	if c == nil {
		c = &e.standard
	}
	e.calibration.Store(c)
}

// Warm loads the models that a mode needs, side by side, so that the first take does not wait for them.
func (e *Engine) Warm(mode result.Mode) error {
	var loads errgroup.Group
	loads.Go(e.encoder.warm)
	loads.Go(func() error {
		if err := e.recogniser.warm(); err != nil {
			return err
		}
		if _, err := e.lexicon(); err != nil {
			return err
		}
		return e.scorer.warm()
	})
	if mode == result.Free {
		loads.Go(e.transcriber.warm)
	}
	return loads.Wait()
}

// Close frees the models. Takes in progress fail.
func (e *Engine) Close() {
	e.transcriber.close()
	e.encoder.close()
	e.recogniser.close()
	e.scorer.close()
}

// Assess scores a whole recording against a prompt, or as free speech if text is blank.
func (e *Engine) Assess(ctx context.Context, samples audio.Samples, text string) (result.Result, error) {
	take, err := e.Start(text)
	if err != nil {
		return result.Result{}, err
	}
	defer take.Cancel()
	if err := take.feedAll(ctx, samples); err != nil {
		return result.Result{}, err
	}
	return take.Finish(ctx)
}
