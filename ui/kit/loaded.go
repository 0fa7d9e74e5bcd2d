package kit

import (
	"context"
	"sync"

	"clearsay/engine"
	"clearsay/engine/lexicon"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/practice/home"
)

// loaded holds the models that have been opened.
type loaded struct {
	engineMu sync.Mutex
	engine   *engine.Engine
	// opened has every engine, since one that was given up may still be in use.
	opened  []*engine.Engine
	voiceMu sync.Mutex
	voices  map[voice.Name]*voice.Voice
}

// Engine returns the engine, with the user's calibration. It reads files, so call it off the window's goroutine.
func (s *Services) Engine() (*engine.Engine, error) {
	s.loaded.engineMu.Lock()
	defer s.loaded.engineMu.Unlock()
	if s.loaded.engine != nil {
		return s.loaded.engine, nil
	}
	dir, err := s.Models()
	if err != nil {
		return nil, err
	}
	e, err := engine.Open(dir, engine.Options{})
	if err != nil {
		return nil, err
	}
	calibration, err := home.LoadCalibration(s.Store.Dir(), e.Model())
	if err != nil {
		s.Do(func() { s.Tell("Your calibration is not in use", Explain(err)+" Bands come from the standard one.") })
	}
	e.SetCalibration(calibration)
	s.loaded.engine, s.loaded.opened = e, append(s.loaded.opened, e)
	return e, nil
}

// Lexicon returns the dictionary. Call it off the window's goroutine.
func (s *Services) Lexicon() (*lexicon.Lexicon, error) {
	e, err := s.Engine()
	if err != nil {
		return nil, err
	}
	return e.Lexicon()
}

// Warm loads a mode's models in the background, and then calls done.
func (s *Services) Warm(mode result.Mode, done func(error)) {
	WithEngine(s, func(_ context.Context, e *engine.Engine) (any, error) { return nil, e.Warm(mode) },
		func(_ any, err error) { done(err) })
}

// ForgetEngine gives up the engine, which remembers a failure, so that mended models work without a restart.
func (s *Services) ForgetEngine() {
	s.loaded.engineMu.Lock()
	defer s.loaded.engineMu.Unlock()
	s.loaded.engine = nil
}

// WarmVoice loads the chosen voice in the background. A failure is reported when the voice is asked to speak.
func (s *Services) WarmVoice() {
	name := s.voiceName()
	Go(s, func(context.Context) (*voice.Voice, error) { return s.voice(name) }, func(*voice.Voice, error) {})
}

func (s *Services) voiceName() voice.Name {
	if s.Setting(SettingVoice) == British {
		return voice.British
	}
	return voice.American
}

func (s *Services) voice(name voice.Name) (*voice.Voice, error) {
	s.loaded.voiceMu.Lock()
	defer s.loaded.voiceMu.Unlock()
	if v := s.loaded.voices[name]; v != nil {
		return v, nil
	}
	dir, err := s.Models()
	if err != nil {
		return nil, err
	}
	v, err := voice.Open(dir, name)
	if err == nil {
		s.loaded.voices[name] = v
	}
	return v, err
}

func (l *loaded) close() {
	for _, e := range l.opened {
		e.Close()
	}
	for _, v := range l.voices {
		v.Close()
	}
}
