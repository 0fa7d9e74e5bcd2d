// Package windowtest drives Clearsay's window as a user does, by the words on the screen.
//
// New runs the screens on Fyne's test driver, with no display or sound system. With the build tag "window", Real runs
// them in a real window on a virtual display, with xdotool for hands and a virtual microphone, and Launch drives a
// separate program there. All of them use the real engine.
package windowtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"clearsay/app"
	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/models"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
	"clearsay/ui"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// patience is how long a condition may take to come true on a slow, busy machine.
const patience = 60 * time.Second

// Options change how the app starts.
type Options struct {
	// Home is the user-data folder. The default is a new one.
	Home string
	// FirstStart leaves the folder as it is, so a new one shows the welcome, which is otherwise skipped.
	FirstStart bool
	// FileDialogs shows the file dialogs, which are otherwise answered with Path.
	FileDialogs bool
	// Models finds the models. The default is the checkout's.
	Models func() (models.Dir, error)
}

// hands are the ways in which the two kinds of window differ.
type hands interface {
	do(func())
	click(object fyne.CanvasObject, at fyne.Position)
	key(fyne.KeyName)
	write(text string)
	say(audio.Samples)
}

// App is a running Clearsay. Touch the Shell only inside Do or Until.
type App struct {
	// Shell and Store are nil while Clearsay has not started.
	*ui.Shell
	Window fyne.Window
	// Store is the history, for setting a test up and checking what it left.
	Store *store.Store
	// Path is the answer to every file dialog.
	Path string

	t     testing.TB
	core  *app.App
	hands hands
}

func (a *App) open(window fyne.Window, devices app.Devices, post func(func()), o Options) {
	a.t.Helper()
	if o.Home == "" {
		o.Home = a.t.TempDir()
	}
	if o.Models == nil {
		o.Models = apptest.Models(a.t)
	}
	if !o.FirstStart {
		SkipWelcome(a.t, o.Home)
	}
	a.core = app.New(app.Options{Home: o.Home, Models: o.Models})
	a.t.Cleanup(a.Close)
	a.Window = window
	launch := ui.Launch{App: a.core, Window: window, Devices: devices, Post: post, OnOpen: func(sh *ui.Shell) {
		a.Shell, a.Store = sh, pt.Must(a.core.Store())
	}}
	if !o.FileDialogs {
		launch.Pick = func() string { return a.Path }
	}
	a.Do(launch.Run)
}

// Close ends Clearsay as closing its window does.
func (a *App) Close() { pt.Check(a.core.Close()) }

// Engine returns the engine.
func (a *App) Engine() (*app.Engine, error) { return a.core.Engine() }

// Profile returns the learner at the computer.
func (a *App) Profile() history.Profile { return a.App.Profile() }

// Recorder returns the recorder of the screen that is shown, if it has one.
func (a *App) Recorder() *recorder.Recorder { return a.Stack.Top().Page.Recorder }

// Open follows a route from the screen that is shown.
func (a *App) Open(route screen.Route) { a.Do(func() { a.Stack.Top().Open(route) }) }

// SkipWelcome makes a user-data folder look as if the welcome had been seen.
func SkipWelcome(t testing.TB, home string) {
	t.Helper()
	st, err := store.Open(home)
	if err != nil {
		t.Fatal(err)
	}
	defer st.Close()
	if err := st.SetSetting(string(app.SettingWelcomed), "yes"); err != nil {
		t.Fatal(err)
	}
}

// Do runs a function on the window's goroutine, and waits for it.
func (a *App) Do(f func()) { a.hands.do(f) }

// Until waits for a condition, which it checks on the window's goroutine.
func (a *App) Until(want string, condition func() bool) {
	a.t.Helper()
	// Looking less often as the wait grows leaves the processor to the work that is waited for.
	for start, met := time.Now(), false; ; time.Sleep(min(time.Millisecond+time.Since(start)/20, 50*time.Millisecond)) {
		a.Do(func() { met = condition() })
		if met {
			return
		}
		if time.Since(start) > patience {
			a.t.Fatalf("got a screen with %q, want %s", a.Texts(), want)
		}
	}
}

// walk visits what is visible of the top layer of the window, in reading order.
func (a *App) walk(visit func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		visit(o)
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := a.Window.Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(a.Window.Content())
	}
}

func label(o fyne.CanvasObject) string {
	switch o := o.(type) {
	case interface{ Label() string }:
		return o.Label()
	case *canvas.Text:
		return o.Text
	}
	return ""
}

func (a *App) texts() (texts []string) {
	a.walk(func(o fyne.CanvasObject) {
		if text := label(o); text != "" {
			texts = append(texts, text)
		}
	})
	return slices.Compact(texts)
}

// Texts returns the words on the screen, or on the dialog that covers it.
func (a *App) Texts() (texts []string) {
	a.Do(func() { texts = a.texts() })
	return texts
}

func (a *App) shows(text string) bool {
	return slices.ContainsFunc(a.texts(), func(shown string) bool { return strings.Contains(shown, text) })
}

// See waits until each text is on the screen.
func (a *App) See(texts ...string) {
	a.t.Helper()
	for _, text := range texts {
		a.Until(fmt.Sprintf("%q", text), func() bool { return a.shows(text) })
	}
}

// SeeNo waits until a text is not on the screen.
func (a *App) SeeNo(text string) {
	a.t.Helper()
	a.Until(fmt.Sprintf("no %q", text), func() bool { return !a.shows(text) })
}

// Find waits for the first object of a type that matches, which may be nil to match any.
func Find[T fyne.CanvasObject](a *App, want string, matches func(T) bool) (found T) {
	a.t.Helper()
	a.Until(want, func() (ok bool) {
		a.walk(func(o fyne.CanvasObject) {
			if candidate, is := o.(T); is && !ok && (matches == nil || matches(candidate)) {
				found, ok = candidate, true
			}
		})
		return ok
	})
	return found
}

// Tap clicks the first enabled button or tile with a label, once there is one.
func (a *App) Tap(name string) {
	a.t.Helper()
	object := Find(a, fmt.Sprintf("a button %q", name), func(o fyne.CanvasObject) bool {
		_, tappable := o.(fyne.Tappable)
		disableable, ok := o.(fyne.Disableable)
		return tappable && label(o) == name && (!ok || !disableable.Disabled())
	})
	var middle fyne.Position
	a.Do(func() {
		kit.Reveal(a.Window.Content(), object)
		middle = fyne.NewPos(object.Size().Width/2, object.Size().Height/2)
	})
	a.hands.click(object, middle)
}

// Words waits for a sentence that has been scored, and returns it with its words.
func (a *App) Words() (*view.Sentence, []view.Word) {
	a.t.Helper()
	var words []view.Word
	return Find(a, "a scored sentence", func(s *view.Sentence) bool {
		words = s.Words()
		return slices.ContainsFunc(words, func(w view.Word) bool { return w.Index >= 0 })
	}), words
}

// TapWord clicks a word of a scored sentence.
func (a *App) TapWord(text string) {
	a.t.Helper()
	sentence, words := a.Words()
	i := slices.IndexFunc(words, func(w view.Word) bool { return w.Text == text })
	if i < 0 {
		a.t.Fatalf("got the words %v, want %q", words, text)
	}
	var middle fyne.Position
	a.Do(func() { middle = sentence.Middle(i) })
	a.hands.click(sentence, middle)
}

// Press presses keys, one after another.
func (a *App) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		a.hands.key(key)
	}
}

// Fill replaces what is in the first text box, by typing.
func (a *App) Fill(text string) {
	a.t.Helper()
	field := Find[*kit.Field](a, "a text box", nil)
	a.Do(func() {
		field.SetText("")
		a.Window.Canvas().Focus(field)
	})
	a.hands.write(text)
	a.Until("the text in the box", func() bool { return field.Text == text })
}

// Say speaks into the microphone.
func (a *App) Say(speech audio.Samples) { a.hands.say(speech) }

// Phase waits for the screen's recorder to reach a phase.
func (a *App) Phase(phase recorder.Phase) {
	a.t.Helper()
	a.Until(fmt.Sprintf("the recorder in phase %d", phase), func() bool {
		return a.Recorder() != nil && a.Recorder().Phase == phase
	})
}

// Record makes a take with the space bar, and waits for its result.
func (a *App) Record(speech audio.Samples) {
	a.t.Helper()
	a.Phase(recorder.Idle)
	a.Press(fyne.KeySpace)
	a.Phase(recorder.Recording)
	a.Say(speech)
	a.Press(fyne.KeySpace)
	a.Phase(recorder.Idle)
}

// Takes waits until the history has a number of takes, and returns them, newest first.
func (a *App) Takes(count int) (takes []history.Take) {
	a.t.Helper()
	a.Until(fmt.Sprintf("%d takes in the history", count), func() bool {
		var err error
		takes, err = a.Store.Takes(history.Query{})
		return err == nil && len(takes) == count
	})
	return takes
}

// AcceptFlagged waits for a class's table, and accepts each take that is held back. The tests' pupils all speak with
// the model voice, so theirs are.
func (a *App) AcceptFlagged() {
	a.t.Helper()
	a.See("Bands are estimates")
	for {
		texts := a.Texts()
		at := slices.IndexFunc(texts, func(text string) bool { return strings.HasSuffix(text, " to listen to") })
		if at < 0 {
			return
		}
		a.Tap("Accept")
		a.Until("one take fewer held back", func() bool { return !slices.Contains(a.texts(), texts[at]) })
	}
}
