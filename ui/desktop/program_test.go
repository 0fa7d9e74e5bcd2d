//go:build window && linux

package desktop_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"clearsay/app/apptest"
	"clearsay/assets"
	"clearsay/audio/device/devicetest"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/models/modeltest"
	"clearsay/practice/history"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/windowtest"
)

// program returns the command that runs the window as users do, with its data in a folder.
func program(t testing.TB, dir string) *exec.Cmd {
	cmd := exec.Command(pt.Must(os.Executable()))
	cmd.Env = append(os.Environ(), asProgram+"=1", home.Env+"="+dir, models.Env+"="+string(modeltest.Dir(t)))
	return cmd
}

func await(t testing.TB, want string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("got nothing in 90 s, want %s", want)
		}
	}
}

// startTake presses the space bar, and waits until the microphone is on.
func startTake(t testing.TB, window windowtest.XWindow, sound *devicetest.Server) {
	t.Helper()
	// Each virtual microphone is itself one listener, of the speaker that feeds it.
	listeners := func() int { return strings.Count(sound.Control("list", "source-outputs"), "Corked: no") }
	before := listeners()
	window.Key("space")
	await(t, "the microphone on", func() bool { return listeners() > before })
}

func TestTheProgramScoresWithNoNetworkAtAll(t *testing.T) {
	sound, dir := devicetest.Start(t), filepath.Join(t.TempDir(), "Ученик 学生")
	windowtest.SkipWelcome(t, dir)
	cmd := program(t, dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: os.Getuid(), HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: os.Getgid(), HostID: os.Getgid(), Size: 1}},
	}
	probe := exec.Command("true")
	probe.SysProcAttr = cmd.SysProcAttr
	if err := probe.Run(); err != nil && os.Getenv("CI") == "" {
		t.Skipf("this system gives users no network namespace of their own: %v", err)
	}
	window := windowtest.Launch(t, cmd)
	if routes := pt.Must(os.ReadFile(fmt.Sprintf("/proc/%d/net/route", cmd.Process.Pid))); strings.Count(string(routes),
		"\n") > 1 {
		t.Fatalf("got the routes %q, want none", routes)
	}
	startTake(t, window, sound)
	sound.Say(devicetest.Microphone, apptest.Speech(t, assets.Sentences()[0].Text))
	window.Key("space")

	st := pt.Open(t, dir)
	await(t, "a scored take", func() bool { return pt.Must(st.Count(history.Query{Status: result.Scored})) == 1 })
}

func TestACrashLeavesALogAndLosesNoTake(t *testing.T) {
	sound, dir := devicetest.Start(t), t.TempDir()
	windowtest.SkipWelcome(t, dir)
	cmd := program(t, dir)
	startTake(t, windowtest.Launch(t, cmd), sound)
	sound.Say(devicetest.Microphone, apptest.Speech(t, assets.Sentences()[0].Text))
	pt.Check(cmd.Process.Signal(syscall.SIGABRT))
	_ = cmd.Wait()
	if log := pt.Must(os.ReadFile(filepath.Join(dir, "crash.log"))); !strings.Contains(string(log), "goroutine") {
		t.Errorf("got the log %.200q, want a stack trace", log)
	}

	a := windowtest.Real(t, windowtest.Options{Home: dir, FirstStart: true})
	a.See("did not close properly", "crash.log")
	a.Tap("Open the take")
	a.Tap("Score it now")
	a.Words()
	if got := a.Takes(1)[0].Status; got != result.Scored {
		t.Errorf("got %q, want the rescued take scored", got)
	}
}

// BenchmarkLaunchToRecording times from starting the program until the space bar has turned the microphone on.
func BenchmarkLaunchToRecording(b *testing.B) {
	sound, dir := devicetest.Start(b), b.TempDir()
	windowtest.SkipWelcome(b, dir)
	for b.Loop() {
		cmd := program(b, dir)
		startTake(b, windowtest.Launch(b, cmd), sound)
		b.StopTimer()
		pt.Check(cmd.Process.Kill())
		_ = cmd.Wait()
		pt.Check(os.RemoveAll(dir))
		windowtest.SkipWelcome(b, dir)
		b.StartTimer()
	}
}
