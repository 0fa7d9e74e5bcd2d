// Package screen gives Clearsay's screens their life: a stack to stand on, routes to one another, background work
// that ends when they do, and dialogs. Everything here is used on the window's goroutine unless its comment says
// otherwise.
package screen

import (
	"context"

	"fyne.io/fyne/v2"

	"clearsay/app/recorder"
)

// Page is what a screen shows. The window draws its title, scrolls its body, and pins its footer below.
type Page struct {
	Title, Subtitle string
	// Actions sit beside the title.
	Actions []fyne.CanvasObject
	Body    fyne.CanvasObject
	// Fixed gives the body exactly the space that is left, for one that scrolls by itself, as a table does.
	Fixed  bool
	Footer fyne.CanvasObject
	// Bare hides the sidebar.
	Bare bool
	// Focus, if set, has the keyboard when the screen opens.
	Focus fyne.Focusable
	// Recorder, if set, is worked by the space bar and Escape, scores a dropped recording, and keeps its take when the
	// screen is left.
	Recorder *recorder.Recorder
	// Unsaved, if set, reports whether leaving would lose something that was typed. The user is then asked first.
	Unsaved func() bool
	// OnKey is offered the keys that no widget wants, and reports whether it used one.
	OnKey func(fyne.KeyName) bool
	// OnDrop is offered dropped files, and reports whether it took them.
	OnDrop func(paths []string) bool
	// OnOpen is called once the screen is in the window, OnReturn when the one above it has been closed, and OnClose
	// when it has been closed itself.
	OnOpen, OnReturn, OnClose func()
}

// Builder makes the page of a screen that is being opened. It may start background work, but not move between screens.
type Builder func(*Screen) Page

// With returns the Builder of a screen that shows one value.
func With[T any](build func(*Screen, T) Page, value T) Builder {
	return func(s *Screen) Page { return build(s, value) }
}

// Screen is one page of the window, from when it is opened until it is closed.
//
// A screen can close or replace only itself, and can lead to another only while it is on top. So a callback that
// arrives after the user has moved on disturbs nothing.
type Screen struct {
	*Services
	// Page is set when the screen's Builder returns.
	Page Page

	stack *Stack
	ctx   context.Context
	end   func()
}

// Context returns a context that ends when the screen is closed.
func (s *Screen) Context() context.Context { return s.ctx }

// Closed reports whether the screen has been closed.
func (s *Screen) Closed() bool { return s.ctx.Err() != nil }

// OnTop reports whether the screen is the one that is shown.
func (s *Screen) OnTop() bool { return s.stack.Top() == s }

// Push shows a screen above this one, with a way back.
func (s *Screen) Push(build Builder) {
	if s.OnTop() {
		s.stack.push(build)
	}
}

// Open pushes the screen that a route leads to.
func (s *Screen) Open(route Route) {
	if s.OnTop() {
		s.stack.shell.Follow(s, route)
	}
}

// Show closes every screen, and opens a section of the sidebar.
func (s *Screen) Show(section Section) { s.ShowIn(section, s.stack.shell.Section(section)) }

// ShowIn is Show for a screen that stands under a section without being its first.
func (s *Screen) ShowIn(section Section, build Builder) {
	if s.OnTop() {
		s.stack.Show(section, build)
	}
}

// Replace closes this screen without asking, and puts another in its place.
func (s *Screen) Replace(build Builder) { s.stack.replace(s, build) }

// Close closes this screen without asking. The first screen of a section stays.
func (s *Screen) Close() { s.stack.remove(s) }

// Leave is Close at the user's wish: it asks first if something would be lost.
func (s *Screen) Leave() { s.stack.askToLeave([]*Screen{s}, s.Close) }

// Toast shows a line for a few seconds.
func (s *Screen) Toast(message string) { s.stack.shell.Toast(message) }

// Post runs a function on the window's goroutine, unless the screen is closed by then. Any goroutine may call it.
func (s *Screen) Post(f func()) {
	s.App.Work.Post(func() {
		if !s.Closed() {
			f()
		}
	})
}
