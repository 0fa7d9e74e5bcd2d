//go:build window

package windowtest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// StartDisplay starts a virtual display and points this process and its children at it, until stop is called.
func StartDisplay() (stop func(), err error) {
	// Xvfb picks a free display, and writes its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		stop()
		return nil, fmt.Errorf("Xvfb did not start: %w", err)
	}
	for name, value := range map[string]string{
		"DISPLAY": ":" + strings.TrimSpace(number), "LIBGL_ALWAYS_SOFTWARE": "1", "LANG": "en_US.UTF-8",
		"FYNE_SCALE":                 "1",
		"FYNE_DISABLE_DPI_DETECTION": "1",
	} {
		_ = os.Setenv(name, value)
	}
	return stop, nil
}

// XWindow is a window on the virtual display.
type XWindow struct {
	t  testing.TB
	id string
}

// FindWindow waits for Clearsay's window to show, and gives it the keyboard.
func FindWindow(t testing.TB) XWindow {
	t.Helper()
	w := XWindow{t: t}
	// xdotool's own way to wait looks only twice a second.
	for deadline := time.Now().Add(patience); w.id == ""; time.Sleep(10 * time.Millisecond) {
		out, _ := exec.Command("xdotool", "search", "--limit", "1", "--onlyvisible", "--name", "^Clearsay$").Output()
		w.id = strings.TrimSpace(string(out))
		if time.Now().After(deadline) {
			t.Fatal("got no window, want Clearsay's")
		}
	}
	w.run("xdotool", "windowfocus", "--sync", w.id)
	return w
}

// Launch starts a program, which is killed when the test ends, and waits for its window.
func Launch(t testing.TB, program *exec.Cmd) XWindow {
	t.Helper()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Process.Kill()
		_ = program.Wait()
	})
	return FindWindow(t)
}

func (w XWindow) run(name string, args ...string) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if out, err := exec.CommandContext(ctx, name, args...).CombinedOutput(); err != nil {
		w.t.Fatalf("%s %q: %v: %s", name, args, err, out)
	}
}

// Key presses a key by xdotool's name for it, such as "space" or "ctrl+2".
func (w XWindow) Key(name string) { w.run("xdotool", "key", name) }

// Type types text.
func (w XWindow) Type(text string) { w.run("xdotool", "type", "--delay", "2", "--", text) }

// Point moves the pointer to a point of the window.
func (w XWindow) Point(x, y int) {
	w.run("xdotool", "mousemove", "--window", w.id, strconv.Itoa(x), strconv.Itoa(y))
}

// Click clicks a point of the window.
func (w XWindow) Click(x, y int) {
	w.Point(x, y)
	w.run("xdotool", "click", "--delay", "1", "1")
}

// Screenshot saves the window as a PNG file of few colours, which is small.
func (w XWindow) Screenshot(path string) {
	w.run("import", "-silent", "-window", w.id, "+dither", "-colors", "255", "-strip", "PNG8:"+path)
}
