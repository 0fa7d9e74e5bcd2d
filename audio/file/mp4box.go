package file

import (
	"iter"
	"strings"

	"github.com/abema/go-mp4"
)

// maxTableBytes bounds the tables that are read whole. The largest holds four bytes for each packet of sound.
const maxTableBytes = 16 << 20

// A box is a box of an MP4 file (ISO/IEC 14496-12), or an atom of QuickTime. The zero value is one that is missing.
type box struct {
	name string
	// body is the contents, as far as the file has them. at and end are offsets in what holds the box.
	body    source
	at, end int64
}

// boxAt reads the header at an offset. The name is empty if there is none.
func boxAt(list source, at int64) box {
	const header, toTheEnd, wide = 8, 0, 1
	head := list.view(at, 2*header)
	if len(head) < header || !isName(head[4:header]) {
		return box{}
	}
	size, body := uint64(big.Uint32(head)), uint64(header)
	if size == toTheEnd {
		size = uint64(list.size - at)
	} else if size == wide && len(head) == 2*header {
		size, body = min(big.Uint64(head[header:]), 2*MaxBytes), 2*header
	}
	if size < body {
		return box{}
	}
	return box{string(head[4:header]), list.part(at+int64(body), int64(size-body)), at, at + int64(size)}
}

// children yields the boxes of one name in a box. It stops at a spoilt one.
func (b box) children(name string) iter.Seq[box] {
	return func(yield func(box) bool) {
		for child := boxAt(b.body, 0); child.name != ""; child = boxAt(b.body, child.end) {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

// find returns the first box at a path, such as "mdia/hdlr".
func (b box) find(path string) box {
	name, rest, deeper := strings.Cut(path, "/")
	for child := range b.children(name) {
		if deeper {
			return child.find(rest)
		}
		return child
	}
	return box{}
}

// payload returns the fields of a box, or nil if it is missing or spoilt.
func payload[T mp4.IBox](b box) (fields T) {
	if b.name == "" || b.body.size > maxTableBytes {
		return fields
	}
	read, _, err := mp4.UnmarshalAny(b.body.reader(), mp4.StrToBoxType(b.name), uint64(b.body.size), mp4.Context{})
	if err == nil {
		fields, _ = read.(T)
	}
	return fields
}
