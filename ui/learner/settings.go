package learner

import (
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

func setting(name string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(12, kit.Narrow(130, kit.NewText(name, kit.Body)), kit.Grow(control))
}

func settingsScreen(s *screen.Screen) screen.Page {
	themes := []kit.Theme{kit.System, kit.Light, kit.Dark}
	theme := kit.Choice([]string{"Like the system", "Light", "Dark"},
		max(0, slices.Index(themes, kit.Theme(s.App.Setting(app.SettingTheme)))), func(i int) {
			s.App.Set(app.SettingTheme, string(themes[i]))
			s.ApplyTheme()
		})
	microphone := kit.Row(8, kit.Grow(view.DeviceMenu(s, app.SettingMicrophone, nil)),
		kit.NewButton("Check", kit.IconMic, kit.Secondary, func() {
			view.ChooseMicrophone(s, func() { s.Show(screen.Settings) })
		}))
	speaker := kit.Row(8, kit.Grow(view.DeviceMenu(s, app.SettingSpeaker, nil)),
		view.PlayButton(s, "Listen", kit.IconSpeaker, kit.Secondary,
			s.App.Speech("This is the voice that you will hear.", app.NormalSpeed)))
	return screen.Page{
		Title: "Settings",
		Actions: []fyne.CanvasObject{
			kit.NewButton("About Clearsay", kit.IconInfo, kit.Secondary, func() { s.Push(aboutScreen) }),
		},
		Body: kit.Column(14,
			kit.Card(kit.NewText("Sound and look", kit.Heading), setting("Microphone", microphone),
				setting("Speaker", speaker),
				setting("Model voice", view.VoiceChoice(s)), setting("Theme", theme)),
			storageCard(s), calibrationCard(s)),
	}
}

func calibrationCard(s *screen.Screen) fyne.CanvasObject {
	body := screen.Load(s, kit.Column(0), s.App.Calibration, func(c app.Calibration) fyne.CanvasObject {
		name := "The standard calibration"
		note := "It has not been checked against CEFR raters. A teacher can replace it by rating recordings by ear."
		if c.Own {
			name, note = c.Name, "A teacher’s own calibration, made from "+kit.Plural(c.Ratings, "rating")+"."
		}
		if c.Unusable != nil {
			note = screen.Explain(c.Unusable)
		}
		var drop fyne.CanvasObject
		if c.Own || c.Unusable != nil {
			drop = kit.NewButton("Use the standard one", kit.NoIcon, kit.Secondary, func() { dropCalibration(s) })
		}
		return kit.Row(12, kit.Grow(kit.Column(0, kit.NewText(name, kit.Strong), kit.NewText(note, kit.Note))), drop)
	})
	return kit.Card(kit.NewText("How scores become bands", kit.Heading), body)
}

func dropCalibration(s *screen.Screen) {
	const message = "Every take gets its band from the standard one again. The ratings are kept."
	s.Confirm("Drop your calibration?", message, "Drop it", func() {
		s.Save("The calibration could not be dropped", s.App.DropCalibration, func() { s.Replace(settingsScreen) })
	})
}
