package device_test

import (
	"context"
	"errors"
	"math"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"clearsay/audio"
	"clearsay/audio/device"
	"clearsay/audio/device/devicetest"
)

const toneLevel = 0.4

func tone(seconds float64) audio.Samples {
	out := make(audio.Samples, int(seconds*audio.Rate))
	for i := range out {
		out[i] = float32(toneLevel * math.Sin(2*math.Pi*440*float64(i)/audio.Rate))
	}
	return out
}

// wantTone checks by its energy that some sound holds the tone at its level for so long.
func wantTone(t *testing.T, sound audio.Samples, want float64) {
	t.Helper()
	energy := 0.0
	for _, v := range sound {
		energy += float64(v * v)
	}
	if got := energy / (toneLevel * toneLevel / 2) / audio.Rate; math.Abs(got-want) > 0.03 {
		t.Errorf("got %.2f s of the tone, want %.2f s", got, want)
	}
}

func find(t *testing.T, list func() ([]audio.Device, error), name string) string {
	t.Helper()
	devices, err := list()
	i := slices.IndexFunc(devices, func(d audio.Device) bool { return d.Name == name })
	if i < 0 {
		t.Fatalf("got %v, %v, want a device named %s", devices, err, name)
	}
	return devices[i].ID
}

func record(t *testing.T, id string, feed func(audio.Samples)) *device.Capture {
	t.Helper()
	r, err := device.Record(id, feed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = r.Stop() })
	return r
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(15 * time.Second); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("got nothing in 15 s, want %s", what)
		}
	}
}

func wantRecordingWorks(t *testing.T, server *devicetest.Server) {
	t.Helper()
	r := record(t, "", nil)
	server.Say(devicetest.Microphone, tone(0.2))
	take, err := r.Stop()
	if err != nil {
		t.Fatal(err)
	}
	wantTone(t, take, 0.2)
}

func TestTheChosenMicrophoneIsRecordedAndFed(t *testing.T) {
	server := devicetest.Start(t)
	server.AddMicrophone("Headset")
	if got, _ := device.Microphones(); len(got) != 2 || got[0].Name != devicetest.Microphone || !got[0].Default {
		t.Errorf("got %v, want the default microphone, the headset and no speaker's monitor", got)
	}
	var fed audio.Samples
	other := record(t, "", nil)
	r := record(t, find(t, device.Microphones, "Headset"), func(part audio.Samples) { fed = append(fed, part...) })
	said := make(chan struct{})
	go func() {
		defer close(said)
		server.Say("Headset", tone(0.6))
	}()
	await(t, "the meter at the tone's level", func() bool { return math.Abs(r.Level()-toneLevel) < 0.05 })
	<-said
	take, err := r.Stop()
	if err != nil || !slices.Equal(fed, take) {
		t.Errorf("got %d samples fed and %v, want the take's %d", len(fed), err, len(take))
	}
	wantTone(t, take, 0.6)
	if i := slices.IndexFunc(take, func(v float32) bool {
		return v != float32(audio.PCM16(v))/audio.FullScale16
	}); i >= 0 {
		t.Errorf("got sample %v, want one that a 16-bit file keeps exactly", take[i])
	}
	unheard, _ := other.Stop()
	wantTone(t, unheard, 0)
}

func TestZerosAreReportedAndRecordingGoesOn(t *testing.T) {
	server := devicetest.Start(t)
	muted, gated := record(t, "", nil), record(t, "", nil)
	await(t, "Silent", func() bool { return muted.Silent() && gated.Silent() })
	if take, err := muted.Stop(); !errors.Is(err, audio.ErrSilent) || take.Seconds() < 2 {
		t.Errorf("got %.1f s and %v, want the take and ErrSilent", take.Seconds(), err)
	}
	server.Say(devicetest.Microphone, tone(0.2))
	if _, err := gated.Stop(); err != nil || gated.Silent() {
		t.Errorf("got %v and Silent %v after speech, want neither", err, gated.Silent())
	}
}

func TestALostMicrophoneKeepsTheTakeAndWorksAgain(t *testing.T) {
	for name, fault := range map[string]struct{ lose, restore func(*devicetest.Server) }{
		"the default is unplugged, with another to move to": {
			func(s *devicetest.Server) { s.AddMicrophone("Webcam"); s.Unplug(devicetest.Microphone) },
			func(s *devicetest.Server) { s.Unplug("Webcam"); s.AddMicrophone(devicetest.Microphone) },
		},
		"the sound server dies": {(*devicetest.Server).Kill, (*devicetest.Server).Restart},
	} {
		t.Run(name, func(t *testing.T) {
			server := devicetest.Start(t)
			r := record(t, "", nil)
			server.Say(devicetest.Microphone, tone(0.3))
			fault.lose(server)
			select {
			case <-r.Done():
			case <-time.After(15 * time.Second):
				t.Fatal("got a recording that goes on, want it ended")
			}
			take, err := r.Stop()
			if !errors.Is(err, audio.ErrUnplugged) {
				t.Errorf("got %v, want ErrUnplugged", err)
			}
			wantTone(t, take, 0.3)
			fault.restore(server)
			wantRecordingWorks(t, server)
		})
	}
}

func TestAMissingDeviceIsNamed(t *testing.T) {
	server := devicetest.Start(t)
	want := func(got, want error) {
		t.Helper()
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	server.AddMicrophone("Headset")
	headset := find(t, device.Microphones, "Headset")
	server.Unplug("Headset")
	_, err := device.Record(headset, nil)
	want(err, audio.ErrMicrophoneGone)
	want(device.Play(t.Context(), headset, tone(0.1)), audio.ErrSpeakerGone)

	server.Unplug(devicetest.Microphone)
	_, err = device.Record("", nil)
	want(err, audio.ErrNoMicrophone)

	server.Kill()
	_, err = device.Record("", nil)
	want(err, audio.ErrNoMicrophone)
	want(device.Play(t.Context(), "", tone(0.1)), audio.ErrNoSpeaker)

	server.Restart()
	wantRecordingWorks(t, server)
}

func TestTheChosenSpeakerPlaysToTheEnd(t *testing.T) {
	server := devicetest.Start(t)
	server.AddSpeaker("Projector")
	heard := server.Listen("Projector")
	if err := device.Play(t.Context(), find(t, device.Speakers, "Projector"), tone(0.4)); err != nil {
		t.Fatal(err)
	}
	wantTone(t, heard(), 0.4)
}

func TestPlayingEndsWhenCancelledOrUnplugged(t *testing.T) {
	server := devicetest.Start(t)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if err := device.Play(ctx, "", tone(60)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
	playing := func() bool { return server.Control("list", "short", "sink-inputs") != "" }
	await(t, "the speaker released", func() bool { return !playing() })
	ended := make(chan error)
	go func() { ended <- device.Play(t.Context(), "", tone(60)) }()
	await(t, "playing", playing)
	server.Unplug(devicetest.Speaker)
	if err := <-ended; !errors.Is(err, audio.ErrSpeakerFailed) {
		t.Errorf("got %v, want ErrSpeakerFailed", err)
	}
}

func TestManyTakesLeaveNothingBehind(t *testing.T) {
	server := devicetest.Start(t)
	server.AddMicrophone("Headset")
	ids := []string{"", find(t, device.Microphones, "Headset")}
	openFiles := func() int {
		files, _ := os.ReadDir("/proc/self/fd")
		return len(files)
	}
	goroutines, files := runtime.NumGoroutine(), openFiles()
	for i := range 40 {
		if _, err := record(t, ids[i%2], nil).Stop(); err != nil && !errors.Is(err, audio.ErrSilent) {
			t.Fatal(err)
		}
	}
	await(t, "goroutines and open files back where they were", func() bool {
		return runtime.NumGoroutine() <= goroutines && openFiles() <= files
	})
}
