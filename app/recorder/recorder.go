// Package recorder carries a take from the microphone or a file, through the engine, into the history.
package recorder

import (
	"context"

	"clearsay/app/background"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/practice/history"
	"clearsay/practice/store"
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

// Host is what a recorder takes from the app.
type Host struct {
	Work       *background.Group
	Engine     func() (*engine.Engine, error)
	Store      *store.Store
	Microphone Microphone
	// Profile returns the learner at the computer.
	Profile func() history.Profile
	// Hush stops playback, which the microphone would otherwise hear.
	Hush func()
	// NotSaved is told, on any goroutine, of a take that could not be saved.
	NotSaved func(error)
}

// Recorder is the state machine behind a record button. It is used on the window's goroutine, and calls back there.
type Recorder struct {
	// Take describes the take that is about to be made. The current learner owns it unless it names a class.
	Take func() history.Take
	// OnStart is called when the microphone is on.
	OnStart func()
	// OnChange is called when Phase or Problem has changed.
	OnChange func()
	// OnReading is called several times a second while recording.
	OnReading func(Reading)
	// OnTake is called with each finished take, scored or not. The recorder saves it.
	OnTake func(*LoadedTake)

	Phase Phase
	// Problem is why the last attempt failed, or a warning about this one.
	Problem error

	host Host
	// attempt changes when the take in hand is given up, so that its late news is ignored.
	attempt int
	// keep tells the goroutine of a live take whether to keep it. It is nil when there is none.
	keep  chan bool
	abort func()
}

// New returns an idle recorder, whose callbacks do nothing until they are set.
func New(host Host, take func() history.Take) *Recorder {
	nothing := func() {}
	return &Recorder{
		Take: take, OnStart: nothing, OnChange: nothing, OnReading: func(Reading) {}, OnTake: func(*LoadedTake) {},
		host: host, abort: nothing,
	}
}

// Toggle starts a take, or ends the one in hand.
func (r *Recorder) Toggle() {
	switch r.Phase {
	case Idle:
		r.start()
	case Opening:
		r.Cancel()
	case Recording:
		r.stopMicrophone(true)
		r.set(Scoring, nil)
	case Scoring:
	}
}

// Cancel throws away a take that is being recorded. One that is being scored is kept in the history, unscored.
func (r *Recorder) Cancel() {
	r.stopMicrophone(false)
	r.abort()
	r.attempt++
	r.set(Idle, nil)
}

// Leave ends the take in hand, which is scored and kept out of sight.
func (r *Recorder) Leave() {
	r.stopMicrophone(r.Phase == Recording)
	r.abort = func() {}
	r.attempt++
	r.set(Idle, nil)
}

// ScoreFile scores a recording as if it had just been spoken.
func (r *Recorder) ScoreFile(path string) {
	if r.Phase != Idle {
		return
	}
	r.run(Scoring, func(ctx context.Context, a attempt) (*LoadedTake, error) {
		recording, err := file.Load(path)
		if err != nil {
			return nil, err
		}
		return Score(ctx, a.engine, a.take, recording.Samples, recording.Lost...)
	})
}

func (r *Recorder) start() {
	keep := make(chan bool, 1)
	r.keep = keep
	r.run(Opening, func(ctx context.Context, a attempt) (*LoadedTake, error) {
		live, err := Record(a.engine, r.host.Store, r.host.Microphone, a.take)
		if err != nil {
			return nil, err
		}
		a.post(func() {
			r.set(Recording, nil)
			r.OnStart()
		})
		report := func(reading Reading) { a.post(func() { r.read(reading) }) }
		wanted := watch(r.host.Work.Context(), live, keep, report)
		if !wanted {
			live.Cancel()
			return nil, nil
		}
		a.post(func() { r.set(Scoring, nil) })
		return live.Finish(ctx)
	})
}

func (r *Recorder) stopMicrophone(keep bool) {
	if r.keep != nil {
		r.keep <- keep
		r.keep = nil
	}
}

// attempt is what the goroutine of one take works with.
type attempt struct {
	engine *engine.Engine
	take   history.Take
	// post runs a function on the window's goroutine, unless the attempt has been given up by then.
	post func(func())
}

// run does one attempt on a goroutine of its own. Its take, if it has one, is shown before it is saved, so that the
// learner does not wait for the disk.
func (r *Recorder) run(phase Phase, work func(context.Context, attempt) (*LoadedTake, error)) {
	r.host.Hush()
	r.attempt++
	number := r.attempt
	a := attempt{take: r.Take(), post: func(f func()) {
		r.host.Work.Post(func() {
			if number == r.attempt {
				f()
			}
		})
	}}
	if a.take.Class == "" {
		a.take.Profile = r.host.Profile().ID
	}
	ctx, abort := context.WithCancel(r.host.Work.Context())
	r.abort = abort
	r.set(phase, nil)
	r.host.Work.Go(func() {
		defer abort()
		var take *LoadedTake
		var err error
		a.engine, err = r.host.Engine()
		if err == nil {
			take, err = work(ctx, a)
		}
		a.post(func() { r.finish(take, err) })
		if take == nil {
			return
		}
		failure := take.Keep(r.host.Store)
		if failure != nil {
			r.host.NotSaved(failure)
		}
	})
}

func (r *Recorder) finish(take *LoadedTake, problem error) {
	r.keep = nil
	r.set(Idle, problem)
	if take != nil {
		r.OnTake(take)
	}
}

func (r *Recorder) read(reading Reading) {
	if r.Phase != Recording {
		return
	}
	switch {
	case reading.Silent && r.Problem == nil:
		r.set(Recording, audio.ErrSilent)
	case !reading.Silent && r.Problem != nil:
		r.set(Recording, nil)
	}
	r.OnReading(reading)
}

func (r *Recorder) set(phase Phase, problem error) {
	if phase != r.Phase || problem != nil || r.Problem != nil {
		r.Phase, r.Problem = phase, problem
		r.OnChange()
	}
}
