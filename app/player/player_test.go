package player_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"clearsay/app/background"
	"clearsay/app/player"
	"clearsay/audio"
)

// start returns a player, and a function that plays clips and gives the channel on which their end is reported.
func start(t *testing.T, speaker player.Speaker) func(clips ...player.Clip) <-chan error {
	work := background.New(func(f func()) { f() })
	t.Cleanup(work.Close)
	p := player.New(work, speaker)
	return func(clips ...player.Clip) <-chan error {
		ended := make(chan error, 1)
		p.Play(func(err error) { ended <- err }, clips...)
		return ended
	}
}

func TestClipsPlayInOrderAndAsLoudAsTheVoices(t *testing.T) {
	var heard audio.Samples
	play := start(t, func(_ context.Context, part audio.Samples) error {
		heard = append(heard, part...)
		return nil
	})
	err := <-play(player.Recording(audio.Samples{0.125}), player.Recording(audio.Samples{-0.5, 0}))
	if want := (audio.Samples{0.8, -0.8, 0}); err != nil || !slices.Equal(heard, want) {
		t.Errorf("got %v and %v, want %v", heard, err, want)
	}
}

func TestANewSoundStopsTheLastWithoutAnError(t *testing.T) {
	play := start(t, func(ctx context.Context, _ audio.Samples) error {
		<-ctx.Done()
		return ctx.Err()
	})
	first := play(player.Recording(audio.Samples{1}))
	play(player.Recording(audio.Samples{1}))
	if err := <-first; err != nil {
		t.Errorf("got %v, want no error", err)
	}
}

func TestASpeakersFaultIsReportedAndEndsTheClips(t *testing.T) {
	play := start(t, func(context.Context, audio.Samples) error { return audio.ErrNoSpeaker })
	endless := func(ctx context.Context, play func(audio.Samples)) error {
		for ctx.Err() == nil {
			play(audio.Samples{1})
		}
		return ctx.Err()
	}
	if err := <-play(endless); !errors.Is(err, audio.ErrNoSpeaker) {
		t.Errorf("got %v, want ErrNoSpeaker", err)
	}
}
