//go:build window && installers

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"clearsay/app/apptest"
	"clearsay/audio"
	"clearsay/audio/device/devicetest"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
	"clearsay/ui/windowtest"
)

// desk gives the test a virtual display and microphone.
func desk(t *testing.T) *devicetest.Server {
	t.Helper()
	t.Cleanup(must(windowtest.StartDisplay()))
	return devicetest.Start(t)
}

// readAloud starts the window as a new user would, and reads the sentence that it offers until it gives a score.
func readAloud(t *testing.T, sound *devicetest.Server, userData string, command ...string) {
	t.Helper()
	streams := func() int { return strings.Count(sound.Control("list", "source-outputs"), "Source Output #") }
	idle := streams()
	window := windowtest.Launch(t, exec.Command(command[0], command[1:]...))
	record := func(speech audio.Samples) history.Take {
		before := len(takes(t, userData))
		window.Key("space")
		until(t, "the microphone opened", func() bool { return streams() > idle })
		sound.Say(devicetest.Microphone, speech)
		window.Key("space")
		var saved []history.Take
		until(t, "the take saved", func() bool { saved = takes(t, userData); return len(saved) > before && streams() == idle })
		time.Sleep(time.Second) // the screen follows the store
		return saved[0]
	}
	window.Key("Escape")
	time.Sleep(time.Second)
	// Only the history can say which sentence is on the screen.
	offered := record(apptest.Speech(t, sentence)).Prompt
	if take := record(apptest.Speech(t, offered)); take.Status != result.Scored || take.Score < 50 {
		t.Errorf("reading %q: got status %q and score %.0f, want it scored above 50", offered, take.Status, take.Score)
	}
}

// takes returns the finished takes, newest first. It reads a copy, as Wine and Linux lock a database differently.
func takes(t *testing.T, userData string) (finished []history.Take) {
	t.Helper()
	snapshot := filepath.Join(t.TempDir(), "copy")
	if os.CopyFS(snapshot, os.DirFS(userData)) != nil {
		return nil
	}
	st, err := store.Open(snapshot)
	if err != nil {
		return nil
	}
	defer st.Close()
	all, _ := st.Takes(history.Query{})
	for _, take := range all {
		if take.Status != history.Waiting {
			finished = append(finished, take)
		}
	}
	return finished
}

func until(t *testing.T, want string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !met(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("got nothing for 90 s, want %s", want)
		}
	}
}
