package batch

import (
	"context"
	"runtime"
	"sync"
)

const (
	// maxWorkers bounds memory: each worker holds a recording and a model's activations.
	maxWorkers = 4
	// lead is how many jobs each worker may run ahead of a slow one, whose results wait in memory.
	lead = 8
)

// Plan shares the processor among some recordings: how many to score at once, and the threads for each model run.
// Whole recordings side by side keep cores busier than threads within one do.
func Plan(recordings int) (workers, threads int) {
	cores := runtime.GOMAXPROCS(0)
	workers = max(1, min(recordings, cores, maxWorkers))
	return workers, min(cores/workers, maxWorkers)
}

// InOrder runs n jobs on some workers, and calls emit on the caller's goroutine with each value, in order, as soon as
// it can. The first error, or the context's, stops it; the jobs that had finished by then are still emitted.
func InOrder[T any](
	ctx context.Context, n, workers int, job func(context.Context, int) (T, error), emit func(int, T) error,
) error {
	ctx, cancel := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel(nil)

	// Each job has a channel, which is closed without a value if the job fails.
	queue := make(chan chan T, lead*workers)
	busy := make(chan struct{}, max(workers, 1))
	running.Go(func() {
		defer close(queue)
		for i := range n {
			busy <- struct{}{}
			if ctx.Err() != nil {
				return
			}
			done := make(chan T, 1)
			select {
			case queue <- done:
			case <-ctx.Done():
				return
			}
			running.Go(func() {
				defer func() { <-busy }()
				defer close(done)
				if value, err := job(ctx, i); err != nil {
					cancel(err)
				} else {
					done <- value
				}
			})
		}
	})

	i, emitted := 0, 0
	for done := range queue {
		if value, ok := <-done; ok {
			if err := emit(i, value); err != nil {
				return err
			}
			emitted++
		}
		i++
	}
	if emitted == n {
		return nil
	}
	return context.Cause(ctx)
}
