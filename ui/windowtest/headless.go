package windowtest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"clearsay/app/apptest"
	"clearsay/audio"
)

// Headless is Clearsay on Fyne's test driver. The test's goroutine is the window's.
type Headless struct {
	*App
	Microphone *apptest.Microphone

	speaker apptest.Speaker
	loop    apptest.Loop
}

// New starts Clearsay at 1024×768, with no display. It is closed when the test ends.
func New(t testing.TB, o Options) *Headless {
	t.Helper()
	h := &Headless{App: &App{t: t}, Microphone: &apptest.Microphone{}}
	h.hands = h
	window := test.NewApp().NewWindow("Clearsay")
	h.open(window, apptest.Devices(h.Microphone, &h.speaker), h.loop.Post, o)
	window.Resize(fyne.NewSize(1024, 768))
	return h
}

// Played waits until a number of sounds have been played since the last call, and returns them.
func (h *Headless) Played(count int) (played []audio.Samples) {
	h.t.Helper()
	h.Until("a sound from the speaker", func() bool {
		played = append(played, h.speaker.Played()...)
		return len(played) >= count
	})
	return played
}

func (h *Headless) do(f func()) {
	h.loop.Run()
	f()
}

func (h *Headless) click(object fyne.CanvasObject, at fyne.Position) {
	test.TapCanvas(h.Window.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(at))
}

func (h *Headless) key(name fyne.KeyName) {
	switch canvas, event := h.Window.Canvas(), (&fyne.KeyEvent{Name: name}); {
	case name == fyne.KeyTab:
		canvas.FocusNext()
	case canvas.Focused() != nil:
		canvas.Focused().TypedKey(event)
	default:
		canvas.OnTypedKey()(event)
	}
}

// write pastes, since a long text is slow to type.
func (h *Headless) write(text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	h.Window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func (h *Headless) say(speech audio.Samples) { h.Microphone.Say(speech) }
