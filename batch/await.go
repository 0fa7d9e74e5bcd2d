package batch

import (
	"context"
	"time"
)

// Await runs work that may not notice a context, such as reading from a pipe. Once the context has ended, it waits no
// longer than grace, and then leaves the work behind and returns the context's cause.
func Await[T any](ctx context.Context, grace time.Duration, work func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return value, err
	case <-time.After(grace):
		return none, context.Cause(ctx)
	}
}
