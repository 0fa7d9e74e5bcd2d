package advice

import (
	"math"
	"slices"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// confusion is one kind of mistake. Heard is phone.None for a sound left out and expected for one that was only unclear;
// expected is phone.None for a sound added.
type confusion struct {
	expected, heard phone.Phone
}

type mistakes struct {
	confusion
	ipa    string
	weight float64
	words  []int
}

const (
	// baseLoad is what any wrong sound costs, even where no other word could be heard in its place.
	baseLoad = 0.25
	// addedLoad is that of an added sound, which seldom makes another word but often another syllable.
	addedLoad = 0.3
	// accentedShare is the weight of a sound that was understandable, against a wrong one.
	accentedShare = 0.3
)

// sounds returns one candidate for each sound that went wrong, about its commonest confusion.
func sounds(words []result.Word, lex *lexicon.Lexicon) []candidate {
	var all []*mistakes
	for i, w := range words {
		if !trusted(w) || w.Verdict == result.Skipped {
			continue
		}
		for _, p := range w.Phones {
			if !p.Verdict.Marked() {
				continue
			}
			c, weight := weigh(p, lex)
			at := slices.IndexFunc(all, func(m *mistakes) bool { return m.confusion == c })
			if at < 0 {
				at, all = len(all), append(all, &mistakes{confusion: c, ipa: p.IPA})
			}
			all[at].weight += weight
			all[at].words = append(all[at].words, i)
		}
	}
	var candidates []candidate
	for _, m := range all {
		worst, total := m, 0.0
		for _, other := range all {
			if other.expected == m.expected && (m.expected != phone.None || other == m) {
				total += other.weight
				if other.weight > worst.weight || other.weight == worst.weight && other.heard < worst.heard {
					worst = other
				}
			}
		}
		if worst == m {
			// Repeats count for less and less, so that a long take's sounds do not crowd out its delivery.
			candidates = append(candidates, candidate{m.advice(), min(total, math.Sqrt(total))})
		}
	}
	return candidates
}

func weigh(p result.Phone, lex *lexicon.Lexicon) (confusion, float64) {
	expected, heard := p.Mistake()
	if expected == phone.None {
		return confusion{expected, heard}, addedLoad
	}
	weight := baseLoad + (1-baseLoad)*lex.FunctionalLoad(expected, heard)
	if p.Verdict == result.Accented {
		weight *= accentedShare
	}
	// Listeners lean little on the quality of a weak vowel.
	if expected.IsVowel() && (p.IPA == "ə" || p.IPA == "ɚ") {
		weight /= 2
	}
	return confusion{expected, heard}, weight
}

func (m *mistakes) advice() result.Advice {
	return result.Advice{Code: result.MendSound, Phone: m.expected, IPA: m.ipa, Heard: m.heard, Words: slices.Compact(m.words)}
}

func skipped(words []result.Word) []candidate {
	var left []int
	for i, w := range words {
		if trusted(w) && w.Verdict == result.Skipped {
			left = append(left, i)
		}
	}
	if left == nil {
		return nil
	}
	a := result.Advice{Code: result.SayEveryWord, Words: left}
	if len(left) > 1 && left[len(left)-1] == len(words)-1 {
		a.Code = result.ReadToEnd
	}
	return []candidate{{a, math.Sqrt(float64(len(left)))}}
}
