package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/player"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// PlayButton returns a button that plays some clips, and stops them if it is pressed again.
func PlayButton(s *screen.Screen, label string, icon kit.Icon, look kit.Look, clips ...player.Clip) *kit.Button {
	b, playing := kit.NewButton(label, icon, look, nil), false
	b.OnTap = func() {
		if playing {
			s.Hush()
			return
		}
		playing = true
		b.Set(label, kit.IconStop, look)
		s.Listen(func() {
			playing = false
			b.Set(label, icon, look)
		}, clips...)
	}
	return b
}

// ListenButtons returns the buttons that say a text at normal and at slow speed.
func ListenButtons(s *screen.Screen, text string) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		PlayButton(s, "Listen", kit.IconSpeaker, kit.Secondary, s.App.Speech(text, app.NormalSpeed)),
		PlayButton(s, "Slow", kit.IconClock, kit.Secondary, s.App.Speech(text, app.SlowSpeed)),
	}
}

// VoiceChoice returns the choice between the American and the British voice.
func VoiceChoice(s *screen.Screen) fyne.CanvasObject {
	values := []string{"", app.BritishVoice}
	chosen := max(0, slices.Index(values, s.App.Setting(app.SettingVoice)))
	return kit.Choice([]string{"American", "British"}, chosen, func(i int) {
		s.App.Set(app.SettingVoice, values[i])
		s.App.WarmVoice()
	})
}
