package file

// afterTags returns the first offset, from one on, that is not in a tag of titles and pictures. Tags may come before or
// after a file of any format, and so between joined files.
func afterTags(file source, at int64) int64 {
	for {
		size := tagSize(file, at)
		if size == 0 {
			return at
		}
		at = min(at+size, file.size)
	}
}

// tagSize returns the size of the ID3, APE or Lyrics3 tag at an offset, or 0 if there is none.
func tagSize(file source, at int64) int64 {
	const id3Header, id3HasFooter, id3v1Size, apeHeader, apeIsHeader, maxLyrics = 10, 0x10, 128, 32, 0x20, 1e6
	head := file.view(at, apeHeader)
	switch {
	case len(head) < id3Header:
	case string(head[:3]) == "ID3" && head[3] <= 4:
		var size int64
		for _, b := range head[6:id3Header] {
			size = size<<7 | int64(b&0x7F)
		}
		if head[5]&id3HasFooter != 0 {
			size += id3Header
		}
		return id3Header + size
	case string(head[:3]) == "TAG":
		return id3v1Size
	case string(head[:8]) == "APETAGEX" && len(head) == apeHeader:
		if head[23]&apeIsHeader == 0 {
			return apeHeader
		}
		return apeHeader + int64(little.Uint32(head[12:]))
	case file.has(at, "LYRICSBEGIN"):
		const endMark = "LYRICS200"
		return file.part(at, maxLyrics).find(0, endMark, func(int64) bool { return true }) + int64(len(endMark))
	}
	return 0
}
