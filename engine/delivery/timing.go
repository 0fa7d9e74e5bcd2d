package delivery

import (
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

func (s *speech) speed() result.Speed {
	speed := result.Speed{Seconds: s.seconds(), Syllables: len(s.vowels)}
	correct := 0
	for w, word := range s.words {
		if word.End <= word.Start {
			continue
		}
		spoken := 1
		if s.token(w).Broken {
			// The word is counted with its second half.
			spoken = 0
		}
		for i, p := range word.Phones {
			// A word's first sound may follow an added one.
			if p.WordStart && i > 0 && (i > 1 || word.Phones[0].Verdict != result.Added) {
				spoken++
			}
		}
		speed.Words += spoken
		if !word.Verdict.Red() {
			correct += spoken
		}
	}
	articulating := speed.Seconds
	for _, p := range s.pauses {
		articulating -= p.End - p.Start
	}
	for _, e := range s.events {
		if e.kind != "" {
			articulating -= e.length()
		}
	}
	syllables := float64(speed.Syllables)
	speed.SpeechRate, speed.ArticulationRate = ratio(syllables, speed.Seconds), ratio(syllables, articulating)
	speed.MeanRun = syllables / float64(len(s.pauses)+1)
	speed.WordsPerMinute, speed.WordsCorrectPerMinute = s.perMinute(speed.Words), s.perMinute(correct)
	return speed
}

func (s *speech) breakdown() result.Breakdown {
	b := result.Breakdown{MissingBreaks: s.missingBreaks()}
	for _, p := range s.pauses {
		s.count(&b.Silent, p.End-p.Start)
		if p.InPhrase {
			s.count(&b.SilentInPhrase, p.End-p.Start)
		}
	}
	for _, e := range s.events {
		if e.kind == result.Filler {
			s.count(&b.Filled, e.length())
			if s.inPhrase(e.word) {
				s.count(&b.FilledInPhrase, e.length())
			}
		}
	}
	return b
}

func (s *speech) count(c *result.PauseCount, length float64) {
	c.Count++
	c.PerMinute = s.perMinute(c.Count)
	c.Mean += (length - c.Mean) / float64(c.Count)
	c.Longest = max(c.Longest, length)
}

// missingBreaks returns the words whose punctuation got neither a silence nor a drawn-out syllable, which is the
// other way to mark a boundary.
func (s *speech) missingBreaks() []int {
	const (
		audibleGap = 0.07
		// drawnOut is the natural log of a vowel's length over its usual one at this tempo.
		drawnOut = 0.25
		// Fluent speakers run over the commas around a name, a short opener or an item of a list.
		shortPhrase = 5
	)
	type boundary struct {
		vowel int
		kind  prompt.Break
	}
	boundaries := []boundary{{vowel: -1}}
	for i, v := range s.vowels {
		last := i+1 == len(s.vowels)
		if last || s.vowels[i+1].word != v.word && s.breakAfter(v.word) != prompt.NoBreak {
			boundaries = append(boundaries, boundary{i, s.breakAfter(v.word)})
		}
	}
	missing, tempo := []int{}, s.tempo()
	for i := 1; i+1 < len(boundaries); i++ {
		b := boundaries[i]
		v := s.vowels[b.vowel]
		syllables := min(b.vowel-boundaries[i-1].vowel, boundaries[i+1].vowel-b.vowel)
		gap := s.words[s.next[v.word+1]].Start - s.words[v.word].End
		if gap < audibleGap && s.stretch(v)-tempo < drawnOut && (b.kind != prompt.PhraseBreak || syllables >= shortPhrase) {
			missing = append(missing, v.word)
		}
	}
	return missing
}

func (s *speech) repair() result.Repair {
	var r result.Repair
	for _, e := range s.events {
		switch e.kind {
		case result.Repetition:
			r.Repetitions++
		case result.Restart:
			r.Restarts++
		}
	}
	r.PerMinute = s.perMinute(r.Repetitions + r.Restarts)
	return r
}
