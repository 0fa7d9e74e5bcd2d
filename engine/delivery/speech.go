package delivery

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

// ShortestPause is 0.25 s less a rounding error. Shorter silences are mostly the closures of stops.
const ShortestPause = 0.2499

// span is a stretch of a recording, in seconds.
type span struct{ start, end float64 }

func (s span) length() float64 { return s.end - s.start }

// event is a sound of a word, or a disfluency: whatever is not silence.
type event struct {
	span
	// word is the last word begun by then, or -1.
	word int
	// phone is None for a disfluency.
	phone phone.Phone
	kind  result.DisfluencyKind
	// run counts the pauses and disfluencies before it.
	run int
}

// vowel is the nucleus of a syllable that was said.
type vowel struct {
	span
	phone   phone.Phone
	lexical phone.Stress
	// word indexes the words, part the spoken words of that token, and syllable the part's syllables from 1.
	word, part, syllable int
	run                  int
	// stressed is set where fluent speech has a stress: the primary one of a word that is no function word.
	stressed bool
	// final is set for the last vowel before a pause or a disfluency, or of all.
	final bool
	// level is the peak in decibels, and pitch the median in semitones, or 0 with no voice.
	level, pitch float64
}

// speech is a recording's words laid out in time.
type speech struct {
	fitted *Parameters
	words  []result.Word
	tokens []prompt.Token
	track  *Track

	events []event
	vowels []vowel
	pauses []result.Pause
	// unscored is the time between sounds that holds stretches which were not scored.
	unscored float64
	// next[w+1] is the first word after w that was said, or len(words).
	next []int
	// register is the median pitch of the vowels, in semitones.
	register float64
}

func newSpeech(
	words []result.Word, tokens []prompt.Token, disfluencies []result.Disfluency, track *Track, unscored []result.Stretch,
) *speech {
	words = withoutTalkAround(words)
	s := &speech{words: words, tokens: tokens, track: track, pauses: []result.Pause{}, next: make([]int, len(words)+1)}
	s.next[len(words)] = len(words)
	for w, word := range slices.Backward(words) {
		s.next[w] = s.next[w+1]
		if word.End > word.Start {
			s.next[w] = w
		}
	}
	for w := range words {
		s.addSounds(w)
	}
	for _, d := range disfluencies {
		s.events = append(s.events, event{span: span{d.Start, d.End}, kind: d.Kind})
	}
	slices.SortStableFunc(s.events, func(a, b event) int { return cmp.Compare(a.start, b.start) })
	s.widenVowels()
	s.findRuns(unscored)
	s.measureVowels()
	return s
}

// withoutTalkAround takes the length from the words added before and after the text, such as a greeting and a goodbye.
// They are not part of the reading.
func withoutTalkAround(words []result.Word) []result.Word {
	words = slices.Clone(words)
	for _, inwards := range []iter.Seq2[int, result.Word]{slices.All(words), slices.Backward(words)} {
		for w, word := range inwards {
			if word.Token >= 0 && word.End > word.Start {
				break
			}
			words[w].End, words[w].Phones = word.Start, nil
		}
	}
	return words
}

// addSounds leaves out what has no length: skipped sounds, and those added inside a word.
func (s *speech) addSounds(w int) {
	word := s.words[w]
	part, syllable := 0, 0
	for i, p := range word.Phones {
		if p.WordStart && i > 0 {
			part, syllable = part+1, 0
		}
		name := p.Phone
		if name.IsVowel() && (p.Verdict != result.Added || word.Verdict == result.Added) {
			syllable++
		}
		if p.End <= p.Start {
			continue
		}
		s.events = append(s.events, event{span: span{p.Start, p.End}, word: w, phone: name})
		if name.IsVowel() {
			lexical := phone.Stress(p.LexicalStress)
			s.vowels = append(s.vowels, vowel{
				phone: name, lexical: lexical, word: w, part: part, syllable: syllable,
				stressed: lexical == phone.Primary && !s.token(w).Function,
			})
		}
	}
}

var obstruents = []phone.Phone{
	phone.B, phone.CH, phone.D, phone.DH, phone.F, phone.G, phone.HH, phone.JH, phone.K,
	phone.P, phone.S, phone.SH, phone.T, phone.TH, phone.V, phone.Z, phone.ZH,
}

// widenVowels gives each vowel the frames of a stop or fricative beside it that are voiced and nearly as loud. The
// recogniser hears a consonant in the way that it colours the vowel; rhythm is measured from where the voice opens.
func (s *speech) widenVowels() {
	// nearly is in decibels.
	const nearly = 5
	for i := range s.events {
		v := &s.events[i]
		if !v.phone.IsVowel() {
			continue
		}
		floor := s.track.peak(v.span) - nearly
		yields := func(c *event, part span) bool {
			return slices.Contains(obstruents, c.phone) && c.length() > 1.5*step &&
				s.track.peak(part) > floor && len(s.track.semitones(nil, part)) > 0
		}
		for c := &s.events[max(i-1, 0)]; c.end == v.start && yields(c, span{c.end - step, c.end}); {
			c.end, v.start = c.end-step, c.end-step
		}
		for c := &s.events[min(i+1, len(s.events)-1)]; c.start == v.end && yields(c, span{c.start, c.start + step}); {
			c.start, v.end = c.start+step, c.start+step
		}
	}
}

// findRuns finds the silent pauses, and numbers the runs of fluent speech.
func (s *speech) findRuns(unscored []result.Stretch) {
	word, run, v := -1, 0, 0
	for i := range s.events {
		e := &s.events[i]
		if i > 0 {
			before := s.events[i-1]
			paused := e.start-before.end >= ShortestPause
			if slices.ContainsFunc(unscored, func(u result.Stretch) bool { return u.Start < e.start && u.End > before.end }) {
				s.unscored += max(e.start-before.end, 0)
			} else if paused {
				inside := e.kind == "" && e.word == word || s.inPhrase(word)
				s.pauses = append(s.pauses, result.Pause{Start: before.end, End: e.start, InPhrase: inside, After: word})
			}
			if paused || before.kind != "" {
				run++
			}
		}
		if e.kind == "" {
			word = e.word
		}
		e.word, e.run = word, run
		if e.phone.IsVowel() {
			s.vowels[v].span, s.vowels[v].run = e.span, run
			v++
		}
	}
}

func (s *speech) measureVowels() {
	var all []float64
	for _, v := range s.vowels {
		all = s.track.semitones(all, v.span)
	}
	s.register = median(all)
	for i := range s.vowels {
		v := &s.vowels[i]
		v.final = i+1 == len(s.vowels) || s.vowels[i+1].run != v.run
		v.level, v.pitch = s.track.peak(v.span), median(s.voice(v.span))
	}
}

// voice returns the pitch of a span's voiced frames in semitones, without creak and squeaks far from the register.
func (s *speech) voice(within span) []float64 {
	const below, above = 8, 14
	return slices.DeleteFunc(s.track.semitones(nil, within), func(pitch float64) bool {
		return pitch < s.register-below || pitch > s.register+above
	})
}

// token returns a word's token, or an empty one for an added word.
func (s *speech) token(w int) prompt.Token {
	if t := s.words[w].Token; t >= 0 {
		return s.tokens[t]
	}
	return prompt.Token{}
}

// breakAfter returns the strongest punctuation between a word and the next one that was said.
func (s *speech) breakAfter(w int) prompt.Break {
	from, to := s.words[w].Token, len(s.tokens)
	if from < 0 {
		return prompt.NoBreak
	}
	if next := s.next[w+1]; next < len(s.words) {
		to = max(s.words[next].Token, from+1)
	}
	strongest := prompt.NoBreak
	for _, t := range s.tokens[from:to] {
		strongest = max(strongest, t.Break)
	}
	return strongest
}

// clauseOpeners are the words that a fluent speaker may pause before with no punctuation.
var clauseOpeners = strings.Fields("and but or so because although though while whereas if unless until when whenever where which who whose")

// inPhrase reports whether the place after a word is inside a phrase.
func (s *speech) inPhrase(w int) bool {
	next := s.next[w+1]
	if w < 0 || next == len(s.words) || s.breakAfter(w) != prompt.NoBreak || s.token(w).MayPause {
		return false
	}
	text := strings.TrimFunc(s.words[next].Text, func(r rune) bool { return !unicode.IsLetter(r) })
	return !slices.Contains(clauseOpeners, strings.ToLower(text))
}

// seconds returns the time from the first sound to the last, without what was not scored.
func (s *speech) seconds() float64 {
	if len(s.events) == 0 {
		return 0
	}
	return s.events[len(s.events)-1].end - s.events[0].start - s.unscored
}

func (s *speech) perMinute(count int) float64 { return ratio(60*float64(count), s.seconds()) }
