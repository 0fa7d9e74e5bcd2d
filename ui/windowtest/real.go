//go:build window

package windowtest

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/audio"
	"clearsay/audio/device/devicetest"
	"clearsay/ui/desktop"
)

// Main is the TestMain of a package that uses Real. Such a package cannot use New too: Fyne has one app at a time.
func Main(m *testing.M) int {
	if runtime.GOOS != "linux" {
		fmt.Println("skipped: the virtual display needs Linux")
		return 0
	}
	stop, err := StartDisplay()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer stop()
	app, status := desktop.NewApp(), make(chan int, 1)
	// Fyne quits when its last window closes, so one that is never shown stays open between tests.
	app.NewWindow("")
	app.Lifecycle().SetOnStarted(func() {
		go func() {
			status <- m.Run()
			fyne.Do(app.Quit)
		}()
	})
	app.Run()
	return <-status
}

// RealWindow is Clearsay in a real window, with a sound server of its own.
type RealWindow struct {
	*App
	X     XWindow
	Sound *devicetest.Server
}

// Real starts Clearsay at 1024×768 on the virtual display. It is closed when the test ends.
func Real(t testing.TB, o Options) *RealWindow {
	t.Helper()
	r := &RealWindow{App: &App{t: t}, Sound: devicetest.Start(t)}
	r.hands = r
	var window fyne.Window
	r.Do(func() { window = fyne.CurrentApp().NewWindow("Clearsay") })
	t.Cleanup(func() {
		r.Do(window.Close)
		r.Drawn()
	})
	r.open(window, desktop.Devices(), fyne.Do, o)
	r.Do(func() {
		window.Resize(fyne.NewSize(1024, 768))
		window.Show()
	})
	r.X = FindWindow(t)
	r.Drawn()
	return r
}

// Screenshot saves the window as a PNG file, with the pointer out of the way.
func (r *RealWindow) Screenshot(path string) {
	r.X.Point(1, 1)
	r.Drawn()
	r.Drawn()
	r.X.Screenshot(path)
}

// Drawn waits until the window has read its input and drawn it. Fyne ticks animations between the two, once a frame.
func (r *RealWindow) Drawn() {
	for range 2 {
		ticked := make(chan struct{})
		tick := sync.OnceFunc(func() { close(ticked) })
		r.Do(fyne.NewAnimation(time.Nanosecond, func(float32) { tick() }).Start)
		<-ticked
	}
	r.Do(func() {})
}

func (r *RealWindow) do(f func()) { fyne.DoAndWait(f) }

func (r *RealWindow) click(object fyne.CanvasObject, at fyne.Position) {
	r.Drawn()
	r.Do(func() { at = at.Add(fyne.CurrentApp().Driver().AbsolutePositionForObject(object)) })
	r.X.Click(int(at.X), int(at.Y))
	r.Drawn()
}

func (r *RealWindow) key(name fyne.KeyName) {
	r.X.Key(cmp.Or(map[fyne.KeyName]string{fyne.KeySpace: "space"}[name], string(name)))
	r.Drawn()
}

func (r *RealWindow) write(text string)        { r.X.Type(text) }
func (r *RealWindow) say(speech audio.Samples) { r.Sound.Say(devicetest.Microphone, speech) }
