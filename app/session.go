package app

import (
	"context"
	"sync"

	"clearsay/app/background"
	"clearsay/app/player"
	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Devices are the computer's microphones and speakers. The window hands them in, so that the command line never loads
// them. An ID of "" is the system's default.
type Devices struct {
	Microphones, Speakers func() ([]audio.Device, error)
	Record                func(id string, feed func(audio.Samples)) (recorder.Capture, error)
	Play                  func(ctx context.Context, id string, samples audio.Samples) error
}

// Session is an App as one window uses it. A method that returns an error reads files, so the window calls it off its
// own goroutine. The others return at once.
type Session struct {
	// Work runs the window's background work, and its changes to the history in order.
	Work   *background.Group
	Player *player.Player
	// OnNotSaved is called on the window's goroutine when something that is saved unasked could not be.
	OnNotSaved func(Unsaved, error)
	// OnUpgraded is called on the window's goroutine when an older model's takes or calibration have been redone.
	OnUpgraded func()

	app      *App
	store    *store.Store
	devices  Devices
	upgrades upgrades

	mu       sync.Mutex
	settings map[string]string
	profile  history.Profile
}

// Unsaved is a kind of thing that a session saves without being asked to.
type Unsaved uint8

// The kinds.
const (
	UnsavedTake Unsaved = iota
	UnsavedSetting
)

// Start opens the history for a window. It waits for no model. Post runs a function on the window's goroutine.
// The session ends when the App is closed.
func (a *App) Start(devices Devices, post func(func())) (*Session, error) {
	st, err := a.Store()
	if err != nil {
		return nil, err
	}
	s := &Session{Work: background.New(post), OnNotSaved: func(Unsaved, error) {}, app: a, store: st, devices: devices}
	s.OnUpgraded = func() {}
	s.Player = player.New(s.Work, func(ctx context.Context, samples audio.Samples) error {
		return devices.Play(ctx, s.Setting(SettingSpeaker), samples)
	})
	err = s.loadSettings()
	if err != nil {
		return nil, err
	}
	s.profile, err = s.profileOrFirst(s.Setting(settingProfile))
	if err != nil {
		return nil, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.sessions = append(a.sessions, s)
	s.upgradeAhead()
	return s, nil
}

// Home returns the user-data folder.
func (s *Session) Home() string { return s.store.Dir() }

// Warm loads a mode's models, so that the first take does not wait for them.
func (s *Session) Warm(mode result.Mode) error {
	e, err := s.app.Engine()
	if err != nil {
		return err
	}
	return e.Warm(mode)
}

// WarmAhead is Warm in the background. A failure is met again, and shown, when a take is scored.
func (s *Session) WarmAhead(mode result.Mode) { s.Work.Go(func() { _ = s.Warm(mode) }) }

// ForgetModels makes the next use of the models look for them afresh, so that mended ones work without a restart.
func (s *Session) ForgetModels() { s.app.ForgetEngine() }

// Microphones lists the microphones, the default first.
func (s *Session) Microphones() ([]audio.Device, error) { return s.devices.Microphones() }

// Speakers lists the speakers, the default first.
func (s *Session) Speakers() ([]audio.Device, error) { return s.devices.Speakers() }

// NewRecorder returns a recorder that uses the chosen microphone.
func (s *Session) NewRecorder(take func() history.Take) *recorder.Recorder {
	return recorder.New(recorder.Host{
		Work: s.Work, Engine: s.app.Engine, Store: s.store, Microphone: s.microphone, Profile: s.Profile,
		Hush: s.Player.Stop, NotSaved: func(err error) { s.notSaved(UnsavedTake, err) },
	}, take)
}

// MonitorMicrophone reports the chosen microphone's readings until the context ends or the microphone fails.
func (s *Session) MonitorMicrophone(ctx context.Context, report func(recorder.Reading)) error {
	return recorder.Monitor(ctx, s.microphone, report)
}

func (s *Session) microphone(feed func(audio.Samples)) (recorder.Capture, error) {
	return s.devices.Record(s.Setting(SettingMicrophone), feed)
}

func (s *Session) notSaved(what Unsaved, err error) {
	s.Work.Post(func() { s.OnNotSaved(what, err) })
}
