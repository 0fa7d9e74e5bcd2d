package recorder_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/audio"
	"clearsay/audio/device"
	"clearsay/audio/device/devicetest"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

func setUp(t *testing.T, prompt string) (*engine.Engine, *store.Store, history.Take) {
	t.Helper()
	e := pt.Must(engine.Open(modeltest.Dir(t), engine.Options{}))
	t.Cleanup(e.Close)
	st := pt.Open(t, t.TempDir())
	return e, st, history.Take{Profile: pt.Must(st.AddProfile("Learner 1")).ID, Kind: history.Practice, Prompt: prompt}
}

func TestATakeWhoseScoringIsCutShortIsKeptAndScoredLater(t *testing.T) {
	const text = "We had a good day at the beach."
	e, st, take := setUp(t, text)
	var microphone apptest.Microphone
	live := pt.Must(recorder.Record(e, st, microphone.Open, take))
	speech := apptest.Speech(t, text)
	microphone.Say(speech)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	finished := pt.Must(live.Finish(ctx))
	pt.Check(finished.Keep(st))

	kept := pt.Must(recorder.Load(st, finished.Take.ID))
	if kept.Result.Status != history.Waiting || len(kept.Samples) != len(speech) {
		t.Fatalf("got status %q and %d samples, want a waiting take of %d", kept.Result.Status, len(kept.Samples),
			len(speech))
	}
	pt.Must(kept.Rescore(t.Context(), e, st, history.Choices{}))
	if got := pt.Must(st.Take(finished.Take.ID)); got.Status != result.Scored || got.Band == "" {
		t.Errorf("got status %q and band %q, want it scored", got.Status, got.Band)
	}
}

func TestATakeThatNeverStartsOrIsCancelledLeavesNothing(t *testing.T) {
	e, st, take := setUp(t, "Good morning.")
	missing := func(func(audio.Samples)) (recorder.Capture, error) { return nil, audio.ErrNoMicrophone }
	if _, err := recorder.Record(e, st, missing, take); !errors.Is(err, audio.ErrNoMicrophone) {
		t.Errorf("got %v, want ErrNoMicrophone", err)
	}
	var microphone apptest.Microphone
	live := pt.Must(recorder.Record(e, st, microphone.Open, take))
	microphone.Say(pt.Tone(1))
	live.Cancel()
	pt.Check(st.Close())
	if got := pt.Must(pt.Open(t, st.Dir()).Count(history.Query{})); got != 0 || microphone.On() {
		t.Errorf("got %d takes after a restart and the microphone on %v, want none and off", got, microphone.On())
	}
}

// The takes come from real devices. Each is given its word at once, since speaking 200 of them would take minutes.
func TestTwoHundredTakesLeaveMemoryAndGoroutinesFlat(t *testing.T) {
	e, st, take := setUp(t, "yes")
	server := devicetest.Start(t)
	server.AddMicrophone("Headset")
	word := apptest.Speech(t, "yes")
	var id string
	microphone := func(feed func(audio.Samples)) (recorder.Capture, error) {
		feed(word)
		return device.Record(id, feed)
	}
	var heap uint64
	var goroutines, scored int
	for i := range 200 {
		if i%50 == 49 {
			server.Unplug("Headset")
			server.AddMicrophone("Headset")
		}
		id = ""
		if i%2 == 1 {
			found := pt.Must(device.Microphones())
			id = found[slices.IndexFunc(found, func(d audio.Device) bool { return d.Name == "Headset" })].ID
		}
		live := pt.Must(recorder.Record(e, st, microphone, take))
		if i%3 == 0 {
			live.Cancel()
		} else {
			finished := pt.Must(live.Finish(t.Context()))
			pt.Check(finished.Keep(st))
			if finished.Result.Status == result.Scored {
				scored++
			}
		}
		if i == 20 {
			heap, goroutines = liveHeap(), runtime.NumGoroutine()
		}
	}
	for deadline := time.Now().Add(20 * time.Second); runtime.NumGoroutine() > goroutines; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("got %d goroutines, want at most the %d after 20 takes", runtime.NumGoroutine(), goroutines)
		}
	}
	// One take that stayed in memory would hold some 100 kB, so 180 of them are far past this.
	if got := liveHeap(); got > heap+1<<20 {
		t.Errorf("got a heap of %d bytes, want within 1 MB of the %d after 20 takes", got, heap)
	}
	if scored != 133 {
		t.Errorf("got %d takes scored, want all 133 that were not cancelled", scored)
	}
}

func liveHeap() uint64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
