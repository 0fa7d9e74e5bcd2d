package align

import (
	"clearsay/engine/frame"
	"clearsay/engine/phone"
)

const (
	// drift is how many frames a spike may lie outside its phone.
	drift = 2
	// closure is the longest silence, in frames, that belongs to the next sound of a word, as a stop's closure does.
	closure = 12
	// otherPhone is the cost of a frame that is speech, but not the expected phone.
	otherPhone = -4
	// vowelBonus gives vowels the transitions that the model gives to consonants. It brings the vowels' share of
	// fluent speech from 33% to the 40% that phoneticians measure in English.
	vowelBonus = 1.5
)

// placeBoundaries sets every sound's Extent: it anchors each in one frame, then divides the frames between anchors.
func placeBoundaries(words []Word, frames []frame.Frame) {
	var sounds []*Sound
	var joined []bool
	for w := range words {
		for i := range words[w].Sounds {
			sound := &words[w].Sounds[i]
			sounds, joined = append(sounds, sound), append(joined, i > 0 && !sound.WordStart)
		}
	}
	for i, s := range sounds {
		from, to := max(s.Spike.From-drift, 0), min(s.Spike.To+drift, len(frames))
		if i > 0 {
			from = max(from, sounds[i-1].Extent.To)
		}
		if i+1 < len(sounds) {
			to = min(to, sounds[i+1].Spike.From)
		}
		anchor := s.Spike.From
		for t := from; t < to; t++ {
			if within(&frames[t], s) > within(&frames[anchor], s) {
				anchor = t
			}
		}
		s.Extent = frame.Span{From: anchor, To: anchor + 1}
	}
	for i := 0; i <= len(sounds) && len(sounds) > 0; i++ {
		var left, right *Sound
		if i > 0 {
			left = sounds[i-1]
		}
		if i < len(sounds) {
			right = sounds[i]
		}
		divide(left, right, frames)
		if right != nil && joined[i] && frames[right.Extent.From].At-frames[left.Extent.To-1].At <= closure {
			right.Extent.From = left.Extent.To
		}
	}
}

// within scores a frame as part of a sound.
func within(f *frame.Frame, s *Sound) float32 {
	score := max(f.Extent[s.Phone], logRest(f.Extent[phone.None])+otherPhone)
	if s.Phone.IsVowel() {
		score += vowelBonus
	}
	return score
}

// divide extends two sounds towards each other, leaving between them whatever fits neither. Either may be nil.
func divide(left, right *Sound, frames []frame.Frame) {
	from, to := 0, len(frames)
	if left != nil {
		from = left.Extent.To
	}
	if right != nil {
		to = right.Extent.From
	}
	// Each path through left, gap and right remembers where it left the first and entered the last.
	type split struct {
		score      float32
		end, start int
	}
	inLeft, inGap, inRight := float32(0), split{0, from, to}, split{impossible, from, to}
	for t := from; t < to; t++ {
		f := &frames[t]
		if t > 0 && f.At != frames[t-1].At+1 {
			inLeft, inRight.score = impossible, impossible
		}
		if right != nil {
			if inGap.score > inRight.score {
				inRight = split{inGap.score, inGap.end, t}
			}
			inRight.score += within(f, right)
		}
		inGap.score += max(f.Extent[phone.None], otherPhone-0.5)
		if left != nil {
			inLeft += within(f, left)
			if inLeft > inGap.score {
				inGap = split{inLeft, t + 1, to}
			}
		}
	}
	if inRight.score > inGap.score {
		inGap = inRight
	}
	if left != nil {
		left.Extent.To = inGap.end
	}
	if right != nil {
		right.Extent.From = inGap.start
	}
}
