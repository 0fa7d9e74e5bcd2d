// Package device records from microphones and plays through speakers, with miniaudio.
//
// Sound systems hang when a device goes away. So each call opens its own connection on its own thread, watches it,
// and leaves it behind if it stops answering: no call hangs, and the next one starts afresh. Calls may take some tens
// of milliseconds, so a window makes them off its own thread.
package device

import (
	"bytes"
	"runtime"
	"slices"
	"time"

	"github.com/gen2brain/malgo"

	"clearsay/audio"
)

const (
	// openTimeout allows for a Bluetooth headset changing its mode, and for a sleeping device's first callback.
	openTimeout = 5 * time.Second
	// stallTimeout is the time without a callback after which a running device is taken to be gone.
	stallTimeout = 1500 * time.Millisecond
	tick         = 20 * time.Millisecond
)

// Microphones lists the microphones, the default first. With no sound system there are none.
func Microphones() ([]audio.Device, error) { return list(malgo.Capture) }

// Speakers lists the speakers, the default first.
func Speakers() ([]audio.Device, error) { return list(malgo.Playback) }

func list(kind malgo.DeviceType) ([]audio.Device, error) {
	found := make(chan []audio.Device, 1)
	go connect(kind, func(_ malgo.Context, infos []malgo.DeviceInfo) {
		devices := make([]audio.Device, len(infos))
		for i, info := range infos {
			devices[i] = audio.Device{ID: info.ID.String(), Name: info.Name(), Default: i == 0}
		}
		found <- devices
	})
	select {
	case devices := <-found:
		return devices, nil
	case <-time.After(openTimeout):
		return nil, audio.ErrNoAnswer
	}
}

// backends are named so that miniaudio never falls back to its null one, which records silence without a word.
func backends() []malgo.Backend {
	switch runtime.GOOS {
	case "windows":
		return []malgo.Backend{malgo.BackendWasapi, malgo.BackendDsound, malgo.BackendWinmm}
	case "darwin":
		return []malgo.Backend{malgo.BackendCoreaudio}
	}
	return []malgo.Backend{malgo.BackendPulseaudio, malgo.BackendAlsa}
}

// connect calls use with the real devices of a kind, the default first. With no sound system there are none.
func connect(kind malgo.DeviceType, use func(malgo.Context, []malgo.DeviceInfo)) {
	// On Windows a connection belongs to the thread that opened it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	ctx, err := malgo.InitContext(backends(), malgo.ContextConfig{}, nil)
	if err != nil {
		use(malgo.Context{}, nil)
		return
	}
	infos, _ := ctx.Devices(kind)
	infos = slices.DeleteFunc(infos, func(info malgo.DeviceInfo) bool {
		// PulseAudio lists what each speaker plays as a microphone, and ALSA lists a device that is nothing.
		id := bytes.TrimRight(info.ID[:], "\x00")
		return bytes.HasSuffix(id, []byte(".monitor")) || string(id) == "null"
	})
	slices.SortStableFunc(infos, func(a, b malgo.DeviceInfo) int { return int(b.IsDefault) - int(a.IsDefault) })
	use(ctx.Context, infos)
	_ = ctx.Uninit()
	ctx.Free()
}
