package ui

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/ui/kit"
)

// SettingWelcomed is set once the first start's screens have been seen or skipped.
const SettingWelcomed = history.LocalPrefix + "welcomed"

// welcomeStep is a screen of the first start: a card in the middle of the window. Escape skips the rest.
func welcomeStep(sh *Shell, next *kit.Button, content ...fyne.CanvasObject) *kit.Screen {
	skip := func() {
		sh.Set(SettingWelcomed, "yes")
		sh.Show(sectionRead)
	}
	card := kit.Card(kit.Pad(18, 14, kit.Column(16, append(content, kit.Gap(0),
		kit.Row(8, kit.NewButton("Skip for now", kit.NoIcon, kit.Quiet, skip), kit.Spacer(), next))...)))
	return &kit.Screen{Bare: true, Fixed: true, Body: kit.Row(0, kit.Grow(kit.Narrow(600, card))), OnKey: func(key fyne.KeyName) bool {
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

func welcomeScreen(sh *Shell) *kit.Screen {
	name, problem := kit.NewField("Your name (you may leave this empty)", "", 1), kit.Column(0)
	var screen *kit.Screen
	next := kit.NewButton("Get started", kit.IconNext, kit.Primary, func() {
		profile := sh.Profile
		if strings.TrimSpace(name.Text) != "" {
			profile.Name = name.Text
		}
		kit.Go(sh.Services, func(context.Context) (history.Profile, error) { return sh.Store.PutProfile(profile) }, func(saved history.Profile, err error) {
			if err != nil {
				kit.Replace(problem, kit.NewText(kit.Explain(err), kit.Note.In(kit.Bad)))
			} else if sh.useProfile(saved); sh.Screen() == screen {
				sh.Swap(microphoneScreen(sh))
			}
		})
	})
	name.OnSubmitted = func(string) { next.OnTap() }
	point := func(icon kit.Icon, text string) fyne.CanvasObject {
		return kit.Row(14, kit.Emblem(icon, 36, kit.Accent), kit.Grow(kit.NewText(text, kit.Body)))
	}
	screen = welcomeStep(sh, next, logo(84), kit.Column(0, kit.NewText("Welcome to Clearsay", kit.Title.Centred()),
		kit.NewText("Be easy to understand in English. Keep your accent.", kit.Note.At(16).Centred())),
		kit.Column(10,
			point(kit.IconMic, "Read aloud, or speak in your own words."),
			point(kit.IconBulb, "See which sounds were unclear, and how to make them."),
			point(kit.IconHome, "Your voice stays on this computer. No internet is needed.")),
		name, problem)
	return screen
}

func microphoneScreen(sh *Shell) *kit.Screen {
	check := kit.NewMicrophoneCheck(sh.Services)
	screen := welcomeStep(sh, kit.NewButton("Check my level", kit.IconNext, kit.Primary, func() {
		sh.Set(SettingWelcomed, "yes")
		sh.show(sectionRead, levelCheckScreen(sh))
	}), kit.Column(0, kit.NewText("First, your microphone", kit.Title.Centred()),
		kit.NewText("Find a quiet place, and sit as you will when you practise.", kit.Note.At(16).Centred())), check.View())
	screen.OnLeave = check.Stop
	return screen
}
