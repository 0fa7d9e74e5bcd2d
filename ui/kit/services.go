package kit

import (
	"context"
	"sync"

	"fyne.io/fyne/v2"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/phone"
	"clearsay/engine/voice"
	"clearsay/models"
	"clearsay/practice/history"
	"clearsay/practice/store"
	"clearsay/ui/session"
)

// Screen is one page of the window. The window draws its title, scrolls its body, and pins its footer below.
type Screen struct {
	Title, Subtitle string
	// Actions sit beside the title.
	Actions []fyne.CanvasObject
	Body    fyne.CanvasObject
	// Fixed gives the body exactly the space that is left, for one that scrolls by itself, as a table does.
	Fixed  bool
	Footer fyne.CanvasObject
	// Bare hides the sidebar.
	Bare bool
	// Recorder, if set, is worked by the space bar and Escape, scores a dropped recording, and keeps its take when the
	// screen is left.
	Recorder *Recorder
	// OnKey is offered the keys that no widget wants, and reports whether it used one.
	OnKey func(fyne.KeyName) bool
	// OnDrop is offered dropped files, and reports whether it took them.
	OnDrop func(paths []string) bool
	// OnReturn is called when the screen above this one is closed, and OnLeave when this one is closed.
	OnReturn, OnLeave func()
}

// Entry is a line of the sidebar.
type Entry struct {
	Name string
	Icon Icon
	Open func(*Services) *Screen
}

// Navigator moves between screens.
type Navigator interface {
	// Push shows a screen above the current one, with a way back.
	Push(*Screen)
	// Swap shows a screen in place of the current one.
	Swap(*Screen)
	// Pop goes back.
	Pop()
	// ShowTake pushes the result of a stored take.
	ShowTake(id string)
	// ShowSound pushes the guide to a sound.
	ShowSound(phone.Phone)
	// RetryWord pushes a screen for saying one word again.
	RetryWord(prompt string)
	// Toast shows a line for a few seconds.
	Toast(message string)
}

// Host is what the window takes from the computer.
type Host struct {
	Models func() (models.Dir, error)
	// Post runs a function on the window's goroutine.
	Post       func(func())
	Microphone session.Microphone
	Play       func(ctx context.Context, speaker string, samples audio.Samples) error
	// Pick, if set, answers in place of the file dialogs.
	Pick func() (path string)
}

// Services are what a screen is given.
type Services struct {
	Navigator
	Host
	Window fyne.Window
	Store  *store.Store
	// Profile is the learner at the computer.
	Profile history.Profile

	// ctx ends when the window closes, and working counts the goroutines that it then waits for.
	ctx     context.Context
	cancel  func()
	working sync.WaitGroup
	// saved is closed when the last of the writes that must keep their order is done.
	saved    chan struct{}
	settings map[string]string
	dialogs  []*Dialog
	loaded   loaded
	stop     func()
}

// NewServices returns the services of a window. Its Navigator is set by the caller.
func NewServices(window fyne.Window, st *store.Store, host Host) (*Services, error) {
	settings, err := st.Settings()
	s := &Services{Host: host, Window: window, Store: st, settings: settings, saved: make(chan struct{}), stop: func() {}}
	close(s.saved)
	s.loaded.voices = map[voice.Name]*voice.Voice{}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s, err
}

// Close cancels the work in hand, waits for it to save what it has, and releases the models.
func (s *Services) Close() {
	s.cancel()
	s.working.Wait()
	s.loaded.close()
}

// Do runs a function on the window's goroutine, unless the window has closed. Any goroutine may call it.
func (s *Services) Do(f func()) {
	if s.ctx.Err() == nil {
		s.Post(func() {
			if s.ctx.Err() == nil {
				f()
			}
		})
	}
}

// Go runs work on a goroutine of its own, then done on the window's. The context ends when the window closes.
func Go[T any](s *Services, work func(context.Context) (T, error), done func(T, error)) {
	s.working.Go(func() {
		value, err := work(s.ctx)
		s.Do(func() { done(value, err) })
	})
}

// Try is Go for work whose failure is shown in a dialog. The title says what could not be done.
func Try[T any](s *Services, title string, work func(context.Context) (T, error), done func(T)) {
	Go(s, work, func(value T, err error) {
		if err != nil {
			s.Fail(title, err)
		} else {
			done(value)
		}
	})
}

// Save is Try for a change to the history. Changes are made in the order that they were asked for. Done may be nil.
func (s *Services) Save(title string, change func() error, done func()) {
	before, after := s.saved, make(chan struct{})
	s.saved = after
	Try(s, title, func(context.Context) (any, error) {
		defer close(after)
		<-before
		return nil, change()
	}, func(any) {
		if done != nil {
			done()
		}
	})
}

// WithEngine is Go for work that needs the engine.
func WithEngine[T any](s *Services, work func(context.Context, *engine.Engine) (T, error), done func(T, error)) {
	Go(s, func(ctx context.Context) (none T, _ error) {
		e, err := s.Engine()
		if err != nil {
			return none, err
		}
		return work(ctx, e)
	}, done)
}

// The keys of the settings.
const (
	SettingMicrophone = history.LocalPrefix + "microphone"
	SettingSpeaker    = history.LocalPrefix + "speaker"
	SettingProfile    = history.LocalPrefix + "profile"
	SettingTheme      = "theme"
	SettingVoice      = "voice"
)

// Setting returns a setting, or "" for its default.
func (s *Services) Setting(key string) string { return s.settings[key] }

// Set changes a setting at once, and saves it.
func (s *Services) Set(key, value string) {
	if s.settings[key] != value {
		s.settings[key] = value
		s.Save("The setting could not be saved", func() error { return s.Store.SetSetting(key, value) }, nil)
	}
}

// UseSettings replaces the settings with those of a history that has changed underneath, as by an import.
func (s *Services) UseSettings(settings map[string]string) { s.settings = settings }
