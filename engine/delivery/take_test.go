package delivery

import (
	"math"
	"strconv"
	"strings"

	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

// take is made-up speech whose every time, pitch and level is known.
type take struct {
	words        []result.Word
	tokens       []prompt.Token
	disfluencies []result.Disfluency
	now          float64
	// tones are the vowels' sound.
	tones []tone
}

type tone struct {
	span
	semitones, decibels float64
}

// syllable is a consonant and a vowel, with their lengths in seconds. Its pitch is above 200 Hz.
type syllable struct {
	consonant, vowel, semitones, decibels float64
	stress                                int
}

var plain = syllable{consonant: 0.1, vowel: 0.1, stress: 1}

func (k *take) word(text string, syllables ...syllable) *result.Word {
	token := prompt.Token{Text: text, Function: text == "the" || text == "and"}
	token.Break = map[byte]prompt.Break{',': prompt.PhraseBreak, '.': prompt.SentenceBreak, '?': prompt.QuestionBreak}[text[len(text)-1]]
	word := result.Word{Text: text, Start: k.now, Token: len(k.tokens), Verdict: result.Good, Stress: result.StressOK}
	for i, s := range syllables {
		middle := k.now + s.consonant
		word.Phones = append(word.Phones,
			result.Phone{Phone: phone.T, Start: k.now, End: middle, Verdict: result.Good, WordStart: i == 0},
			result.Phone{Phone: phone.EH, Start: middle, End: middle + s.vowel, Verdict: result.Good, LexicalStress: s.stress})
		k.now = middle + s.vowel
		k.tones = append(k.tones, tone{span{middle, k.now}, s.semitones, s.decibels})
	}
	word.End = k.now
	if len(syllables) == 0 {
		word.Verdict = result.Skipped
	}
	k.words, k.tokens = append(k.words, word), append(k.tokens, token)
	return &k.words[len(k.words)-1]
}

// say adds words of one plain syllable, 0.2 s each. A number is a silence, and um, AGAIN and FALSE- are a filler, a
// repetition and a restart of 0.4 s.
func (k *take) say(script string) *take {
	kinds := map[string]result.DisfluencyKind{"um": result.Filler, "AGAIN": result.Repetition, "FALSE-": result.Restart}
	for text := range strings.FieldsSeq(script) {
		if seconds, err := strconv.ParseFloat(text, 64); err == nil {
			k.now += seconds
		} else if kind := kinds[text]; kind != "" {
			k.disfluencies = append(k.disfluencies, result.Disfluency{Kind: kind, Start: k.now, End: k.now + 0.4})
			k.now += 0.4
		} else {
			k.word(text, plain)
		}
	}
	return k
}

// sing adds a sentence with a syllable at each pitch.
func (k *take) sing(mark string, semitones ...float64) *take {
	for i, pitch := range semitones {
		s, text := plain, "la"
		if s.semitones = pitch; i == len(semitones)-1 {
			text += mark
		}
		k.word(text, s)
	}
	return k
}

// timed measures the take with no sound.
func (k *take) timed() *result.Delivery {
	return fitted.Measure(k.words, k.tokens, k.disfluencies, new(Track))
}

// heard measures the take with its vowels sounded.
func (k *take) heard() *result.Delivery {
	var track Track
	next := 0
	track.Add(0, buzz(k.now, 1, func(second float64) (hz, decibels float64) {
		for next+1 < len(k.tones) && second >= k.tones[next].end {
			next++
		}
		if t := k.tones[next]; second >= t.start && second < t.end {
			return 200 * math.Exp2(t.semitones/12), t.decibels
		}
		return 0, 0
	}))
	return fitted.Measure(k.words, k.tokens, k.disfluencies, &track)
}
