package engine_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
)

func TestALiveTakeEqualsItsFile(t *testing.T) {
	samples := withHiss(sayApart(t, 0.5, story...), 1e-3)
	for _, text := range []string{strings.Join(story, " "), ""} {
		take := must[*engine.Stream](t)(theEngine(t).Start(text))
		for piece := range slices.Chunk(samples, 441) {
			if err := take.Feed(piece); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := must[result.Result](t)(take.Finish(t.Context())), scored(t, samples, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got score %v live, want the file's whole result, with %v", got.Mode, got.Score, want.Score)
		}
	}
}

func TestTheBandsRangeNarrowsWithMoreSpeech(t *testing.T) {
	short, long := scored(t, say(t, "Good morning."), "Good morning."), scored(t, sayApart(t, 0.4, story...), strings.Join(story, " "))
	if long.BandRange[0] < short.BandRange[0] || long.BandRange[0] > long.Band || long.BandRange[1] < long.Band {
		t.Errorf("got %s in %v, want it inside a range no wider than %v", long.Band, long.BandRange, short.BandRange)
	}
}

func TestACancelledTakeEndsAndTheNextWorks(t *testing.T) {
	samples := sayApart(t, 2, story[:2]...)
	take := must[*engine.Stream](t)(theEngine(t).Start(""))
	if err := take.Feed(samples); err != nil {
		t.Fatal(err)
	}
	take.Cancel()
	if _, err := take.Finish(t.Context()); !errors.Is(err, context.Canceled) || !errors.Is(take.Feed(samples), engine.ErrEnded) {
		t.Errorf("got %v, want a cancelled take that takes no more sound", err)
	}
	scored(t, samples, strings.Join(story[:2], " "))
}

func TestARecordingPastTheLimitIsRefused(t *testing.T) {
	if _, err := theEngine(t).Assess(t.Context(), silence(audio.MaxSeconds+1), tenWords); !errors.Is(err, engine.ErrTooLong) {
		t.Errorf("got %v, want %v", err, engine.ErrTooLong)
	}
}

func TestAPromptWithNothingToSayIsAnError(t *testing.T) {
	for _, text := range []string{"你好", "😀", "?!"} {
		if _, err := theEngine(t).Start(text); err == nil {
			t.Errorf("%q: got no error, want one", text)
		}
	}
}

func BenchmarkAssess(b *testing.B) {
	passage := sayApart(b, 0.4, story...)
	for _, c := range []struct {
		samples audio.Samples
		text    string
	}{
		{say(b, tenWords), tenWords},
		{passage, strings.Join(story, " ")},
		{slices.Repeat(passage, 10), strings.Repeat(strings.Join(story, " ")+" ", 10)},
		{passage, ""},
	} {
		b.Run(fmt.Sprintf("%s%.0fs", scored(b, c.samples, c.text).Mode, c.samples.Seconds()), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				assess(b, c.samples, c.text)
			}
		})
	}
}
