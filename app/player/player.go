// Package player plays recordings and model speech, one thing at a time.
package player

import (
	"cmp"
	"context"
	"errors"

	"clearsay/app/background"
	"clearsay/audio"
)

// Clip is something to play. It hands its sound to play in parts, off the window's goroutine.
type Clip func(ctx context.Context, play func(audio.Samples)) error

// Recording returns a clip of a recording, made as loud as the voices are.
func Recording(samples audio.Samples) Clip {
	return func(_ context.Context, play func(audio.Samples)) error {
		const loud, mostGain = 0.8, 30
		var peak float32
		for _, v := range samples {
			peak = max(peak, v, -v)
		}
		gain := min(loud/peak, mostGain)
		louder := make(audio.Samples, len(samples))
		for i, v := range samples {
			louder[i] = v * gain
		}
		play(louder)
		return nil
	}
}

// Speaker plays sound, and returns when it has ended or the context has.
type Speaker func(ctx context.Context, samples audio.Samples) error

// Player owns the speaker. It is used on the window's goroutine.
type Player struct {
	work    *background.Group
	speaker Speaker
	stop    func()
}

// New returns a player.
func New(work *background.Group, speaker Speaker) *Player {
	return &Player{work: work, speaker: speaker, stop: func() {}}
}

// Stop stops what is being played.
func (p *Player) Stop() { p.stop() }

// Play plays clips one after another, in place of what is being played. It then calls done on the window's goroutine.
// Being stopped is not an error.
func (p *Player) Play(done func(error), clips ...Clip) {
	p.Stop()
	ctx, stop := context.WithCancel(p.work.Context())
	p.stop = stop
	p.work.Go(func() {
		err := p.play(ctx, stop, clips)
		if errors.Is(err, context.Canceled) {
			err = nil
		}
		p.work.Post(func() { done(err) })
	})
}

// play makes each part while the one before it is heard.
func (p *Player) play(ctx context.Context, stop func(), clips []Clip) error {
	defer stop()
	parts := make(chan audio.Samples, 1)
	var making, playing error
	go func() {
		defer close(parts)
		for i := 0; i < len(clips) && making == nil; i++ {
			making = clips[i](ctx, func(part audio.Samples) { parts <- part })
		}
	}()
	for part := range parts {
		if playing == nil {
			playing = p.speaker(ctx, part)
		}
		if playing != nil {
			stop()
		}
	}
	return cmp.Or(playing, making)
}
