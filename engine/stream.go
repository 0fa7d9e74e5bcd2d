package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"clearsay/audio"
	"clearsay/engine/align"
	"clearsay/engine/chunk"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
)

// Errors that a Stream's methods return.
var (
	ErrTooLong = fmt.Errorf("the recording is longer than %d minutes; split it into parts", audio.MaxSeconds/60)
	ErrEnded   = errors.New("the take has ended")
)

// Stream is one recording on its way through the engine. The work is done as the sound arrives, so that little is
// left when it ends. It is safe for concurrent use, and needs no clean-up once finished or cancelled.
type Stream struct {
	engine *Engine
	text   string
	// tokens is nil for free speech.
	tokens []prompt.Token
	ctx    context.Context //nolint:containedctx // it spans the take's calls
	cancel context.CancelFunc

	mu      sync.Mutex
	cutter  chunk.Cutter
	samples int
	ended   bool
	// chosen holds the speech that the user says is the learner's, if they have said.
	chosen []result.Span
	// turns are where others have the floor, in a part of a take. They are not the learner's pauses.
	turns []result.Stretch
	// idle is closed once the chunks queued so far are in features, or err is set.
	idle chan struct{}

	features features
	search   *align.Search
	err      error
}

// Start begins a take of a prompt, or of free speech if text is blank. An error says what is wrong with the prompt.
func (e *Engine) Start(text string) (*Stream, error) {
	return e.StartContext(context.Background(), text)
}

// StartContext is Start that stops reading the prompt when ctx is cancelled. The take itself outlives ctx.
func (e *Engine) StartContext(ctx context.Context, text string) (*Stream, error) {
	st := &Stream{engine: e, text: text, idle: make(chan struct{})}
	close(st.idle)
	if strings.TrimSpace(text) != "" {
		var err error
		if st.tokens, err = e.parse(ctx, text); err != nil {
			return nil, err
		}
		st.search = align.NewSearch(st.tokens)
	}
	st.ctx, st.cancel = context.WithCancel(context.Background())
	return st, nil
}

func (e *Engine) parse(ctx context.Context, text string) ([]prompt.Token, error) {
	lex, err := e.lexicon()
	if err != nil {
		return nil, err
	}
	return prompt.ParseContext(ctx, lex, text)
}

// Mode says whether the take is of a prompt or of free speech.
func (st *Stream) Mode() result.Mode {
	if st.tokens == nil {
		return result.Free
	}
	return result.Read
}

// Feed adds sound, which it copies. It never waits for the models. After ErrTooLong, what was fed before can still be finished.
func (st *Stream) Feed(samples audio.Samples) error {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.ended {
		return ErrEnded
	}
	if st.samples+len(samples) > audio.MaxSeconds*audio.Rate {
		return ErrTooLong
	}
	st.samples += len(samples)
	st.queue(st.cutter.Feed(samples))
	return nil
}

// feedAll feeds a whole recording no faster than it is worked through, so that its chunks never pile up.
func (st *Stream) feedAll(ctx context.Context, samples audio.Samples) error {
	if len(samples) > audio.MaxSeconds*audio.Rate {
		return ErrTooLong
	}
	for piece := range slices.Chunk(samples, 30*audio.Rate) {
		if err := st.wait(ctx); err != nil {
			return err
		}
		if err := st.Feed(piece); err != nil {
			return err
		}
	}
	return nil
}

// queue has chunks heard in the background, after those before them. The caller holds st.mu.
func (st *Stream) queue(chunks []chunk.Chunk) {
	if len(chunks) == 0 {
		return
	}
	before, done := st.idle, make(chan struct{})
	st.idle = done
	go func() {
		defer close(done)
		<-before
		for i := 0; i < len(chunks) && st.err == nil; i++ {
			st.err = st.addChunk(chunks[i])
		}
	}()
}

func (st *Stream) wait(ctx context.Context) error {
	st.mu.Lock()
	idle := st.idle
	st.mu.Unlock()
	select {
	case <-idle:
	case <-ctx.Done():
		st.Cancel()
	case <-st.ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return st.ctx.Err()
}

// end stops the feeding and waits until all of the sound has been heard.
func (st *Stream) end(ctx context.Context) error {
	st.mu.Lock()
	if !st.ended {
		st.ended = true
		st.queue(st.cutter.Finish())
	}
	st.mu.Unlock()
	if err := st.wait(ctx); err != nil {
		return err
	}
	return st.err
}

// Finish ends the take and returns its result. Speech that cannot be scored is a result with a message, not an error.
func (st *Stream) Finish(ctx context.Context) (result.Result, error) {
	if err := st.end(ctx); err != nil {
		return result.Result{}, err
	}
	return st.ofLearner(ctx, (*Stream).assessAsStarted, (*Stream).assessAsStarted)
}

// assessAsStarted scores the take against its prompt, or against its transcript if it has none.
func (st *Stream) assessAsStarted(ctx context.Context) (result.Result, error) {
	if st.tokens == nil {
		return st.assessTranscript(ctx)
	}
	return st.assess(ctx, transcript.Typed(st.text, st.tokens), st.search)
}

// Rescore ends the take and scores it against another text, such as a corrected transcript, without hearing it again.
func (st *Stream) Rescore(ctx context.Context, text string) (result.Result, error) {
	tokens, err := st.engine.parse(ctx, text)
	if err != nil {
		return result.Result{}, err
	}
	if err := st.end(ctx); err != nil {
		return result.Result{}, err
	}
	assess := func(part *Stream, ctx context.Context) (result.Result, error) {
		return part.assessText(ctx, text, tokens)
	}
	if st.Mode() == result.Free {
		// A corrected transcript holds only the learner's words, so it cannot change who the learner is.
		return st.ofLearner(ctx, (*Stream).assessAsStarted, assess)
	}
	return st.ofLearner(ctx, assess, assess)
}

func (st *Stream) assessText(ctx context.Context, text string, tokens []prompt.Token) (result.Result, error) {
	if st.Mode() == result.Free {
		return st.assessCorrection(ctx, text, tokens)
	}
	return st.assess(ctx, transcript.Typed(text, tokens), nil)
}

// Cancel abandons the take and stops its work.
func (st *Stream) Cancel() {
	st.cancel()
	st.mu.Lock()
	defer st.mu.Unlock()
	st.ended = true
}
