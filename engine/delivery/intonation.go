package delivery

import (
	"math"
	"slices"

	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

const (
	// monotoneRange is the range, in semitones, below which speech sounds flat.
	monotoneRange = 3
	// monotoneSyllables is the least speech that can be called flat: a word or two need no tune.
	monotoneSyllables = 5
	// movement is the least rise or fall that counts, in semitones.
	movement = 2
)

func (s *speech) intonation() result.Intonation {
	r := result.Intonation{Endings: []result.Ending{}}
	var pitches, levels []float64
	voiced, sentence := 0, 0
	for i, v := range s.vowels {
		pitches, levels = append(pitches, s.voice(v.span)...), append(levels, v.level)
		if v.pitch > 0 {
			voiced++
		}
		last := i+1 == len(s.vowels)
		if !last && (s.vowels[i+1].word == v.word || s.breakAfter(v.word) < prompt.SentenceBreak) {
			continue
		}
		ending := s.ending(s.vowels[sentence : i+1])
		sentence = i + 1
		if ending.Direction != "" {
			r.Endings = append(r.Endings, ending)
		}
		r.Final = ending.Direction
	}
	_, r.LoudnessDeviation = meanAndDeviation(levels)
	if len(pitches) > 0 {
		r.MedianHz = math.Exp2(s.register / 12)
		r.Range = quantile(0.95, pitches) - quantile(0.05, pitches)
		_, r.Deviation = meanAndDeviation(pitches)
		r.Monotone = voiced >= monotoneSyllables && r.Range < monotoneRange
	}
	return r
}

// ending measures where a sentence's pitch goes in its last syllables.
func (s *speech) ending(sentence []vowel) result.Ending {
	// tail is the number of syllables that are looked at, and leastFrames the voice needed in them.
	const tail, leastFrames = 4, 5
	// fading is how far below the last vowel, in decibels, the pitch is no longer heard.
	const fading = 10
	last := sentence[len(sentence)-1]
	end := s.words[last.word].End
	for end > last.end && s.track.peak(span{end - step, end}) < last.level-fading {
		end -= step
	}
	raw := s.voice(span{sentence[max(len(sentence)-tail, 0)].start, end})
	if len(raw) < leastFrames {
		return result.Ending{}
	}
	// A median of three drops the jolts that consonants give the pitch.
	pitch := make([]float64, len(raw)-2)
	for i := range pitch {
		pitch[i] = median(raw[i : i+3])
	}
	final, middle := pitch[len(pitch)-1], median(s.voice(span{sentence[0].start, end}))
	rise, fall := final-slices.Min(pitch), slices.Max(pitch)-final
	e := result.Ending{Word: last.word, Direction: result.Level, Semitones: final - pitch[0], Question: s.breakAfter(last.word) == prompt.QuestionBreak}
	switch {
	case last.pitch > 0 && rise >= movement && rise > fall && final >= middle+movement/2:
		e.Direction, e.Semitones = result.Rise, rise
	// A voice that sinks into creak has no pitch left to measure.
	case fall >= movement || final <= middle-movement || last.pitch == 0:
		e.Direction, e.Semitones = result.Fall, -max(fall, middle-final)
	}
	return e
}
