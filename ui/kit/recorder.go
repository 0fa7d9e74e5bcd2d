package kit

import (
	"context"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/audio/device"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/practice/history"
	"clearsay/ui/session"
)

// Phase is where a recorder is in a take.
type Phase uint8

// The phases.
const (
	Idle Phase = iota
	Opening
	Recording
	Scoring
)

// meterTick is the time between two bars of the level meter. Nothing ticks unless the microphone is on.
const meterTick = 80 * time.Millisecond

// Recorder is the record button, with its level meter, its clock and its messages.
type Recorder struct {
	// Take describes the take that is about to be made. The current learner owns it unless it names a class.
	Take func() history.Take
	// OnStart, if set, is called when the microphone is on.
	OnStart func()
	// OnOutcome is called with each finished take, scored or not. The recorder saves it.
	OnOutcome func(*session.Outcome)
	// Goal is the length in seconds to aim for, if there is one.
	Goal float64

	Phase   Phase
	Seconds float64
	// Problem is why the last attempt failed, or a warning about this one.
	Problem error

	services *Services
	// attempt changes when the take in hand is given up, so that its late news is ignored.
	attempt int
	// verdict tells the goroutine of a live take whether to keep it. It is nil when there is none.
	verdict       chan bool
	abort         func()
	levels        []float64
	button        *recordButton
	meter, clock  *Drawing
	bar           *fyne.Container
	before, after []fyne.CanvasObject
}

// NewRecorder returns a recorder. Put its Bar on the screen.
func NewRecorder(s *Services, take func() history.Take, onOutcome func(*session.Outcome)) *Recorder {
	r := &Recorder{Take: take, OnOutcome: onOutcome, services: s, bar: Column(10), abort: func() {}}
	r.button = &recordButton{recorder: r}
	r.button.extend(r.button, r.Toggle)
	r.meter, r.clock = NewDrawing(150, 40, r.drawMeter), NewDrawing(130, 40, r.drawClock)
	r.show()
	return r
}

// Bar returns the recorder's widgets.
func (r *Recorder) Bar() fyne.CanvasObject { return r.bar }

// SetSides puts objects before and after the button, for when it is not recording.
func (r *Recorder) SetSides(before, after []fyne.CanvasObject) {
	r.before, r.after = before, after
	r.show()
}

// Toggle starts a take, or ends the one in hand.
func (r *Recorder) Toggle() {
	switch r.Phase {
	case Idle:
		r.start()
	case Opening:
		r.Cancel()
	case Recording:
		r.end(true)
		r.set(Scoring, nil)
	case Scoring:
	}
}

// Cancel throws away a take that is being recorded. One that is being scored is kept in the history, unscored.
func (r *Recorder) Cancel() {
	r.end(false)
	r.abort()
	r.attempt++
	r.set(Idle, nil)
}

// Leave ends the take in hand, which is scored and kept out of sight.
func (r *Recorder) Leave() {
	r.end(r.Phase == Recording)
	r.abort = func() {}
	r.attempt++
	r.set(Idle, nil)
}

func (r *Recorder) end(keep bool) {
	if r.verdict != nil {
		r.verdict <- keep
		r.verdict = nil
	}
}

// run does one attempt on a goroutine of its own. Work may call tell to change the screen. Its outcome, if it has one,
// is shown before it is saved, so that the learner does not wait for the disk.
func (r *Recorder) run(phase Phase, work func(ctx context.Context, e *engine.Engine, take history.Take, tell func(func())) (*session.Outcome, error)) {
	s, take := r.services, r.Take()
	if take.Class == "" {
		take.Profile = s.Profile.ID
	}
	s.Hush()
	r.attempt++
	attempt := r.attempt
	tell := func(f func()) {
		s.Do(func() {
			if attempt == r.attempt {
				f()
			}
		})
	}
	ctx, abort := context.WithCancel(s.ctx)
	r.abort, r.Seconds, r.levels = abort, 0, nil
	r.set(phase, nil)
	Try(s, "The take could not be saved", func(context.Context) (any, error) {
		defer abort()
		var outcome *session.Outcome
		e, err := s.Engine()
		if err == nil {
			outcome, err = work(ctx, e, take, tell)
		}
		tell(func() {
			r.verdict = nil
			if r.set(Idle, err); outcome != nil {
				r.OnOutcome(outcome)
			}
		})
		if outcome == nil {
			return nil, nil
		}
		return nil, outcome.Keep(s.Store)
	}, func(any) {})
}

func (r *Recorder) start() {
	s, verdict := r.services, make(chan bool, 1)
	r.verdict = verdict
	id := s.Setting(SettingMicrophone)
	r.run(Opening, func(ctx context.Context, e *engine.Engine, take history.Take, tell func(func())) (*session.Outcome, error) {
		live, err := session.Record(e, s.Store, s.Microphone, id, take)
		if err != nil {
			return nil, err
		}
		tell(func() {
			if r.set(Recording, nil); r.OnStart != nil {
				r.OnStart()
			}
		})
		if !watch(s.ctx, live, verdict, func(level, seconds float64, silent bool) { tell(func() { r.tick(level, seconds, silent) }) }) {
			live.Cancel()
			return nil, nil
		}
		tell(func() { r.set(Scoring, nil) })
		return live.Finish(ctx), nil
	})
}

// watch reports a microphone's level until it is told whether to keep the take. If the microphone or the window goes
// first, the take is kept.
func watch(ctx context.Context, capture session.Capture, verdict <-chan bool, report func(level, seconds float64, silent bool)) (keep bool) {
	ticker := time.NewTicker(meterTick)
	defer ticker.Stop()
	for {
		select {
		case keep := <-verdict:
			return keep
		case <-capture.Done():
			return true
		case <-ctx.Done():
			return true
		case <-ticker.C:
			report(capture.Level(), capture.Seconds(), capture.Silent())
		}
	}
}

// ScoreFile scores a recording as if it had just been spoken.
func (r *Recorder) ScoreFile(path string) {
	if r.Phase != Idle {
		return
	}
	r.run(Scoring, func(ctx context.Context, e *engine.Engine, take history.Take, _ func(func())) (*session.Outcome, error) {
		samples, err := file.Read(path)
		if err != nil {
			return nil, err
		}
		return session.Score(ctx, e, take, samples)
	})
}

// OpenButton returns a button that asks for a recording to score.
func (r *Recorder) OpenButton() *Button {
	return NewButton("Open a recording", IconFolder, Quiet, func() { r.services.OpenFile(r.ScoreFile) })
}

func (r *Recorder) tick(level, seconds float64, silent bool) {
	if r.Phase != Recording {
		return
	}
	r.Seconds, r.levels = seconds, append(r.levels[max(0, len(r.levels)-meterBars+1):], level)
	if silent && r.Problem == nil {
		r.set(Recording, device.ErrSilent)
	} else if !silent && r.Problem != nil {
		r.set(Recording, nil)
	}
	r.meter.Refresh()
	r.clock.Refresh()
}

func (r *Recorder) set(phase Phase, problem error) {
	if phase != r.Phase || problem != nil || r.Problem != nil {
		r.Phase, r.Problem = phase, problem
		r.show()
	}
}

const meterBars = 24

// loudness maps a peak to the share of a meter that it fills: the 54 dB under full scale.
func loudness(peak float64) float64 { return max(0, 1+20*math.Log10(peak)/54) }
