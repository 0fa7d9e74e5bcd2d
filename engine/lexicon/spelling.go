package lexicon

import (
	"bytes"
	"encoding/binary"
	"slices"

	"clearsay/engine/phone"
)

// Spelling returns the most frequent common word that is said with these phones, or "" if there is none. It reads the
// whole dictionary, which takes about two milliseconds.
func (l *Lexicon) Spelling(phones []phone.Phone) string {
	var best []byte
	bestRank := uint16(0)
	for i := range l.words {
		spelling, rest := l.entry(i)
		rank := binary.LittleEndian.Uint16(rest)
		if rank == 0 || best != nil && rank > bestRank {
			continue
		}
		for codes := range bytes.SplitSeq(rest[2:len(rest)-1], []byte{0}) {
			if slices.EqualFunc(codes, phones, func(code byte, p phone.Phone) bool { return decode(code).Phone == p }) {
				best, bestRank = spelling, rank
			}
		}
	}
	return string(best)
}
