// Package desktop puts Clearsay's screens in a real window. It alone links OpenGL, so the screens are tested without it.
package desktop

import (
	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"clearsay"
	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/audio"
	"clearsay/audio/device"
	"clearsay/ui"
)

// NewApp returns the Fyne app, with Clearsay's name and icon.
func NewApp() fyne.App {
	details := clearsay.App().Details
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon: fyne.NewStaticResource("icon.svg", assets.Icon), Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(details.ID)
	// As its loop stops, Fyne 2.7.1 queues a last save of its own preferences. If that reaches the loop just after it
	// has been drained, Run never returns. Clearsay keeps nothing in those preferences, so the save is dropped.
	if lifecycle, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return a
}

// Devices returns the computer's own microphones and speakers.
func Devices() app.Devices {
	return app.Devices{
		Microphones: device.Microphones, Speakers: device.Speakers, Play: device.Play,
		Record: func(id string, feed func(audio.Samples)) (recorder.Capture, error) { return device.Record(id, feed) },
	}
}

// Run shows the window until it is closed.
func Run() {
	core := app.New(app.Options{})
	// If the data folder cannot be written, opening the history says so.
	_ = core.LogCrashes()
	_ = core.LogErrors()
	window := NewApp().NewWindow(clearsay.App().Details.Name)
	ui.Launch{App: core, Window: window, Devices: Devices(), Post: fyne.Do}.Run()
	window.CenterOnScreen()
	window.ShowAndRun()
	err := core.Close()
	if err != nil {
		fyne.LogError("closing the history", err)
	}
}
