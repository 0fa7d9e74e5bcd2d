package onnx

// #include <stdlib.h>
import "C"

import (
	"errors"
	"runtime"
	"unsafe"
)

// ErrNoMemory is the error when the system has no room for a buffer.
var ErrNoMemory = errors.New("the computer is out of memory")

// Buffer is a large array outside Go's heap. There it takes only the pages that are used, and the collector does
// not let as much garbage again pile up on its account.
type Buffer struct {
	// Floats is valid for as long as the Buffer is reachable.
	Floats []float32
}

// NewBuffer returns a buffer of n zeros.
func NewBuffer(n int) (*Buffer, error) {
	memory := C.calloc(C.size_t(n), C.sizeof_float)
	if memory == nil {
		return nil, ErrNoMemory
	}
	b := &Buffer{unsafe.Slice((*float32)(memory), n)}
	runtime.AddCleanup(b, func(memory unsafe.Pointer) { C.free(memory) }, memory)
	return b, nil
}
