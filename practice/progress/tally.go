// Package progress turns results into what a learner should work on: counts for each sound, the band over
// time, and drills that come back at growing intervals. It holds the rules; practice/store holds the data.
package progress

import (
	"clearsay/engine/phone"
	"clearsay/engine/prompt/layout"
	"clearsay/engine/result"
)

// Count is how often a sound was tried, and how it went.
type Count struct {
	Tries    int
	Accented int
	// Wrong counts the tries that were another sound or were left out.
	Wrong int
	// Heard counts the sounds said instead. A sound left out is counted under phone.None.
	Heard map[phone.Phone]int
}

// Add counts one more try.
func (c *Count) Add(t Try) {
	c.Tries++
	switch {
	case t.Verdict.Red():
		c.Wrong++
	case t.Verdict.Marked():
		c.Accented++
	}
	if t.Heard != t.Sound {
		if c.Heard == nil {
			c.Heard = map[phone.Phone]int{}
		}
		c.Heard[t.Heard]++
	}
}

// Clear is the share of tries that went well, from 0 to 1.
func (c Count) Clear() float64 {
	if c.Tries == 0 {
		return 0
	}
	return 1 - c.Misses()/float64(c.Tries)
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

// Confusion is one way in which a sound goes wrong.
type Confusion struct {
	Sound phone.Phone
	// IPA is the sound's symbol. It tells the weak vowels of "about" and "teacher" from those of "cup" and "bird".
	IPA string
	// Heard is phone.None for a sound left out, and Sound itself for one that was right or merely unclear.
	Heard phone.Phone
}

// Slip is a marked try.
type Slip struct {
	Confusion
	// Word is in lower case, with no punctuation around it.
	Word string
}

// The evidence that a mark stands for in a result that has only verdicts. No try counts for more than a wrong one, or
// for less than its opposite, so that a single odd try cannot outweigh the rest.
const (
	accentedEvidence = 1.5
	wrongEvidence    = 3
)

// Try is one expected sound that says something about the speaker.
type Try struct {
	Slip
	Verdict result.Verdict
	// Evidence is 0 for typical right speech of the sound, and 1 for a standard deviation towards an error.
	Evidence float64
}

// Tries lists the sounds of a result that count. It leaves out dismissed marks, words that were skipped or
// added whole, answers in gaps, and words whose pronunciation or transcript was a guess: none is evidence on a sound.
func Tries(r result.Result, dismissed Marks) []Try {
	if r.Status != result.Scored {
		return nil
	}
	var tries []Try
	for i, w := range r.Words {
		unknown := w.Guessed || w.Unsure || layout.IsGap(w.Text)
		if unknown || w.Verdict == result.Skipped || w.Verdict == result.Added {
			continue
		}
		for j, p := range w.Phones {
			if p.Phone != phone.None && p.Verdict != result.Added && !dismissed.Has(i, j) {
				tries = append(tries, newTry(w, p))
			}
		}
	}
	return tries
}

func newTry(w result.Word, p result.Phone) Try {
	t := Try{Slip: Slip{Confusion{p.Phone, p.Phone.IPA(), p.Phone}, bare(w.Text)}, Verdict: p.Verdict}
	if p.IPA == "ə" || p.IPA == "ɚ" {
		t.IPA = p.IPA
	}
	if p.Verdict.Marked() {
		_, t.Heard = p.Mistake()
	}
	switch {
	case p.Evidence != 0:
		t.Evidence = min(max(float64(p.Evidence), -wrongEvidence), wrongEvidence)
	case p.Verdict.Red():
		t.Evidence = wrongEvidence
	case p.Verdict.Marked():
		t.Evidence = accentedEvidence
	}
	return t
}

// Slips lists the marked ones among a result's Tries.
func Slips(r result.Result, dismissed Marks) []Slip {
	var slips []Slip
	for _, t := range Tries(r, dismissed) {
		if t.Verdict.Marked() {
			slips = append(slips, t.Slip)
		}
	}
	return slips
}
