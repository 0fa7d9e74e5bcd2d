package batch

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// timed runs jobs of some lengths in seconds on two workers, and returns those emitted and when.
func timed(ctx context.Context, lengths []int, fail error) (emitted, at []int, err error) {
	start := time.Now()
	err = InOrder(ctx, len(lengths), 2, func(ctx context.Context, i int) (int, error) {
		if lengths[i] < 0 {
			return 0, fail
		}
		select {
		case <-time.After(time.Duration(lengths[i]) * time.Second):
			return i, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}, func(_, i int) error {
		emitted, at = append(emitted, i), append(at, int(time.Since(start).Seconds()))
		return nil
	})
	return emitted, at, err
}

func TestRowsComeInOrderAsSoonAsTheyCan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		emitted, at, err := timed(t.Context(), []int{1, 5, 1, 1, 4}, nil)
		if want := []int{1, 5, 5, 5, 7}; err != nil || !slices.Equal(emitted, []int{0, 1, 2, 3, 4}) || !slices.Equal(at, want) {
			t.Errorf("got %v at %v and %v, want all in order at %v", emitted, at, err, want)
		}
	})
}

func TestCancellingKeepsEveryFinishedRow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		emitted, _, err := timed(ctx, []int{1, 60, 1, 1, 60, 1}, nil)
		if want := []int{0, 2, 3}; !errors.Is(err, context.DeadlineExceeded) || !slices.Equal(emitted, want) {
			t.Errorf("got %v and %v, want %v and the context's error", emitted, err, want)
		}
	})
}

func TestAnErrorStopsTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fault := errors.New("damaged model")
		if emitted, _, err := timed(t.Context(), []int{1, 60, -1, 1}, fault); !errors.Is(err, fault) || !slices.Equal(emitted, []int{0}) {
			t.Errorf("got %v and %v, want [0] and %v", emitted, err, fault)
		}
	})
}

func TestASlowReaderHoldsBackTheWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int64
		full := errors.New("disk full")
		err := InOrder(t.Context(), 1000, 2, func(context.Context, int) (int64, error) { return started.Add(1), nil }, func(int, int64) error {
			time.Sleep(time.Minute)
			return full
		})
		if got, want := started.Load(), int64(2*lead+2); !errors.Is(err, full) || got > want {
			t.Errorf("got %d jobs and %v, want at most %d and %v", got, err, want, full)
		}
	})
}
