package gop

import (
	"math"
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
)

// tolerance is added to the probability of every phone but the one being judged, so that an error in one sound
// does not spill on to its neighbours.
const tolerance = 1e-3

// pair is the likelihood of the paths in a phone, and in the blank beside it, at one frame.
type pair struct{ phone, blank float64 }

// lattice holds the CTC forward and backward likelihoods of a short run of phones.
// Positions count from 1; 0 and len(phones)+1 stand for the start and the end.
type lattice struct {
	phones []phone.Phone
	probs  [][phone.Count]float64
	// forward at (k, t) has used frames before t and is in phone k or the blank after it.
	// backward at (k, t) uses frames from t on and starts in phone k or the blank before it.
	forward, backward []pair
}

func (l *lattice) at(k int) phone.Phone {
	if k < 1 || k > len(l.phones) {
		return phone.None
	}
	return l.phones[k-1]
}

func (l *lattice) row(table []pair, k int) []pair {
	n := len(l.probs) + 1
	return table[k*n : (k+1)*n]
}

// next returns the likelihood of leaving or entering a state, given whether CTC needs a blank between the phones.
func (p pair) next(same bool) float64 {
	if same {
		return p.blank
	}
	return p.blank + p.phone
}

// fill runs the forward and backward passes over one recogniser's output.
func (l *lattice) fill(frames []frame.Frame, output func(*frame.Frame) *frame.Posterior) {
	l.probs = slices.Grow(l.probs[:0], len(frames))[:len(frames)]
	for t := range frames {
		for p, logp := range output(&frames[t]) {
			l.probs[t][p] = math.Exp(float64(logp))
		}
	}
	n, end := len(frames), len(l.phones)+1
	size := (end + 1) * (n + 1)
	l.forward, l.backward = slices.Grow(l.forward[:0], size)[:size], slices.Grow(l.backward[:0], size)[:size]
	clear(l.forward)
	clear(l.backward)
	l.row(l.forward, 0)[0].phone, l.row(l.backward, end)[n].phone = 1, 1
	for k := range end {
		row := l.row(l.forward, k)
		for t := range n {
			row[t+1].blank = row[t].next(false) * (l.probs[t][phone.None] + tolerance)
			if k > 0 {
				entering := l.row(l.forward, k-1)[t].next(l.at(k-1) == l.at(k))
				row[t+1].phone = (row[t].phone + entering) * (l.probs[t][l.at(k)] + tolerance)
			}
		}
	}
	for k := end; k > 0; k-- {
		row := l.row(l.backward, k)
		for t := n - 1; t >= 0; t-- {
			row[t].blank = row[t+1].next(false) * (l.probs[t][phone.None] + tolerance)
			if k < end {
				leaving := l.row(l.backward, k+1)[t+1].next(l.at(k+1) == l.at(k))
				row[t].phone = (row[t+1].phone + leaving) * (l.probs[t][l.at(k)] + tolerance)
			}
		}
	}
}

// between returns the likelihood of the phones up to left, then each phone in turn, then the phones from right on.
// The entry for phone.None has nothing between them.
func (l *lattice) between(left, right int) (likelihoods [phone.Count]float64) {
	forward, backward := l.row(l.forward, left), l.row(l.backward, right)
	before, after := l.at(left), l.at(right)
	for t := range forward {
		likelihoods[phone.None] += forward[t].next(before == after && before != phone.None) * backward[t].phone
	}
	var inside [phone.Count]float64
	for t := range l.probs {
		for q := phone.AA; q <= phone.ZH; q++ {
			inside[q] = (inside[q] + forward[t].next(q == before)) * l.probs[t][q]
			likelihoods[q] += inside[q] * backward[t+1].next(q == after)
		}
	}
	return likelihoods
}
