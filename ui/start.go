package ui

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// Starter is the part of an app.App that a window starts from.
type Starter interface {
	Start(devices app.Devices, post func(func())) (*app.Session, error)
	Close() error
	Recoverable() int
	Recover(profileName string) (app.Salvage, error)
}

// Launch is what a window needs to start Clearsay.
type Launch struct {
	App     Starter
	Window  fyne.Window
	Devices app.Devices
	// Post runs a function on the window's goroutine.
	Post func(func())
	// Pick, if set, answers in place of the file dialogs.
	Pick func() (path string)
	// OnOpen, if set, is given the shell once it fills the window.
	OnOpen func(*Shell)
}

// recoveredProfile is the name of the learner who is given the recordings whose owner is no longer known.
const recoveredProfile = "Recovered recordings"

// Run fills the window with Clearsay, or with why it cannot start. It waits for no model.
func (l Launch) Run() {
	l.start(nil)
	l.Window.Resize(openingSize)
}

// start is given what was salvaged, if the history has just been recovered.
func (l Launch) start(salvage *app.Salvage) {
	session, err := l.App.Start(l.Devices, l.Post)
	if errors.Is(err, history.ErrDamaged) {
		l.offerRecovery()
		return
	}
	if err != nil {
		l.showFailure(err)
		return
	}
	if salvage != nil {
		// This is no first start, and the welcome would rename the learner who holds the recordings.
		session.Set(app.SettingWelcomed, "yes")
	}
	sh := open(&screen.Services{App: session, Window: l.Window, Pick: l.Pick})
	sh.OfferRecovery = func() {
		sh.Stack.AskToLeave(func() {
			sh.stopListening()
			// The history is known to be damaged, so a failure to close it is no news.
			_ = l.App.Close()
			l.offerRecovery()
		})
	}
	if l.OnOpen != nil {
		l.OnOpen(sh)
	}
	if salvage != nil {
		sh.Tell("Your history has been recovered", describeSalvage(*salvage))
	}
}

func (l Launch) showFailure(err error) {
	l.show(kit.IconAlert, "Clearsay cannot start", screen.Explain(err),
		kit.NewButton("Close", kit.NoIcon, kit.Primary, l.Window.Close))
}

func (l Launch) offerRecovery() {
	message := "Clearsay can start a new one, with all that can still be read."
	if count := l.App.Recoverable(); count > 0 {
		message = "This computer still has " + kit.Plural(count, "recording") + ". " +
			"Clearsay can start a new history, with every recording and all that can still be read."
	}
	message += " The damaged file is kept. If you have a copy of clearsay.db, you can close and put that back instead."
	l.show(kit.IconAlert, "Your history is damaged", message,
		kit.NewButton("Close", kit.NoIcon, kit.Quiet, l.Window.Close),
		kit.NewButton("Recover", kit.IconAgain, kit.Primary, l.recover))
}

func (l Launch) recover() {
	l.show(kit.IconAgain, "Recovering your history", "With many recordings this takes a few minutes.")
	go func() {
		salvage, err := l.App.Recover(recoveredProfile)
		l.Post(func() {
			if err != nil {
				l.showFailure(err)
				return
			}
			l.start(&salvage)
		})
	}()
}

func describeSalvage(s app.Salvage) string {
	var sentences []string
	if s.Takes > 0 {
		sentences = append(sentences, "Read from the damaged file: "+kit.Plural(s.Takes, "take")+".")
	}
	if s.Recordings > 0 {
		sentences = append(sentences, fmt.Sprintf("The learner “%s” has %s whose text and result were lost.",
			recoveredProfile, kit.Plural(s.Recordings, "recording")))
	}
	sentences = append(sentences,
		"If you have an archive, import it in Settings to get back the rest.", "The damaged file is now "+s.Damaged)
	return strings.Join(sentences, " ")
}

// show fills the window with one message.
func (l Launch) show(icon kit.Icon, title, message string, buttons ...fyne.CanvasObject) {
	fyne.CurrentApp().Settings().SetTheme(kit.System)
	fill(l.Window, kit.Row(0, kit.Grow(kit.Narrow(620, kit.Empty(icon, title, message, buttons...)))))
}
