// Package engine assesses pronunciation: a recording goes in, and a band, scores and verdicts come out.
//
// It follows Cai et al. 2025. There is one way in for microphones and files: Start a Stream, Feed it, then Finish or
// Cancel. Each stage is a subpackage that takes and returns plain values.
package engine

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"clearsay/audio"
	"clearsay/engine/acoustic"
	"clearsay/engine/band"
	"clearsay/engine/delivery"
	"clearsay/engine/lexicon"
	"clearsay/engine/onnx"
	"clearsay/engine/refusal"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
	"clearsay/engine/speaker"
	"clearsay/engine/transcript"
	"clearsay/engine/verdict"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Options change an Engine's defaults.
type Options struct {
	// Threads is the number of threads that one run of a model uses; 0 means one for each core.
	Threads int
	// Calibration maps scores to bands; nil means the default.
	Calibration *band.Calibration
	// Scorer holds another model bundle than the shipped one, such as a cross-validation fold's.
	Scorer fs.FS
	// Pretrained stands in for Whisper, if it is not nil. The engine closes it.
	Pretrained acoustic.Pretrained
}

// Engine holds the models, and loads each when it is first needed. It is safe for concurrent use.
type Engine struct {
	calibration atomic.Pointer[band.Calibration]
	standard    band.Calibration
	speaker     speaker.Parameters
	model       string
	delivery    delivery.Parameters
	verdict     verdict.Thresholds
	refusal     refusal.Thresholds
	transcript  transcript.Parameters

	lexicon  func() (*lexicon.Lexicon, error)
	acoustic acoustic.Model
	scorer   onnx.Lazy[*scorer.Scorer]
}

// Open returns an engine that uses the models in dir. It loads none of them yet.
func Open(dir models.Dir, o Options) (*Engine, error) {
	b, err := bundle.Shipped()
	if o.Scorer != nil {
		b, err = bundle.Open(o.Scorer)
	}
	if err != nil {
		return nil, err
	}
	if o.Pretrained == nil {
		o.Pretrained = acoustic.OpenPretrained(dir, b, o.Threads)
	}
	e := &Engine{model: b.Name, acoustic: acoustic.Open(dir, b, o.Pretrained, o.Threads)}
	err = errors.Join(
		b.Decode(bundle.Speaker, &e.speaker),
		b.Decode(bundle.Calibration, &e.standard),
		b.Decode(bundle.Delivery, &e.delivery),
		b.Decode(bundle.Verdict, &e.verdict),
		b.Decode(bundle.Refusal, &e.refusal),
		b.Decode(bundle.Transcript, &e.transcript.Rules),
		b.Decode(bundle.Free, &e.transcript.Fit),
	)
	if err := cmp.Or(err, e.standard.Validate()); err != nil {
		return nil, err
	}
	e.SetCalibration(o.Calibration)
	e.lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Open(dir) })
	e.scorer.Load = func() (*scorer.Scorer, error) { return scorer.Load(dir, b) }
	return e, nil
}

// Model names the model bundle, as results do.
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
	loads.Go(func() error { return e.acoustic.Warm(mode == result.Free) })
	loads.Go(func() error {
		_, err := e.lexicon()
		return cmp.Or(err, e.scorer.Warm())
	})
	return loads.Wait()
}

// Close frees the models. Streams in progress fail.
func (e *Engine) Close() {
	e.acoustic.Close()
	e.scorer.Close()
}

// Assess scores a whole recording against a prompt, or as free speech if text is blank.
func (e *Engine) Assess(ctx context.Context, samples audio.Samples, text string) (result.Result, error) {
	return e.AssessSpeaker(ctx, samples, text, nil)
}

// assess feeds a whole recording to a new stream, which prepare may first tell more about it.
func (e *Engine) assess(
	ctx context.Context, samples audio.Samples, text string, prepare func(*Stream),
) (result.Result, error) {
	st, err := e.StartContext(ctx, text)
	if err != nil {
		return result.Result{}, err
	}
	defer st.Cancel()
	prepare(st)
	if err := st.feedAll(ctx, samples); err != nil {
		return result.Result{}, err
	}
	return st.Finish(ctx)
}
