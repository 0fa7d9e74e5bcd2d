// Package progress turns results into what a learner should work on: counts for each sound, the band over
// time, and drills that come back at growing intervals. It holds the rules; practice/store holds the data.
package progress

import (
	"slices"
	"strings"
	"unicode"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// WholeWord is the Phone of a Mark that covers a word and all its sounds.
const WholeWord = -1

// Mark points into a result: Word indexes Result.Words, and Phone indexes that word's Phones.
type Mark struct {
	Word  int `json:"word"`
	Phone int `json:"phone"`
}

// Marks are the marks of one take that its learner or teacher disagrees with.
type Marks []Mark

// Has reports whether the mark, or its whole word, is in the set.
func (m Marks) Has(word, phone int) bool {
	return slices.Contains(m, Mark{word, phone}) || slices.Contains(m, Mark{word, WholeWord})
}

// Apply returns a copy of a result in which the dismissed marks are good. Its scores stay as they were.
func (m Marks) Apply(r result.Result) result.Result {
	r.Words = slices.Clone(r.Words)
	for _, mark := range m {
		if mark.Word < 0 || mark.Word >= len(r.Words) {
			continue
		}
		word := &r.Words[mark.Word]
		word.Phones = slices.Clone(word.Phones)
		for i := range word.Phones {
			if m.Has(mark.Word, i) {
				word.Phones[i].Verdict = result.Good
			}
		}
		if mark.Phone == WholeWord {
			word.Stress = result.StressOK
		}
		if !slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return p.Verdict.Marked() }) {
			word.Verdict = result.Good
		}
	}
	return r
}

// Count is how often a sound was tried, and how it went.
type Count struct {
	Tries    int
	Accented int
	// Wrong counts the tries that were another sound or were left out.
	Wrong int
	// Heard counts the sounds said instead. A sound left out is counted under phone.None.
	Heard map[phone.Phone]int
}

// Add adds another count to c.
func (c *Count) Add(o Count) {
	c.Tries += o.Tries
	c.Accented += o.Accented
	c.Wrong += o.Wrong
	for p, n := range o.Heard {
		if c.Heard == nil {
			c.Heard = map[phone.Phone]int{}
		}
		c.Heard[p] += n
	}
}

// Misses is the number of tries that went wrong. An accented sound is still understood, so it counts half.
func (c Count) Misses() float64 { return float64(c.Wrong) + float64(c.Accented)/2 }

// Usual returns the sound most often said instead, or phone.None.
func (c Count) Usual() phone.Phone {
	usual := phone.None
	for p := phone.AA; p <= phone.ZH; p++ {
		if c.Heard[p] > c.Heard[usual] {
			usual = p
		}
	}
	return usual
}

// Try is one expected sound that says something about the speaker.
type Try struct {
	Mark
	Sound phone.Phone
	Count Count
}

// Tries lists the sounds of a result that count. It leaves out dismissed marks, words that were skipped or
// added whole, and words whose pronunciation or transcript was a guess: none of those is evidence on a sound.
func Tries(r result.Result, dismissed Marks) []Try {
	if r.Status != result.Scored {
		return nil
	}
	var tries []Try
	for i, w := range r.Words {
		if w.Guessed || w.Unsure || w.Verdict == result.Skipped || w.Verdict == result.Added {
			continue
		}
		for j, p := range w.Phones {
			if sound := p.Phone; sound != phone.None && p.Verdict != result.Added && !dismissed.Has(i, j) {
				tries = append(tries, Try{Mark{i, j}, sound, count(sound, p)})
			}
		}
	}
	return tries
}

func count(sound phone.Phone, p result.Phone) Count {
	c := Count{Tries: 1}
	switch {
	case p.Verdict.Red():
		c.Wrong = 1
	case p.Verdict.Marked():
		c.Accented = 1
	default:
		return c
	}
	if heard := p.Heard; p.Verdict == result.Skipped || heard != phone.None && heard != sound {
		c.Heard = map[phone.Phone]int{heard: 1}
	}
	return c
}

// Confusion is one way in which a sound goes wrong.
type Confusion struct {
	Sound phone.Phone
	// IPA is the sound's symbol. It tells the weak vowels of "about" and "teacher" from those of "cup" and "bird".
	IPA string
	// Heard is phone.None for a sound left out, and Sound itself for one that was merely unclear.
	Heard phone.Phone
}

// Slip is a marked try.
type Slip struct {
	Confusion
	// Word is in lower case, with no punctuation around it.
	Word string
}

// Slips lists the marked ones among a result's Tries.
func Slips(r result.Result, dismissed Marks) []Slip {
	var slips []Slip
	for _, t := range Tries(r, dismissed) {
		if t.Count.Misses() == 0 {
			continue
		}
		w := r.Words[t.Word]
		slip := Slip{Confusion{t.Sound, t.Sound.IPA(), t.Sound}, strings.ToLower(strings.TrimFunc(w.Text, unicode.IsPunct))}
		if ipa := w.Phones[t.Phone].IPA; ipa == "ə" || ipa == "ɚ" {
			slip.IPA = ipa
		}
		for heard := range t.Count.Heard {
			slip.Heard = heard
		}
		slips = append(slips, slip)
	}
	return slips
}

// Tally sums a result's Tries by sound.
func Tally(r result.Result, dismissed Marks) [phone.Count]Count {
	var counts [phone.Count]Count
	for _, t := range Tries(r, dismissed) {
		counts[t.Sound].Add(t.Count)
	}
	return counts
}
