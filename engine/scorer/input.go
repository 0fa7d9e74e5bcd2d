package scorer

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
)

// MeasureCount is the number of measures of each phone: its posteriors, fourteen single measures, its literal
// posteriors, and its two neighbours.
const MeasureCount = 2*phone.Count + 14 + 2

// touching is the most frames between two sounds that colour each other.
const touching = 5

// Input is one segment as the scorer sees it, with a row per phone. Training reads the same values.
type Input struct {
	Phones []int64
	// Words numbers each phone's word within the segment.
	Words    []int64
	Measures []float32
	// Acoustics holds the mean of each phone's frames, then the mean of all the segment's.
	Acoustics []float32
}

// NewInput describes the words that segment indexes.
func NewInput(segment []int, words []align.Word, goodness [][]gop.Goodness, frames []frame.Frame) Input {
	var in Input
	for n, w := range segment {
		word := words[w]
		syllables := 0
		for _, s := range word.Sounds {
			if s.Phone.IsVowel() {
				syllables++
			}
		}
		for i, s := range word.Sounds {
			g := &goodness[w][i]
			start, end := s.Extent.Times(frames)
			// A gap takes in any other speech, since hesitating aloud holds a listener up as silence does.
			before, after := 0.0, 0.0
			if i == 0 && n > 0 {
				before = gap(words, frames, w, -1)
			}
			if i == len(word.Sounds)-1 && n < len(segment)-1 {
				after = gap(words, frames, w, +1)
			}
			level, fit := meanOver(frames[s.Extent.From:s.Extent.To], s.Phone)
			in.Phones, in.Words = append(in.Phones, int64(s.Phone)), append(in.Words, int64(n))
			in.Measures = append(in.Measures, g.Posterior[:]...)
			in.Measures = append(in.Measures,
				g.Posterior[s.Phone], g.Posterior[g.Rival(s.Phone)], g.Before.Odds, g.After.Odds,
				float32(math.Log(end-start)), float32(math.Log(min(before, 3)+0.05)), float32(math.Log(min(after, 3)+0.05)),
				level, fit,
				// Dictionaries and raters disagree on the stress of one-syllable words, so it is left out.
				flag(syllables > 1 && s.Stress == phone.Primary), flag(syllables > 1),
				flag(i == 0 || s.WordStart), flag(i == len(word.Sounds)-1 || word.Sounds[i+1].WordStart),
				flag(len(segment) == 1))
			in.Measures = append(in.Measures, g.Literal[:]...)
			in.Measures = append(in.Measures,
				float32(neighbour(words, frames, w, i, -1)), float32(neighbour(words, frames, w, i, +1)))
			in.Acoustics = appendMean(in.Acoustics, frames[s.Extent.From:s.Extent.To])
		}
	}
	whole := Extent(segment, words)
	in.Acoustics = appendMean(in.Acoustics, frames[whole.From:whole.To])
	return in
}

// neighbour returns the phone next to sound i of word w in a direction, or phone.None if a pause lies between them.
func neighbour(words []align.Word, frames []frame.Frame, w, i, direction int) phone.Phone {
	p, otherWord, otherPlace := align.SoundAt(words, w, i+direction)
	if p == phone.None {
		return p
	}
	first, second := words[w].Sounds[i].Extent, words[otherWord].Sounds[otherPlace].Extent
	if direction < 0 {
		first, second = second, first
	}
	if frames[second.From].At-frames[first.To-1].At > touching+1 {
		return phone.None
	}
	return p
}

// gap returns the seconds between a word and the nearest word of the text in a direction, where there must be one.
func gap(words []align.Word, frames []frame.Frame, w, direction int) float64 {
	other := w + direction
	for words[other].Token < 0 {
		other += direction
	}
	_, end := words[min(w, other)].Extent().Times(frames)
	start, _ := words[max(w, other)].Extent().Times(frames)
	return start - end
}

func meanOver(frames []frame.Frame, p phone.Phone) (level, fit float32) {
	for i := range frames {
		level += frames[i].Level / float32(len(frames))
		fit += max(frames[i].Extent[p], gop.Floor) / float32(len(frames))
	}
	return level, fit
}

func appendMean(rows []float32, frames []frame.Frame) []float32 {
	width := len(frames[0].Features)
	rows = slices.Grow(rows, width)[:len(rows)+width]
	mean := blas32.Vector{N: width, Inc: 1, Data: rows[len(rows)-width:]}
	clear(mean.Data)
	for i := range frames {
		blas32.Axpy(1/float32(len(frames)), blas32.Vector{N: width, Inc: 1, Data: frames[i].Features}, mean)
	}
	return rows
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
