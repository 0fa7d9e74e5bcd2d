package whisper

import (
	"slices"

	"clearsay/audio"
	"clearsay/engine/chunk"
)

// Whisper has two faults on long chunks: it may loop, and it may pass over a stretch of speech, above all one that
// repeats another. Both go away when the chunk is heard in two parts. Lengths here are in frames.
const (
	// reach is how far on each side of the frame where a token was heard it accounts for the sound.
	reach = 30
	// leastMissed is the amount of loud sound, out of reach of any token, that may be lost words.
	leastMissed = 25
	// leastPart is the shortest part that is heard alone.
	leastPart = 30
	// leastStrays is the number of tokens heard out of order that shows the decoder to have lost its place.
	leastStrays = 6
	// loud is how far below the chunk's loudest frame, in decibels, a frame still counts as speech.
	loud = 20
)

// cutPoint returns the frame at which a chunk should be divided and heard again, or 0 if the draft is sound.
func (d draft) cutPoint(samples audio.Samples) int {
	levels := make([]float64, len(samples)/FrameSamples)
	if len(levels) < 3*leastPart {
		return 0
	}
	for i := range levels {
		levels[i] = chunk.Decibels(samples[i*FrameSamples:][:FrameSamples])
	}
	path, strays := inOrder(d.tokens)
	if d.looped || strays >= max(leastStrays, len(path)/4) {
		return quietest(levels, len(levels)/2, len(levels)/4)
	}
	covered := make([]bool, len(levels))
	for _, frame := range path {
		for i := max(frame-reach, 0); i < min(frame+reach, len(covered)); i++ {
			covered[i] = true
		}
	}
	floor := slices.Max(levels) - loud
	for from := 0; from < len(levels); from++ {
		to, missed := from, 0
		for ; to < len(levels) && !covered[to]; to++ {
			if levels[to] > floor {
				missed++
			}
		}
		switch {
		case missed >= leastMissed && from > 0:
			return quietest(levels, from, reach)
		case missed >= leastMissed && to < len(levels):
			return quietest(levels, to, reach)
		}
		from = to
	}
	return 0
}

// inOrder returns the frames of the longest series of word pieces that were heard in the order of the text, and
// the number of the others.
func inOrder(tokens []token) (path []int, strays int) {
	// slack lets neighbouring pieces swap places.
	const slack = 10
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return !wordy(t.piece) })
	length, before, last := make([]int, len(tokens)), make([]int, len(tokens)), -1
	for i, t := range tokens {
		length[i], before[i] = 1, -1
		for j := range i {
			if tokens[j].frame <= t.frame+slack && length[j] >= length[i] {
				length[i], before[i] = length[j]+1, j
			}
		}
		if last < 0 || length[i] > length[last] {
			last = i
		}
	}
	for i := last; i >= 0; i = before[i] {
		path = append(path, tokens[i].frame)
	}
	return path, len(tokens) - len(path)
}

// joined returns the tokens of a chunk's two parts if they account for more of it than the draft does.
func (d draft) joined(first, second draft, cut int) []token {
	parts := slices.Concat(first.spoken(), second.spoken())
	for i := len(first.spoken()); i < len(parts); i++ {
		parts[i].frame += cut
	}
	before, straysBefore := inOrder(d.tokens)
	after, strays := inOrder(parts)
	if d.looped || len(after)-strays > len(before)-straysBefore {
		return parts
	}
	return d.tokens
}

// spoken returns the draft's tokens, unless they are made up.
func (d draft) spoken() []token {
	if d.invented {
		return nil
	}
	return d.tokens
}

// quietest returns the middle of the quietest tenth of a second near a frame, at least leastPart from each end.
func quietest(levels []float64, near, within int) int {
	around := func(i int) float64 { return slices.Max(levels[i-2 : i+3]) }
	best := min(max(near, leastPart), len(levels)-leastPart)
	for i := max(near-within, leastPart); i <= min(near+within, len(levels)-leastPart); i++ {
		if around(i) < around(best) {
			best = i
		}
	}
	return best
}

// unloop keeps one turn of the loop that the tokens end in, and doubts all of them.
func unloop(tokens []token) []token {
	keep := len(tokens)
	for period := 1; period <= len(tokens)/2; period++ {
		start := len(tokens)
		for start > period && tokens[start-1].piece == tokens[start-1-period].piece {
			start--
		}
		if len(tokens)-start >= period {
			keep = min(keep, start)
		}
	}
	tokens = slices.Clone(tokens[:keep])
	for i := range tokens {
		tokens[i].probability = 0
	}
	return tokens
}
