// Package background runs work off a window's goroutine, and brings its results back there.
package background

import (
	"context"
	"sync"
)

// Group is the work of one window. Any goroutine may use it.
type Group struct {
	ctx     context.Context
	cancel  func()
	post    func(func())
	running sync.WaitGroup

	mu sync.Mutex
	// last is closed when the latest work that must keep its order is done.
	last chan struct{}
}

// New returns a group. Post runs a function on the window's goroutine, without waiting for it.
func New(post func(func())) *Group {
	g := &Group{post: post, last: make(chan struct{})}
	close(g.last)
	g.ctx, g.cancel = context.WithCancel(context.Background())
	return g
}

// Context returns a context that ends when the group is closed.
func (g *Group) Context() context.Context { return g.ctx }

// Go runs work on a goroutine of its own.
func (g *Group) Go(work func()) { g.running.Go(work) }

// InOrder is Go for work that starts only when all earlier such work is done. It runs even if the group is closed
// meanwhile, so that nothing that a user changed is lost.
func (g *Group) InOrder(work func()) {
	done := make(chan struct{})
	g.mu.Lock()
	before := g.last
	g.last = done
	g.mu.Unlock()
	g.Go(func() {
		defer close(done)
		<-before
		work()
	})
}

// Post runs a function on the window's goroutine, unless the group has been closed by then.
func (g *Group) Post(f func()) {
	if g.ctx.Err() != nil {
		return
	}
	g.post(func() {
		if g.ctx.Err() == nil {
			f()
		}
	})
}

// Close cancels the group's context, and waits for its work to end.
func (g *Group) Close() {
	g.cancel()
	g.running.Wait()
}
