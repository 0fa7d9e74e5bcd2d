package delivery

import (
	"math"
	"slices"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// spokenWords returns the vowels of each spoken word.
func (s *speech) spokenWords() [][]vowel {
	var words [][]vowel
	start := 0
	for i, v := range s.vowels {
		if i+1 == len(s.vowels) || s.vowels[i+1].word != v.word || s.vowels[i+1].part != v.part {
			words, start = append(words, s.vowels[start:i+1]), i+1
		}
	}
	return words
}

func isPrimary(v vowel) bool { return v.lexical == phone.Primary }

// judgeable reports whether a word has one sure place for its stress. Function words often have none.
func (s *speech) judgeable(vowels []vowel) bool {
	w := vowels[0].word
	word := s.words[w]
	return len(vowels) > 1 && slices.ContainsFunc(vowels, isPrimary) && vowels[0].run == vowels[len(vowels)-1].run &&
		!word.Guessed && !word.Unsure && !s.token(w).Function
}

// accepted returns the vowels of a word that may have its stress: the aligned reading's, and those of the token's
// other readings with as many syllables ("ADult", "aDULT").
func (s *speech) accepted(vowels []vowel) []vowel {
	syllables := vowels[len(vowels)-1].syllable
	var places []int
	for _, reading := range s.token(vowels[0].word).Readings {
		nuclei := slices.DeleteFunc(slices.Clone(reading.Sounds), func(sound phone.Sound) bool { return !sound.Phone.IsVowel() })
		for i, nucleus := range nuclei {
			if len(nuclei) == syllables && nucleus.Stress == phone.Primary {
				places = append(places, i+1)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(vowels), func(v vowel) bool { return !isPrimary(v) && !slices.Contains(places, v.syllable) })
}

// misplaced says where a word's stress fell, if it was on a wrong syllable.
func (s *speech) misplaced(vowels []vowel) (m result.Misplaced, wrong bool) {
	accepted := s.accepted(vowels)
	best := math.Inf(-1)
	for _, v := range accepted {
		best = max(best, s.track.stressOf(v.span))
	}
	m = result.Misplaced{Word: vowels[0].word, Expected: vowels[slices.IndexFunc(vowels, isPrimary)].syllable}
	lead := math.Inf(-1)
	for _, v := range vowels {
		needed := s.fitted.MisplacedOdds
		if v.lexical == phone.Secondary {
			needed = s.fitted.SecondaryOdds
		}
		if over := s.track.stressOf(v.span) - best - needed; over > lead && !slices.Contains(accepted, v) {
			m.Said, lead = v.syllable, over
		}
	}
	// With the judge of listeners' ears behind it, the least lead is enough. Against the judge, none is.
	word := s.words[m.Word]
	heard := word.Misstressed >= 0 && lead > 0 || word.Misstressed > 0 && lead > -s.fitted.MisplacedOdds
	return m, heard || m.Said > 0 && word.Stress == result.StressWrong
}

func (s *speech) stress() result.Stressing {
	r := result.Stressing{Misplaced: []result.Misplaced{}, Prominent: s.prominent()}
	for _, vowels := range s.spokenWords() {
		if !s.judgeable(vowels) {
			continue
		}
		r.Judged++
		if m, wrong := s.misplaced(vowels); wrong {
			r.Misplaced = append(r.Misplaced, m)
		}
	}
	var intervals []float64
	last := vowel{run: -1}
	for _, v := range s.vowels {
		if !v.stressed {
			continue
		}
		if v.run == last.run {
			intervals = append(intervals, v.start-last.start)
		}
		last = v
	}
	r.MeanInterval, r.IntervalDeviation = meanAndDeviation(intervals)
	return r
}

// prominent returns the words that have a syllable which stands out from those around it.
func (s *speech) prominent() []int {
	const (
		// reach is the number of syllables on each side that one is compared with.
		reach = 4
		// Each of these differences counts as one point, and a prominent syllable has two.
		semitones, decibels, stretch = 2.5, 5, 0.6
		points                       = 2
	)
	words := []int{}
	for i, v := range s.vowels {
		if v.lexical != phone.Primary || len(words) > 0 && words[len(words)-1] == v.word {
			continue
		}
		var pitches, levels, lengths []float64
		for _, near := range s.vowels[max(i-reach, 0):min(i+reach+1, len(s.vowels))] {
			levels, lengths = append(levels, near.level), append(lengths, s.evenLength(near))
			if near.pitch > 0 {
				pitches = append(pitches, near.pitch)
			}
		}
		score := (v.level-median(levels))/decibels + (s.evenLength(v)-median(lengths))/stretch
		if v.pitch > 0 {
			score += (v.pitch - median(pitches)) / semitones
		}
		if score >= points {
			words = append(words, v.word)
		}
	}
	return words
}
