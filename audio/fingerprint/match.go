package fingerprint

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sort"
)

const (
	// keyBits is how many of a frame's bits two recordings must share exactly, once, to be compared at all.
	keyBits = 19
	keyMask = 1<<keyBits - 1
	// glance is the number of frames, on either side of a shared key, that are looked at before all the others.
	glance = 4

	// Unrelated sound differs in half of its firm bits. Past this share, a stretch is no copy.
	unrelated = 0.35
	// stretch is the number of frames that are judged together, a third of a second.
	stretch = 40
	// maxUnrelated is the share of a copy's frames that may lie in unrelated stretches.
	maxUnrelated = 0.15
	// minShared is the least share of either recording's loud frames that must fall on loud frames of the other.
	minShared = 0.5
)

// maxDistance is the largest share of firm bits that may differ between copies with a number of frames in common. It is
// stricter for a single word, which a speaker can say twice in much the same way.
func maxDistance(frames int) float64 { return 0.24 - 0.8/math.Sqrt(float64(frames)) }

// Same reports whether two prints are of one recording. A print that is nil or spoilt is the same as no other.
func Same(a, b Print) bool { return Originals([]Print{a, b})[1] == 0 }

// Originals returns, for each print, the index of the first that is of the same recording, which may be its own.
// It looks up the prints' frames in an index, so it is far quicker than calling Same for every pair.
func Originals(prints []Print) []int {
	outlines, first := make([]outline, len(prints)), make(groups, len(prints))
	for i, p := range prints {
		outlines[i], first[i] = p.unpack(), i
	}
	for a, b := range candidates(outlines, first) {
		if areCopies(outlines[a.print()], outlines[b.print()], a.frame(), b.frame()) {
			first.join(a.print(), b.print())
		}
	}
	for i := range first {
		first[i] = first.of(i)
	}
	return first
}

// groups gives for each print an earlier one of the same recording, or itself.
type groups []int

func (g groups) of(i int) int {
	for g[i] != i {
		i = g[i]
	}
	return i
}

func (g groups) join(i, j int) {
	i, j = g.of(i), g.of(j)
	g[max(i, j)] = min(i, j)
}

// A posting is a line of the index: a key, a print and one of its frames, packed so that it sorts in that order.
type posting uint64

const frameBits, printBits = 12, 30

func (p posting) key() uint64 { return uint64(p) >> (frameBits + printBits) }
func (p posting) print() int  { return int(p >> frameBits & (1<<printBits - 1)) }
func (p posting) frame() int  { return int(p & (1<<frameBits - 1)) }

// index returns the postings of every frame, in order. A frame has two keys: its lowest bands and its highest.
func index(outlines []outline) []posting {
	size := 0
	for _, o := range outlines {
		size += 2 * len(o.frames)
	}
	postings := make([]posting, 0, size)
	for i, o := range outlines {
		for j, f := range o.frames {
			for _, key := range [...]uint32{f.bits & keyMask, f.bits>>(32-keyBits) | 1<<keyBits} {
				postings = append(postings, (posting(key)<<printBits|posting(i))<<frameBits|posting(j))
			}
		}
	}
	slices.Sort(postings)
	// A steady tone has one key many times over. Once is enough.
	return slices.CompactFunc(postings, func(a, b posting) bool { return a>>frameBits == b>>frameBits })
}

// candidates yields the pairs of frames that share a key, in prints that are not yet known to be of one recording.
func candidates(outlines []outline, known groups) iter.Seq2[posting, posting] {
	return func(yield func(a, b posting) bool) {
		var earlier []posting
		for _, b := range index(outlines) {
			if len(earlier) > 0 && earlier[0].key() != b.key() {
				earlier = earlier[:0]
			}
			copied := false
			for _, a := range earlier {
				if known.of(a.print()) != known.of(b.print()) && !yield(a, b) {
					return
				}
				copied = copied || known.of(a.print()) == known.of(b.print())
			}
			if !copied {
				earlier = append(earlier, b)
			}
		}
	}
}

// areCopies reports whether two recordings are the same when frame i of a is laid on frame j of b.
func areCopies(a, b outline, i, j int) bool {
	if float64(min(a.loud, b.loud)) < minShared*float64(max(a.loud, b.loud)) {
		return false
	}
	shift := b.frames[j].at - a.frames[i].at
	around := func(frames []frame, i int) []frame { return frames[max(i-glance, 0):min(i+glance+1, len(frames))] }
	if compare(around(a.frames, i), around(b.frames, j), shift).distance() > unrelated/2 {
		return false
	}
	var whole tally
	strays := 0
	for part := range slices.Chunk(a.frames, stretch) {
		from := sort.Search(len(b.frames), func(k int) bool { return b.frames[k].at-shift >= part[0].at })
		t := compare(part, b.frames[from:], shift)
		whole = tally{whole.frames + t.frames, whole.firm + t.firm, whole.turned + t.turned}
		if t.distance() > unrelated {
			strays += t.frames
		}
	}
	return float64(whole.frames) >= minShared*float64(max(len(a.frames), len(b.frames))) &&
		float64(strays) <= maxUnrelated*float64(whole.frames) && whole.distance() <= maxDistance(whole.frames)
}

// A tally counts the frames that fall together, the bits that are firm in either, and those of them that differ.
type tally struct{ frames, firm, turned int }

func (t tally) distance() float64 { return float64(t.turned) / float64(max(t.firm, 1)) }

// compare lays a on b, which is shift hops later.
func compare(a, b []frame, shift int32) (t tally) {
	for len(a) > 0 && len(b) > 0 {
		switch at := b[0].at - shift; {
		case a[0].at < at:
			a = a[1:]
		case a[0].at > at:
			b = b[1:]
		default:
			mask := a[0].firm | b[0].firm
			t.frames++
			t.firm += bits.OnesCount32(mask)
			t.turned += bits.OnesCount32((a[0].bits ^ b[0].bits) & mask)
			a, b = a[1:], b[1:]
		}
	}
	return t
}
