package device

import (
	"runtime"
	"slices"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"

	"clearsay/audio"
)

// A stream is one running device, and its watchdog.
type stream struct {
	channels, rate int
	closing        chan struct{}
	calls          atomic.Int64

	// The watchdog counts ticks and not time, so that a computer that was asleep or swamped raises no false alarm.
	seen      int64
	idleTicks int
}

// failures are the errors for a kind of device.
type failures struct{ none, gone, refused error }

// open starts a device, which then calls data on a thread of its own with frames that last only for the call.
func open(config malgo.DeviceConfig, id string, fail failures, data func(frames []float32)) (*stream, error) {
	s := &stream{closing: make(chan struct{})}
	opened := make(chan error, 1)
	go connect(config.DeviceType, func(ctx malgo.Context, infos []malgo.DeviceInfo) {
		// Even the default is opened by its ID. Otherwise, when it goes, the system moves on to another without a word.
		i := slices.IndexFunc(infos, func(info malgo.DeviceInfo) bool { return id == "" || info.ID.String() == id })
		switch {
		case len(infos) == 0:
			opened <- fail.none
		case i < 0:
			opened <- fail.gone
		case s.run(ctx, config, infos[i].ID, data, opened) != nil:
			opened <- fail.refused
		}
	})
	select {
	case err := <-opened:
		return s, err
	case <-time.After(openTimeout):
		s.close()
		return nil, audio.ErrNoAnswer
	}
}

// run keeps the device going until the stream is closed.
func (s *stream) run(ctx malgo.Context, config malgo.DeviceConfig, id malgo.DeviceID, data func([]float32), opened chan<- error) error {
	var pinner runtime.Pinner
	pinner.Pin(&id)
	defer pinner.Unpin()
	config.Capture.DeviceID, config.Playback.DeviceID = unsafe.Pointer(&id), unsafe.Pointer(&id)
	config.Capture.Format, config.Playback.Format = malgo.FormatF32, malgo.FormatF32
	config.PeriodSizeInMilliseconds = uint32(tick.Milliseconds())
	config.Alsa.NoMMap = 1
	device, err := malgo.InitDevice(ctx, config, malgo.DeviceCallbacks{Data: func(out, in []byte, _ uint32) {
		if config.DeviceType == malgo.Playback {
			in = out
		}
		data(unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(in))), len(in)/4))
		s.calls.Add(1)
	}})
	if err != nil {
		return err
	}
	defer device.Uninit()
	s.channels, s.rate = int(device.CaptureChannels()), int(device.SampleRate())
	if err := device.Start(); err != nil {
		return err
	}
	opened <- nil
	<-s.closing
	return nil
}

// stalled is called once a tick, and reports whether the callbacks have stopped.
func (s *stream) stalled() bool {
	if calls := s.calls.Load(); calls != s.seen {
		s.seen, s.idleTicks = calls, 0
	}
	s.idleTicks++
	if s.seen == 0 {
		return s.idleTicks > int(openTimeout/tick)
	}
	return s.idleTicks > int(stallTimeout/tick)
}

// close does not wait for the device, since closing one that has gone may never return.
func (s *stream) close() { close(s.closing) }
