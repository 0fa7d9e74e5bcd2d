// Package loss keeps a learner from being blamed for sound that their file lost. The words in and beside a loss are
// neither scored nor missed.
package loss

import (
	"math"
	"slices"

	"clearsay/audio"
	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

// reach is how far from a loss, in seconds, a word may still have lost a sound to it.
const reach = 0.1

// Excuse takes out of an alignment the speech that touches a loss. It returns the tokens without the readings of those
// that the losses may have held, so that they are no longer expected, and the frames without that speech.
func Excuse(
	lost []audio.Loss, a align.Alignment, tokens []prompt.Token, frames []frame.Frame,
) (align.Alignment, []prompt.Token, []frame.Frame) {
	if len(lost) == 0 {
		return a, tokens, frames
	}
	aligned := map[int]bool{}
	var kept []align.Word
	for _, word := range a.Words {
		aligned[word.Token] = true
		start, end := word.Extent().Times(frames)
		if !isWithin(lost, start-reach, end+reach) {
			kept = append(kept, word)
		}
	}
	a.Words, tokens = kept, slices.Clone(tokens)

	// Nobody knows how many words a loss held, so every token between its neighbours is excused.
	next, since, unheard := 0, 0.0, 0
	excuseUpTo := func(token int, time float64) {
		for ; next < token && isWithin(lost, since, time); next++ {
			if tokens[next].Expected() && !aligned[next] {
				unheard += len(tokens[next].Readings[0].Sounds)
			}
			tokens[next].Readings = nil
		}
	}
	for _, word := range kept {
		if word.Token >= 0 {
			start, end := word.Extent().Times(frames)
			excuseUpTo(word.Token, start)
			next, since = word.Token+1, end
		}
	}
	excuseUpTo(len(tokens), math.Inf(1))

	if unheard < a.Expected {
		a.Found *= float64(a.Expected) / float64(a.Expected-unheard)
		a.Expected -= unheard
	}
	return a, tokens, hushed(frames, lost, kept)
}

// hushed returns frames that hold no other sounds between the words on either side of each loss than those words' own
// edges. What is left of a broken word would otherwise count as sounds that were added to its neighbours.
func hushed(frames []frame.Frame, lost []audio.Loss, words []align.Word) []frame.Frame {
	frames = slices.Clone(frames)
	from, since, last := 0, 0.0, phone.None
	hushUpTo := func(to int, time float64, next phone.Phone) {
		if !isWithin(lost, since, time) {
			return
		}
		for i := from; i < to; i++ {
			keepOnly(&frames[i].Spikes, last, next)
			keepOnly(&frames[i].Literal, last, next)
		}
	}
	for _, word := range words {
		start, end := word.Extent().Times(frames)
		hushUpTo(word.Spikes().From, start, word.Sounds[0].Phone)
		from, since, last = word.Spikes().To, end, word.Sounds[len(word.Sounds)-1].Phone
	}
	hushUpTo(len(frames), math.Inf(1), phone.None)
	return frames
}

// keepOnly makes a frame blank, but for the evidence of some phones.
func keepOnly(posterior *frame.Posterior, kept ...phone.Phone) {
	posterior[phone.None] = 0
	for p := phone.AA; p <= phone.ZH; p++ {
		if !slices.Contains(kept, p) {
			posterior[p] = gop.Floor
		}
	}
}

// isWithin reports whether any loss falls between two times.
func isWithin(lost []audio.Loss, start, end float64) bool {
	return slices.ContainsFunc(lost, func(l audio.Loss) bool { return l.Start <= end && l.End >= start })
}

// TookMost reports whether Excuse, given a whole text, left so little of it that under half was heard. So little earns
// no band, though the learner may have said it all.
func TookMost(whole, left []prompt.Token, a align.Alignment) bool {
	expected, excused, heard := 0, 0, 0
	for i, token := range whole {
		if token.Expected() {
			expected++
		}
		if token.Expected() && !left[i].Expected() {
			excused++
		}
	}
	for _, word := range a.Words {
		if word.Token >= 0 {
			heard++
		}
	}
	return excused > 0 && 2*heard < expected
}

// Stretches returns losses as a result reports them.
func Stretches(lost []audio.Loss) (stretches []result.Stretch) {
	for _, l := range lost {
		stretches = append(stretches, result.Stretch{Start: l.Start, End: l.End, Kind: result.StretchKind(l.Cause)})
	}
	return stretches
}
