package screen

import (
	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/player"
	"clearsay/ui/kit"
)

// Services are what all the screens of a window share.
type Services struct {
	App    *app.Session
	Window fyne.Window
	// Pick, if set, answers in place of the file dialogs.
	Pick func() (path string)
	// OfferRecovery, if set, closes every screen and offers to recover a damaged history.
	OfferRecovery func()

	dialogs []*Dialog
}

// ApplyTheme gives the window the theme that the settings name.
func (s *Services) ApplyTheme() {
	fyne.CurrentApp().Settings().SetTheme(kit.Theme(s.App.Setting(app.SettingTheme)))
}

// Listen plays clips one after another, in place of what is being played. Done may be nil.
func (s *Services) Listen(done func(), clips ...player.Clip) {
	s.App.Player.Play(func(err error) {
		call(done)
		if err != nil {
			s.Fail("The sound could not be played", err)
		}
	}, clips...)
}

// Hush stops what is being played.
func (s *Services) Hush() { s.App.Player.Stop() }
