// Package app is Clearsay without a screen. Both programs open it.
//
// An App owns the engine, the voices, the calibration in use and the history, and opens each only when it is asked
// for. A Session adds what a window needs: settings, the learner at the computer, ordered writes, recording and
// playback. Screens are given only a Session, which hands out neither the engine nor the store.
package app

import (
	"io/fs"
	"sync"

	"clearsay/engine"
	"clearsay/engine/lexicon"
	"clearsay/engine/voice"
	"clearsay/models"
	"clearsay/practice/home"
	"clearsay/practice/store"
)

// Engine scores recordings. The command line gets one from App.Engine.
type Engine = engine.Engine

// Options change an App's defaults. The zero value suits the window.
type Options struct {
	// Home is the user-data folder. The default is the system's place for it.
	Home string
	// Models finds the models. The default looks beside the program.
	Models func() (models.Dir, error)
	// Threads is the number of threads that one run of a model uses. The default is one for each core.
	Threads int
	// Scorer holds other trained weights than the shipped ones. The user's calibration does not apply to them.
	Scorer fs.FS
	// Calibration is a file to use instead of the user's own calibration, or StandardCalibration.
	Calibration string
}

// App holds what is slow to open or must have one owner. It is safe for concurrent use. Its methods read files, so a
// window calls them off its own goroutine.
type App struct {
	options Options

	// mu guards the engine, the history and the calibration, which change together.
	mu     sync.Mutex
	engine *engine.Engine
	// opened has every engine, since one that was given up may still be in use.
	opened      []*engine.Engine
	history     *store.Store
	calibration Calibration
	sessions    []*Session

	voiceMu sync.Mutex
	voices  map[voice.Name]*voice.Voice
}

// New returns an App that has opened nothing yet. The caller closes it.
func New(o Options) *App {
	if o.Models == nil {
		o.Models = models.Find
	}
	return &App{options: o, voices: map[voice.Name]*voice.Voice{}}
}

// Home returns the user-data folder, without creating it.
func (a *App) Home() (string, error) {
	if a.options.Home != "" {
		return a.options.Home, nil
	}
	return home.Dir()
}

// Engine returns the engine, with the calibration in use.
func (a *App) Engine() (*Engine, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	err := a.openEngine()
	return a.engine, err
}

// openEngine is called with mu held.
func (a *App) openEngine() error {
	if a.engine != nil {
		return nil
	}
	dir, err := a.options.Models()
	if err != nil {
		return err
	}
	e, err := engine.Open(dir, engine.Options{Threads: a.options.Threads, Scorer: a.options.Scorer})
	if err != nil {
		return err
	}
	a.engine, a.opened = e, append(a.opened, e)
	err = a.loadCalibration()
	if err != nil {
		a.engine = nil
	}
	return err
}

// ForgetEngine gives up the engine, which remembers a failure, so that mended models work without a restart.
func (a *App) ForgetEngine() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.engine = nil
}

// Lexicon returns the dictionary.
func (a *App) Lexicon() (*lexicon.Lexicon, error) {
	e, err := a.Engine()
	if err != nil {
		return nil, err
	}
	return e.Lexicon()
}

// Voice returns a model voice.
func (a *App) Voice(name voice.Name) (*voice.Voice, error) {
	a.voiceMu.Lock()
	defer a.voiceMu.Unlock()
	if v := a.voices[name]; v != nil {
		return v, nil
	}
	dir, err := a.options.Models()
	if err != nil {
		return nil, err
	}
	v, err := voice.Open(dir, name)
	if err != nil {
		return nil, err
	}
	a.voices[name] = v
	return v, nil
}

// Store returns the history. The first call opens it, and creates the user-data folder if need be.
func (a *App) Store() (*store.Store, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.history != nil {
		return a.history, nil
	}
	dir, err := a.Home()
	if err != nil {
		return nil, err
	}
	a.history, err = store.Open(dir)
	a.shareScale()
	return a.history, err
}

// Close cancels each session's work, waits for it to save what it has, and releases all that was opened.
func (a *App) Close() error {
	a.mu.Lock()
	sessions := a.sessions
	a.mu.Unlock()
	for _, s := range sessions {
		s.Work.Close()
	}

	a.voiceMu.Lock()
	for _, v := range a.voices {
		v.Close()
	}
	clear(a.voices)
	a.voiceMu.Unlock()

	a.mu.Lock()
	defer a.mu.Unlock()
	for _, e := range a.opened {
		e.Close()
	}
	history := a.history
	a.engine, a.opened, a.history = nil, nil, nil
	if history == nil {
		return nil
	}
	return history.Close()
}
