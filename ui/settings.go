package ui

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/engine"
	"clearsay/engine/band"
	"clearsay/engine/voice"
	"clearsay/practice/home"
	"clearsay/ui/kit"
)

func setting(name string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(12, kit.Narrow(130, kit.NewText(name, kit.Body)), kit.Grow(control))
}

func settingsScreen(sh *Shell) *kit.Screen {
	themes := []kit.Theme{kit.System, kit.Light, kit.Dark}
	theme := kit.Choice([]string{"Like the system", "Light", "Dark"}, max(0, slices.Index(themes, kit.Theme(sh.Setting(kit.SettingTheme)))), func(i int) {
		sh.Set(kit.SettingTheme, string(themes[i]))
		sh.applyTheme()
	})
	microphone := kit.Row(8, kit.Grow(sh.DeviceMenu(kit.SettingMicrophone, nil)), kit.NewButton("Check", kit.IconMic, kit.Secondary, func() {
		sh.CheckMicrophone(func() { sh.Show(sectionSettings) })
	}))
	speaker := kit.Row(8, kit.Grow(sh.DeviceMenu(kit.SettingSpeaker, nil)), sh.PlayButton("Listen", kit.IconSpeaker, kit.Secondary, func() []kit.Clip {
		return []kit.Clip{sh.Speech("This is the voice that you will hear.", voice.Normal)}
	}))
	return &kit.Screen{
		Title:   sectionSettings,
		Actions: []fyne.CanvasObject{kit.NewButton("About Clearsay", kit.IconInfo, kit.Secondary, func() { sh.Push(aboutScreen(sh)) })},
		Body: kit.Column(14,
			kit.Card(kit.NewText("Sound and look", kit.Heading), setting("Microphone", microphone), setting("Speaker", speaker),
				setting("Model voice", sh.VoiceChoice()), setting("Theme", theme)),
			storageCard(sh), calibrationCard(sh)),
	}
}

func calibrationCard(sh *Shell) fyne.CanvasObject {
	type inUse struct {
		engine *engine.Engine
		own    *band.Calibration
		// stale is why a calibration that is there is not used.
		stale error
	}
	body := kit.Load(sh.Services, kit.Column(0), func(context.Context) (c inUse, err error) {
		if c.engine, err = sh.Engine(); err == nil {
			c.own, c.stale = home.LoadCalibration(sh.Store.Dir(), c.engine.Model())
		}
		return c, err
	}, func(c inUse) fyne.CanvasObject {
		name, note := "The standard calibration", "It has not been checked against CEFR raters. A teacher can replace it by rating recordings by ear."
		var drop fyne.CanvasObject
		if c.own != nil {
			name, note = c.own.Name, fmt.Sprintf("A teacher’s own calibration, made from %s.", kit.Plural(c.own.Ratings, "rating"))
		}
		if c.stale != nil {
			note = kit.Explain(c.stale)
		}
		if c.own != nil || c.stale != nil {
			drop = kit.NewButton("Use the standard one", kit.NoIcon, kit.Secondary, func() {
				sh.Confirm("Drop your calibration?", "New takes get their band from the standard one. The ratings are kept.", "Drop it", func() {
					sh.Save("The calibration could not be dropped", func() error { return home.DropCalibration(sh.Store.Dir()) }, func() {
						c.engine.SetCalibration(nil)
						sh.Show(sectionSettings)
					})
				})
			})
		}
		return kit.Row(12, kit.Grow(kit.Column(0, kit.NewText(name, kit.Strong), kit.NewText(note, kit.Note))), drop)
	})
	return kit.Card(kit.NewText("How scores become bands", kit.Heading), body)
}
