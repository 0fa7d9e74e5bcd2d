package onnx

import "sync"

// Lazy is a model that is loaded when first used. A failed load is tried again, since its cause may be mended.
// It is safe for concurrent use.
type Lazy[T interface{ Close() }] struct {
	Load func() (T, error)

	mu             sync.Mutex
	model          T
	loaded, closed bool
}

// Get returns the model, and loads it if need be.
func (l *Lazy[T]) Get() (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var err error
	if l.closed {
		err = ErrClosed
	} else if !l.loaded {
		l.model, err = l.Load()
		l.loaded = err == nil
	}
	return l.model, err
}

// Warm loads the model ahead of its first use.
func (l *Lazy[T]) Warm() error {
	_, err := l.Get()
	return err
}

// Close frees the model, if it was loaded. Get fails from then on.
func (l *Lazy[T]) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.loaded && !l.closed {
		l.model.Close()
	}
	l.closed = true
}
