package align

import (
	"math"
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

const (
	// rivalLead is how much better, in log probability, a homograph's other reading must fit to count as said.
	rivalLead = 3
	// repeatFit is the mean credit that a second try at a word needs; with less it is other speech that happens to be like it.
	repeatFit = 0.8
	// optionalFit is the mean credit that an optional word needs; with less it is other speech in its place.
	optionalFit = 0.45
)

// Sound is a phone and where it was said.
type Sound struct {
	phone.Sound
	// Spike is where the recogniser names it; Extent is all of it.
	Spike, Extent frame.Span
}

// Word is a token of the text that was said, or other speech.
type Word struct {
	// Token indexes the text's tokens. It is -1 for other speech, whose sounds are those heard.
	Token  int
	Sounds []Sound
	// Disfluency is the kind of other speech, or empty for an added word.
	Disfluency result.DisfluencyKind
	// Rival is set when a homograph was said with the stress of its other reading.
	Rival bool
	// Answer is set for other speech that fills a gap, and Gap then indexes the gap's token.
	Answer bool
	Gap    int
}

// Spikes returns the frames from the word's first spike to its last.
func (w Word) Spikes() frame.Span {
	return frame.Span{From: w.Sounds[0].Spike.From, To: w.Sounds[len(w.Sounds)-1].Spike.To}
}

// Extent returns the word's frames.
func (w Word) Extent() frame.Span {
	return frame.Span{From: w.Sounds[0].Extent.From, To: w.Sounds[len(w.Sounds)-1].Extent.To}
}

// SoundAt returns the phone at place i of word w, with its word and place. A place just outside the word is in its
// neighbour. Past either end of the speech the phone is phone.None.
func SoundAt(words []Word, w, i int) (p phone.Phone, word, place int) {
	if i == len(words[w].Sounds) {
		w, i = w+1, 0
	} else if i < 0 && w > 0 {
		w, i = w-1, len(words[w-1].Sounds)-1
	}
	if i < 0 || w == len(words) {
		return phone.None, w, i
	}
	return words[w].Sounds[i].Phone, w, i
}

// Alignment is everything said, in order. Tokens that it lacks were skipped.
type Alignment struct {
	Words []Word
	// Explained is the share of the sounds heard that the text accounts for, and Found the share of the text's
	// sounds that were heard. Each sound counts by how likely the recogniser found it.
	Explained, Found float64
	// Heard and Expected count the sounds of the speech and of the text.
	Heard, Expected int
}

// Align aligns a text with all of a recording's frames.
func Align(tokens []prompt.Token, frames []frame.Frame) Alignment {
	search := NewSearch(tokens)
	search.Feed(frames)
	return search.Finish(frames)
}

// Finish returns the best alignment, given again all the frames that were fed.
func (s *Search) Finish(frames []frame.Frame) Alignment {
	path := s.best()
	a := Alignment{Heard: len(Heard(frames, frame.Span{To: len(frames)}))}
	words, fits := s.forceAll(path, frames)
	kept := inOrder(words, fits)
	again := secondReadings(words, fits, kept)
	a.Expected = s.expected(words, kept)
	explained := 0.0
	for i := range words {
		evidence := fits[i] * float64(len(words[i].Sounds))
		switch {
		case kept[i]:
			a.Found += evidence / float64(a.Expected)
		case fits[i] >= repeatFit || again[i]:
			words[i].Token, words[i].Disfluency = -1, result.Repetition
		default:
			words[i].Sounds, evidence = nil, 0
		}
		explained += evidence
	}
	words = slices.DeleteFunc(words, func(w Word) bool { return w.Sounds == nil })
	a.Words = withTalkAround(withOtherSpeech(s.tokens, words, frames))
	a.Explained = explained / float64(max(a.Heard-answered(a), 1))
	placeBoundaries(a.Words, frames)
	return a
}

// expected counts the sounds of the tokens that had to be said, and of the optional ones that were.
func (s *Search) expected(words []Word, kept []bool) int {
	said := map[int]bool{}
	for i, word := range words {
		said[word.Token] = said[word.Token] || kept[i]
	}
	n := 0
	for _, w := range s.slots[:len(s.slots)-1] {
		if !w.optional || said[w.token] {
			n += len(w.readings[0].Sounds)
		}
	}
	return max(n, 1)
}

// answered counts the sounds in the gaps, which the text need not explain as long as it was read around them.
func answered(a Alignment) int {
	const longestAnswer, leastFound = 30, 0.6
	n := 0
	for _, w := range a.Words {
		if w.Answer && a.Found >= leastFound {
			n += min(len(w.Sounds), longestAnswer)
		}
	}
	return n
}

// forceAll returns a path's words with their spikes, and how well each fits from 0 to 1.
func (s *Search) forceAll(path []said, frames []frame.Frame) (words []Word, fits []float64) {
	for _, p := range path {
		w := &s.slots[p.slot]
		span := frame.Span{From: int(p.from), To: int(p.to)}
		sounds := w.readings[p.reading].Sounds
		spikes, score := force(sounds, frames, span)
		word, fit := Word{Token: w.token, Rival: rivalFits(s.tokens[w.token], frames, span, score)}, 0.0
		for k, sound := range sounds {
			word.Sounds = append(word.Sounds, Sound{Sound: sound, Spike: spikes[k]})
			fit += credit(frames[spikes[k].From:spikes[k].To], sound.Phone) / float64(len(sounds))
		}
		if !s.tokens[w.token].Optional || fit >= optionalFit {
			words, fits = append(words, word), append(fits, fit)
		}
	}
	return words, fits
}

// credit runs from 0 for a phone that the frames rule out to 1 for one that they make certain.
func credit(frames []frame.Frame, p phone.Phone) float64 {
	best := impossible
	for i := range frames {
		best = max(best, frames[i].Spikes[p])
	}
	return math.Exp(float64(best) / 3)
}

func rivalFits(token prompt.Token, frames []frame.Frame, span frame.Span, score float32) bool {
	return slices.ContainsFunc(token.Rivals, func(rival prompt.Reading) bool {
		_, fit := force(rival.Sounds, frames, span)
		return fit > score+rivalLead && stressedSyllable(rival) != stressedSyllable(token.Readings[0])
	})
}

func stressedSyllable(r prompt.Reading) int {
	n := 0
	for _, s := range r.Sounds {
		if s.Stress == phone.Primary {
			break
		}
		if s.Phone.IsVowel() {
			n++
		}
	}
	return n
}
