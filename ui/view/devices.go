package view

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

func microphoneFault(err error) bool {
	return slices.ContainsFunc([]error{
		audio.ErrNoMicrophone, audio.ErrMicrophoneGone, audio.ErrMicrophoneBusy, audio.ErrUnplugged, audio.ErrSilent,
	}, func(fault error) bool { return errors.Is(err, fault) })
}

// DeviceMenu returns a menu of microphones or speakers that changes a setting. OnChange may be nil.
func DeviceMenu(s *screen.Screen, setting app.Setting, onChange func()) fyne.CanvasObject {
	list := s.App.Microphones
	if setting == app.SettingSpeaker {
		list = s.App.Speakers
	}
	if onChange == nil {
		onChange = func() {}
	}
	menu := kit.NewDropdown("Looking for devices…")
	fill := func(found []audio.Device) {
		devices := append([]audio.Device{{Name: "The system’s default"}}, found...)
		menu.OnChanged, menu.Options, menu.Selected, menu.PlaceHolder = nil, nil, "", "Not connected: choose another"
		for _, d := range devices {
			// The menu tells its options apart by name, and two headsets may share one.
			for slices.Contains(menu.Options, d.Name) {
				d.Name += " "
			}
			menu.Options = append(menu.Options, d.Name)
			if d.ID == s.App.Setting(setting) {
				menu.Selected = d.Name
			}
		}
		menu.OnChanged = func(string) {
			s.App.Set(setting, devices[menu.SelectedIndex()].ID)
			onChange()
		}
		menu.Refresh()
	}
	look := func() {
		screen.Try(s, "The devices could not be listed", func(context.Context) ([]audio.Device, error) {
			return list()
		}, fill)
	}
	look()
	return kit.Row(4, kit.Grow(menu), kit.NewIconButton("Look again", kit.IconAgain, func() {
		look()
		onChange()
	}))
}

// MicrophoneCheck shows a menu of microphones over a live meter. What it hears is neither scored nor kept.
type MicrophoneCheck struct {
	// Heard is set once the microphone has picked up something as loud as a voice.
	Heard bool
	// Problem is what is wrong with the microphone.
	Problem error

	s      *screen.Screen
	level  float64
	stop   func()
	meter  *kit.Drawing
	status *fyne.Container
	view   fyne.CanvasObject
}

// NewMicrophoneCheck turns the microphone on, until the screen is closed.
func NewMicrophoneCheck(s *screen.Screen) *MicrophoneCheck {
	c := &MicrophoneCheck{s: s, stop: func() {}, status: kit.Column(0)}
	c.meter = kit.NewDrawing(100, 28, func(p *kit.Pen) {
		bars := int(p.W / 12)
		for i := range bars {
			tone := kit.Line
			if float64(i) < loudness(c.level)*float64(bars) {
				tone = kit.Accent
			}
			p.Fill(float32(i)*12, 0, 7, p.H, 3.5, tone)
		}
	})
	c.view = kit.Column(16, DeviceMenu(s, app.SettingMicrophone, c.listen), c.meter, c.status)
	c.listen()
	return c
}

// View returns the check's widgets.
func (c *MicrophoneCheck) View() fyne.CanvasObject { return c.view }

func (c *MicrophoneCheck) listen() {
	c.stop()
	ctx, stop := context.WithCancel(c.s.Context())
	c.stop, c.level = stop, 0
	c.show(false, nil)
	post := func(f func()) {
		c.s.Post(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	}
	c.s.App.Work.Go(func() {
		err := c.s.App.MonitorMicrophone(ctx, func(r recorder.Reading) { post(func() { c.tick(r.Level, r.Silent) }) })
		post(func() { c.show(false, err) })
	})
}

func (c *MicrophoneCheck) tick(level float64, silent bool) {
	// A quiet voice peaks above -34 dB, and a quiet room below.
	const voice = 0.02
	if loudness(level) != loudness(c.level) {
		c.level = level
		c.meter.Refresh()
	}
	switch {
	case level > voice && !c.Heard:
		c.show(true, nil)
	case silent && c.Problem == nil:
		c.show(false, audio.ErrSilent)
	}
}

func (c *MicrophoneCheck) show(heard bool, problem error) {
	c.Heard, c.Problem = heard, problem
	switch {
	case problem != nil:
		kit.Replace(c.status, kit.Notice(kit.IconAlert, kit.Bad, "Clearsay cannot hear you yet",
			screen.Explain(problem), kit.NewButton("Try again", kit.NoIcon, kit.Secondary, c.listen)))
	case heard:
		kit.Replace(c.status, kit.Notice(kit.IconTick, kit.Good, "Clearsay can hear you", "Your microphone works."))
	default:
		kit.Replace(c.status, kit.Notice(kit.IconMic, kit.Accent, "Say a few words",
			"The bars move when Clearsay hears you."))
	}
}

// ChooseMicrophone shows the microphone check in a dialog. Closed, which may be nil, is called afterwards.
func ChooseMicrophone(s *screen.Screen, closed func()) {
	check := NewMicrophoneCheck(s)
	dialog := s.Dialog("Microphone", 560, check.View(), kit.NewButton("Done", kit.NoIcon, kit.Primary, s.CloseDialog))
	dialog.OnClose = func() {
		check.stop()
		if closed != nil {
			closed()
		}
	}
}
