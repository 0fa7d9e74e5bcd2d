package learner

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// welcomeStep is a screen of the first start: a card in the middle of the window. Escape skips the rest.
func welcomeStep(s *screen.Screen, next *kit.Button, content ...fyne.CanvasObject) screen.Page {
	skip := func() {
		s.App.Set(app.SettingWelcomed, "yes")
		s.Show(screen.ReadAloud)
	}
	card := kit.Card(kit.Pad(18, 14, kit.Column(16, append(content, kit.Gap(0),
		kit.Row(8, kit.NewButton("Skip for now", kit.NoIcon, kit.Quiet, skip), kit.Spacer(), next))...)))
	return screen.Page{Bare: true, Fixed: true, Body: kit.Row(0, kit.Grow(kit.Narrow(600, card))),
		OnKey: func(key fyne.KeyName) bool {
			switch key {
			case fyne.KeyEscape:
				skip()
			case fyne.KeyReturn, fyne.KeyEnter:
				next.OnTap()
			default:
				return false
			}
			return true
		}}
}

// Welcome is the screen of the first start.
func Welcome(s *screen.Screen) screen.Page {
	name, problem := kit.NewField("Your name (you may leave this empty)", "", 1), kit.Column(0)
	next := kit.NewButton("Get started", kit.IconNext, kit.Primary, func() {
		profile := s.App.Profile()
		if strings.TrimSpace(name.Text) != "" {
			profile.Name = name.Text
		}
		screen.Change(s, func(context.Context) (history.Profile, error) {
			return s.App.PutProfile(profile)
		}, func(_ history.Profile, err error) {
			if err != nil {
				kit.Replace(problem, kit.NewText(screen.Explain(err), kit.Note.In(kit.Bad)))
			} else {
				s.Replace(microphoneScreen)
			}
		})
	})
	name.OnSubmitted = func(string) { next.OnTap() }
	point := func(icon kit.Icon, text string) fyne.CanvasObject {
		return kit.Row(14, kit.Emblem(icon, 36, kit.Accent), kit.Grow(kit.NewText(text, kit.Body)))
	}
	return welcomeStep(s, next, view.Logo(84), kit.Column(0, kit.NewText("Welcome to Clearsay", kit.Title.Centred()),
		kit.NewText("Be easy to understand in English. Keep your accent.", kit.Note.At(16).Centred())),
		kit.Column(10,
			point(kit.IconMic, "Read aloud, or speak in your own words."),
			point(kit.IconBulb, "See which sounds were unclear, and how to make them."),
			point(kit.IconHome, "Your voice stays on this computer. No internet is needed.")),
		name, problem)
}

func microphoneScreen(s *screen.Screen) screen.Page {
	check := view.NewMicrophoneCheck(s)
	return welcomeStep(s, kit.NewButton("Check my level", kit.IconNext, kit.Primary, func() {
		s.App.Set(app.SettingWelcomed, "yes")
		s.ShowIn(screen.ReadAloud, levelCheckScreen)
	}), kit.Column(0, kit.NewText("First, your microphone", kit.Title.Centred()),
		kit.NewText("Find a quiet place, and sit as you will when you practise.", kit.Note.At(16).Centred())),
		check.View())
}
