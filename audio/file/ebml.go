package file

import (
	"math"
	"math/bits"
)

// An element is the header of an element of EBML (RFC 8794), which WebM and Matroska are written in.
type element struct {
	id uint32
	// body is the offset of the contents. size is unknownSize in the lists that a browser writes as it records.
	body, size int64
}

const unknownSize = -1

func (e element) end() int64 { return e.body + e.size }

// varint reads a number whose first bits give its length. The value keeps the bit that ends those. n is 0 for a fault.
func varint(data []byte) (value uint64, n int) {
	if len(data) == 0 || data[0] == 0 || len(data) <= bits.LeadingZeros8(data[0]) {
		return 0, 0
	}
	n = bits.LeadingZeros8(data[0]) + 1
	return bigEndian(data[:n]), n
}

func bigEndian(data []byte) (value uint64) {
	for _, b := range data {
		value = value<<8 | uint64(b)
	}
	return value
}

// maxElementHeader is the size of the longest ID and the longest size together.
const maxElementHeader = 12

// elementAt reads the header at an offset. Its id is 0 if there is none.
func elementAt(file source, at int64) element {
	head := file.view(at, maxElementHeader)
	id, idBytes := varint(head)
	size, sizeBytes := varint(head[idBytes:])
	if idBytes == 0 || idBytes > 4 || sizeBytes == 0 {
		return element{}
	}
	marker := uint64(1) << (7 * sizeBytes)
	e := element{uint32(id), at + int64(idBytes+sizeBytes), int64(size - marker)}
	if size-marker == marker-1 {
		e.size = unknownSize
	}
	return e
}

// fields are the children of an element. Of several with one ID, all are kept.
type fields map[uint32][]source

// fieldsOf returns the elements that fill a source.
func fieldsOf(list source) fields {
	const most = 256
	found := fields{}
	var at int64
	for range most {
		e := elementAt(list, at)
		if e.id == 0 || e.size == unknownSize {
			break
		}
		found[e.id] = append(found[e.id], list.part(e.body, e.size))
		at = e.end()
	}
	return found
}

func (f fields) bytes(id uint32) []byte {
	const most = 1 << 12
	if len(f[id]) == 0 {
		return nil
	}
	return f[id][0].bytes(0, most)
}

func (f fields) child(id uint32) fields {
	if len(f[id]) == 0 {
		return nil
	}
	return fieldsOf(f[id][0])
}

func (f fields) number(id uint32, otherwise uint64) uint64 {
	if len(f[id]) == 0 {
		return otherwise
	}
	return bigEndian(f.bytes(id))
}

func (f fields) float(id uint32) float64 {
	data := f.bytes(id)
	if len(data) == 4 {
		return float64(math.Float32frombits(big.Uint32(data)))
	}
	return math.Float64frombits(bigEndian(data))
}
