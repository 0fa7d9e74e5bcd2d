// Package apptest gives tests devices that need no sound system and no waiting, speech to say into them, and a
// stand-in for the window's goroutine.
package apptest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"clearsay/audio"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/models"
	"clearsay/models/modeltest"
)

var speaker struct {
	sync.Mutex
	lexicon *lexicon.Lexicon
	voice   *voice.Voice
	said    map[string]audio.Samples
}

// Speech returns a text in the American voice, with a little silence at each end.
func Speech(t testing.TB, text string) audio.Samples {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	speaker.Lock()
	defer speaker.Unlock()
	if speaker.said == nil {
		var err error
		speaker.lexicon, err = lexicon.Open(modeltest.Dir(t))
		must(err)
		speaker.voice, err = voice.Open(modeltest.Dir(t), voice.American)
		must(err)
		speaker.said = map[string]audio.Samples{}
	}
	if speaker.said[text] == nil {
		tokens, err := prompt.Parse(speaker.lexicon, text)
		must(err)
		speech, err := speaker.voice.Say(t.Context(), tokens, voice.Normal)
		must(err)
		silence := make(audio.Samples, audio.Rate/5)
		speaker.said[text] = slices.Concat(silence, speech, silence)
	}
	return speaker.said[text]
}

// Models returns an app.Options.Models that finds the checkout's models.
func Models(t testing.TB) func() (models.Dir, error) {
	t.Helper()
	dir := modeltest.Dir(t)
	return func() (models.Dir, error) { return dir, nil }
}

// Loop makes the test's goroutine stand in for the window's.
type Loop struct {
	mu     sync.Mutex
	posted []func()
}

// Post queues a function. Any goroutine may call it.
func (l *Loop) Post(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.posted = append(l.posted, f)
}

// Run runs the functions that have been queued.
func (l *Loop) Run() {
	l.mu.Lock()
	posted := l.posted
	l.posted = nil
	l.mu.Unlock()
	for _, f := range posted {
		f()
	}
}

// Until runs what is queued until a condition holds, and fails the test if that takes a minute.
func (l *Loop) Until(t testing.TB, want string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		l.Run()
		if condition() {
			return
		}
	}
	t.Fatalf("got nothing in a minute, want %s", want)
}
