package device

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gen2brain/malgo"

	"clearsay/audio"
)

const (
	// fade is the length in samples of the ramps that keep a word cut out of a take from clicking.
	fade = audio.Rate / 200
	// tail is the silence in samples after the sound, which lets the device's buffers empty before it closes.
	tail = audio.Rate / 6
)

// Play plays sound through a speaker, and returns when it has ended. Cancelling stops it at once, with the context's error.
func Play(ctx context.Context, id string, samples audio.Samples) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	samples = slices.Clone(samples)
	for i := range min(fade, len(samples)/2) {
		samples[i] *= float32(i) / fade
		samples[len(samples)-1-i] *= float32(i) / fade
	}
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate, config.Playback.Channels = audio.Rate, 1
	config.Resampling.Linear.LpfOrder = 8
	var played atomic.Int64
	s, err := open(config, id, failures{audio.ErrNoSpeaker, audio.ErrSpeakerGone, audio.ErrSpeakerFailed},
		func(out []float32) {
			// miniaudio hands over a buffer of silence.
			copy(out, samples[min(int(played.Load()), len(samples)):])
			played.Add(int64(len(out)))
		})
	if err != nil {
		return err
	}
	defer s.close()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for int(played.Load()) < len(samples)+tail {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
			if s.stalled() {
				return audio.ErrSpeakerFailed
			}
		}
	}
	return nil
}
