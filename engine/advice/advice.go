// Package advice picks the few things most worth fixing in a take. Mistakes in sounds rank by functional load, which
// predicts how much they cost a listener (Munro and Derwing 2006).
package advice

import (
	"cmp"
	"slices"

	"clearsay/engine/lexicon"
	"clearsay/engine/result"
)

// Max is the most advice that one take gets.
const Max = 3

// candidate is advice with its cost to the listener, on which one wrong sound of the highest load weighs 1.
type candidate struct {
	result.Advice
	weight float64
}

// minWeight keeps one slightly accented sound of little load from becoming a lesson.
const minWeight = 0.1

// For returns up to Max things to work on, the most important first. No sound is blamed in a guessed or an unsure word.
func For(r result.Result, lex *lexicon.Lexicon) []result.Advice {
	if r.Status != result.Scored {
		return nil
	}
	all := slices.Concat(sounds(r.Words, lex), skipped(r.Words), missed(r.Words), stress(r), delivery(r))
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.weight, a.weight) })
	var chosen []result.Advice
	for _, c := range all {
		if len(chosen) < Max && c.weight >= minWeight {
			chosen = append(chosen, c.Advice)
		}
	}
	return chosen
}

// trusted reports whether we know what the word should have sounded like.
func trusted(w result.Word) bool { return !w.Guessed && !w.Unsure && w.Verdict != result.Added }
