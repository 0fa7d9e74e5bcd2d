// Package exercise holds the rules of each kind of practice: what is said next, and what passes.
package exercise

import (
	"slices"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// Drill is a learner's way through the minimal pairs of one contrast, a word at a time.
type Drill struct {
	assets.Drill
	// At is the word to say. The words of pair n are 2n and 2n+1.
	At int
	// Verdicts holds each word's latest verdict on the drilled sound, or "" if it has not been said.
	Verdicts []result.Verdict
}

// NewDrill returns a drill at its first word.
func NewDrill(pairs assets.Drill) *Drill {
	return &Drill{Drill: pairs, Verdicts: make([]result.Verdict, 2*len(pairs.Pairs))}
}

// Word returns the word at a place.
func (d *Drill) Word(at int) string { return d.Pairs[at/2][at%2] }

// Sound returns the sound that the word at a place is there for.
func (d *Drill) Sound(at int) phone.Phone { return [2]phone.Phone{d.A, d.B}[at%2] }

// Take describes a take of the word to say.
func (d *Drill) Take() history.Take {
	return history.Take{
		Kind: history.Drill, Title: d.Title(), Prompt: d.Word(d.At), Drilled: []string{d.A.String(), d.B.String()},
	}
}

// Judge gives the word to say a verdict by its drilled sound alone. When the first word of a pair was clear, the drill
// moves to the second. A take that was not scored changes nothing.
func (d *Drill) Judge(r result.Result) {
	if r.Status != result.Scored {
		return
	}
	drilled := func(p result.Phone) bool { return p.Phone == d.Sound(d.At) && p.Verdict != result.Added }
	verdict := result.Wrong
	for _, word := range r.Words {
		i := slices.IndexFunc(word.Phones, drilled)
		if i >= 0 && !word.Phones[i].Verdict.Red() {
			verdict = word.Phones[i].Verdict
		}
	}
	d.Verdicts[d.At] = verdict
	if verdict == result.Good && d.At%2 == 0 {
		d.At++
	}
}

// Clear counts the words whose latest try was clear.
func (d *Drill) Clear() (count int) {
	for _, verdict := range d.Verdicts {
		if verdict == result.Good {
			count++
		}
	}
	return count
}
