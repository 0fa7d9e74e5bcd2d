package screen

import (
	"context"
	"slices"
)

// Shell is the frame that a Stack stands in.
type Shell interface {
	// Section returns the first screen of a section.
	Section(Section) Builder
	// Follow pushes the screen that a route leads to.
	Follow(from *Screen, route Route)
	// Present puts the top of the stack in the window.
	Present()
	Toast(message string)
}

// Stack holds the open screens of a window. Only the top one is shown.
type Stack struct {
	services *Services
	shell    Shell
	section  Section
	screens  []*Screen
	// question is the dialog that asks whether to leave, while it is open.
	question *Dialog
}

// NewStack returns an empty stack. Show opens its first screen.
func NewStack(services *Services, shell Shell) *Stack {
	return &Stack{services: services, shell: shell}
}

// Section returns the section whose screens are open.
func (st *Stack) Section() Section { return st.section }

// Depth returns the number of open screens.
func (st *Stack) Depth() int { return len(st.screens) }

// Top returns the screen that is shown, or nil before the first is opened.
func (st *Stack) Top() *Screen {
	if len(st.screens) == 0 {
		return nil
	}
	return st.screens[len(st.screens)-1]
}

// Show closes every screen, and opens one under a section. It asks first if something would be lost.
func (st *Stack) Show(section Section, build Builder) {
	st.AskToLeave(func() {
		closing := st.screens
		st.screens, st.section = nil, section
		for _, s := range slices.Backward(closing) {
			s.close()
		}
		st.push(build)
	})
}

// AskToLeave calls leave, at once if no open screen has anything to lose, and otherwise if the user agrees.
func (st *Stack) AskToLeave(leave func()) { st.askToLeave(st.screens, leave) }

func (st *Stack) askToLeave(screens []*Screen, leave func()) {
	unsaved := func(s *Screen) bool { return s.Page.Unsaved != nil && s.Page.Unsaved() }
	if !slices.ContainsFunc(screens, unsaved) {
		leave()
		return
	}
	// The window's own close button works while a dialog is open, so it can ask a second time.
	if st.question != nil {
		st.question.Close()
	}
	st.question = st.services.Confirm("Leave without saving?", "What you have typed will be lost.", "Leave", leave)
}

func (st *Stack) open(build Builder) *Screen {
	s := &Screen{Services: st.services, stack: st}
	s.ctx, s.end = context.WithCancel(st.services.App.Work.Context())
	s.Page = build(s)
	return s
}

func (st *Stack) push(build Builder) {
	if top := st.Top(); top != nil && top.Page.Recorder != nil {
		top.Page.Recorder.Leave()
	}
	st.screens = append(st.screens, st.open(build))
	st.presentNew()
}

func (st *Stack) replace(old *Screen, build Builder) {
	at := slices.Index(st.screens, old)
	if at < 0 {
		return
	}
	old.close()
	st.screens[at] = st.open(build)
	if at == len(st.screens)-1 {
		st.presentNew()
	}
}

func (st *Stack) remove(s *Screen) {
	at := slices.Index(st.screens, s)
	if at < 1 {
		return
	}
	st.screens = slices.Delete(st.screens, at, at+1)
	s.close()
	if at == len(st.screens) {
		st.shell.Present()
		call(st.Top().Page.OnReturn)
	}
}

func (st *Stack) presentNew() {
	st.shell.Present()
	page := st.Top().Page
	if page.Focus != nil {
		st.services.Window.Canvas().Focus(page.Focus)
	}
	call(page.OnOpen)
}

func (s *Screen) close() {
	s.end()
	if s.Page.Recorder != nil {
		s.Page.Recorder.Leave()
	}
	call(s.Page.OnClose)
}

func call(hook func()) {
	if hook != nil {
		hook()
	}
}
