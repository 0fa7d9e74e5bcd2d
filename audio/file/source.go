package file

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"slices"
)

var little, big = binary.LittleEndian, binary.BigEndian

// A source is a file, or a part of one. Reading it never fails: it gives fewer bytes, and keeps the first failure for
// LoadFrom to report. So no format can mistake a failing disk for the end of its sound.
type source struct {
	*buffer
	start, size int64
}

// A buffer holds the stretch of a file that was read last.
type buffer struct {
	file     io.ReaderAt
	fileSize int64
	at       int64
	held     []byte
	failure  error
}

const bufferBytes = 1 << 15

func newSource(file io.ReaderAt, size int64) source {
	return source{&buffer{file: file, fileSize: size}, 0, size}
}

// part returns up to size bytes from an offset, as a source of their own.
func (s source) part(at, size int64) source {
	at = min(at, s.size)
	return source{s.buffer, s.start + at, min(size, s.size-at)}
}

// from returns the rest of the source from an offset.
func (s source) from(at int64) source { return s.part(at, s.size) }

// view returns up to n bytes from an offset. They last only until the next read.
func (s source) view(at int64, n int) []byte {
	if at < 0 || at >= s.size || s.failure != nil {
		return nil
	}
	from, to := s.start+at, s.start+min(at+int64(n), s.size)
	if from < s.at || to > s.at+int64(len(s.held)) {
		size := int(min(int64(max(n, bufferBytes)), s.fileSize-from))
		s.at, s.held = from, slices.Grow(s.held[:0], size)[:size]
		read, err := s.file.ReadAt(s.held, from)
		if read < size {
			s.failure = cmp.Or(err, io.ErrUnexpectedEOF)
			return nil
		}
	}
	return s.held[from-s.at : to-s.at : to-s.at]
}

// bytes returns a copy of up to n bytes from an offset.
func (s source) bytes(at int64, n int) []byte { return bytes.Clone(s.view(at, n)) }

// has reports whether some text is at an offset.
func (s source) has(at int64, text string) bool { return string(s.view(at, len(text))) == text }

// find returns the first offset, from one on, that has a mark and passes a test. It is the size if none does.
func (s source) find(at int64, mark string, accept func(at int64) bool) int64 {
	// The step is well under the buffer's size, so that a test's reads seldom move the buffer.
	const step = 1 << 10
	for pattern := []byte(mark); ; {
		window := s.view(at, step)
		if len(window) < len(mark) {
			return s.size
		}
		i := bytes.Index(window, pattern)
		switch {
		case i < 0:
			at += int64(len(window) - len(mark) + 1)
		case accept(at + int64(i)):
			return at + int64(i)
		default:
			at += int64(i) + 1
		}
	}
}

// reader returns the source as libraries want it.
func (s source) reader() *io.SectionReader { return io.NewSectionReader(s, 0, s.size) }

func (s source) ReadAt(out []byte, at int64) (int, error) {
	n := copy(out, s.view(at, len(out)))
	if n < len(out) {
		return n, io.EOF
	}
	return n, nil
}
