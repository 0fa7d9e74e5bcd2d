// Package gop measures goodness of pronunciation without exact boundaries (Cao et al. 2025, arXiv 2507.16838).
//
// For each expected phone it sums, over every CTC alignment, the likelihood of the speech with that phone replaced
// by each other one or left out. One forward and one backward pass serve all of them.
package gop

import (
	"math"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
)

// Floor is the lowest log posterior reported.
const Floor = -16

// Goodness is the evidence about one expected sound.
type Goodness struct {
	// Posterior is the log probability of each phone in its place, with phone.None for no sound at all.
	Posterior frame.Posterior
	// Literal is the same by the literal recogniser.
	Literal frame.Posterior
	// Before and After are the likeliest added sounds on either side, by both recognisers. One between two sounds of
	// a word is the first one's After.
	Before, After Candidate
}

// Candidate is a sound that may have been said.
type Candidate struct {
	Phone phone.Phone
	// Odds is the log likelihood ratio for its being there.
	Odds float32
}

// Rival returns the likeliest phone other than the expected one, or phone.None if leaving it out is likelier.
func (g *Goodness) Rival(expected phone.Phone) phone.Phone {
	others := g.Posterior
	others[expected] = 2 * Floor
	return others.Best()
}

// Measure returns the goodness of each sound of each word of the text, and nil for other speech.
// A word is judged with its two neighbours, so that the cost is linear in the length of the text.
func Measure(words []align.Word, frames []frame.Frame) [][]Goodness {
	all := make([][]Goodness, len(words))
	var l, literal lattice
	for w, word := range words {
		if word.Token < 0 {
			continue
		}
		first, last := max(w-1, 0), min(w+1, len(words)-1)
		l.phones = l.phones[:0]
		offset := 0
		for i := first; i <= last; i++ {
			if i == w {
				offset = len(l.phones)
			}
			for _, sound := range words[i].Sounds {
				l.phones = append(l.phones, sound.Phone)
			}
		}
		span := around(words, first, last, len(frames))
		literal.phones = l.phones
		l.fill(frames[span.From:span.To], spikes)
		literal.fill(frames[span.From:span.To], literalSpikes)
		all[w] = make([]Goodness, len(word.Sounds))
		for i := range word.Sounds {
			g, k := &all[w][i], offset+i+1
			g.Posterior, g.Literal = normalise(l.between(k-1, k+1)), normalise(literal.between(k-1, k+1))
			g.Before, g.After = Candidate{Odds: Floor}, addition(&l, &literal, k)
			if i == 0 {
				g.Before = addition(&l, &literal, k-1)
			}
		}
	}
	return all
}

func spikes(f *frame.Frame) *frame.Posterior        { return &f.Spikes }
func literalSpikes(f *frame.Frame) *frame.Posterior { return &f.Literal }

// around returns the frames of some words, with up to 0.4 s on either side that no other word is in.
func around(words []align.Word, first, last, frames int) frame.Span {
	const reach = 20
	span := frame.Span{From: max(words[first].Spikes().From-reach, 0), To: min(words[last].Spikes().To+reach, frames)}
	if first > 0 {
		span.From = max(span.From, words[first-1].Spikes().To)
	}
	if last+1 < len(words) {
		span.To = min(span.To, words[last+1].Spikes().From)
	}
	return span
}

func normalise(likelihoods [phone.Count]float64) (p frame.Posterior) {
	total := 0.0
	for _, l := range likelihoods {
		total += l + math.SmallestNonzeroFloat64
	}
	for q, l := range likelihoods {
		p[q] = float32(max(math.Log((l+math.SmallestNonzeroFloat64)/total), Floor))
	}
	return p
}

// addition returns the likeliest sound after position k, by the mean of two lattices' log posteriors.
func addition(a, b *lattice, k int) Candidate {
	g, other := Goodness{Posterior: normalise(a.between(k, k+1))}, normalise(b.between(k, k+1))
	for q := range other {
		g.Posterior[q] = (g.Posterior[q] + other[q]) / 2
	}
	added := g.Rival(phone.None)
	return Candidate{Phone: added, Odds: g.Posterior[added] - g.Posterior[phone.None]}
}

// Mean returns the classic goodness of pronunciation: the mean log posterior of the expected phones.
func Mean(words []align.Word, goodness [][]Goodness) float64 {
	sum, count := 0.0, 0.0
	for w, sounds := range goodness {
		for i := range sounds {
			sum += float64(sounds[i].Posterior[words[w].Sounds[i].Phone])
			count++
		}
	}
	return sum / max(count, 1)
}
