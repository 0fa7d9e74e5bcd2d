package file

import "encoding/binary"

// WAV and AIFF files are lists of chunks. Each has a name of four letters and a size, and is padded to an even length.
const chunkHeader = 8

// chunkAt returns the name and the size of the chunk at an offset. The name is empty if there is no chunk.
func chunkAt(file source, at int64, order binary.ByteOrder) (name string, size int64) {
	head := file.view(at, chunkHeader)
	if len(head) < chunkHeader || !isName(head[:4]) {
		return "", 0
	}
	return string(head[:4]), int64(order.Uint32(head[4:]))
}

func isName(name []byte) bool {
	for _, b := range name {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return true
}

// soundExtent returns the true size of the sound that starts at an offset, given the size that its chunk claims, and
// where the whole file ends. A pipe, or a recorder that was stopped short, leaves the claim at zero, at its largest
// value, or at what it was on the last flush. So it is believed only if something other than samples follows.
func soundExtent(file source, at, claimed int64, order binary.ByteOrder) (size, end int64) {
	after := at + claimed
	for _, next := range []int64{after, after + claimed%2} {
		name, size := chunkAt(file, next, order)
		isChunk := name != "" && size <= file.size-next
		if after <= file.size && (isChunk || file.size-next <= chunkHeader || startsFile(file, next)) {
			return claimed, afterChunks(file, next, order)
		}
	}
	// Another file of the same kind may still follow.
	magic, kind := string(file.view(0, 4)), string(file.view(8, 4))
	end = file.find(at, magic, func(at int64) bool { return file.has(at+8, kind) })
	return end - at, end
}

// startsFile reports whether a tag or another recording starts exactly at an offset.
func startsFile(file source, at int64) bool {
	return container(file.from(at)) != nil || tagSize(file, at) > 0 || startsStream(file, at)
}

// afterChunks passes over the chunks that follow a file's sound.
func afterChunks(file source, at int64, order binary.ByteOrder) int64 {
	for {
		name, size := chunkAt(file, at, order)
		if name == "" || startsFile(file, at) {
			return at
		}
		at += chunkHeader + size
		if size%2 == 1 && !startsFile(file, at) {
			at++
		}
	}
}

// isPlaceholder reports whether a chunk's size is one of the huge ones that stand for "not known".
func isPlaceholder(size int64) bool { return size >= 0x7F000000 }
