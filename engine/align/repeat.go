package align

import "math"

// inOrder marks the run of words in the text's order that is longest and fits best. Of two equal tries at a word,
// the later counts.
func inOrder(words []Word, fits []float64) []bool {
	// No repeat is longer than reach words, which keeps the cost linear. A leap over more than a few words costs a
	// little, so that a text read twice is scored on one reading and not on the best words of each.
	const reach, few, leap = 200, 3, 7
	best, before, last := make([]float64, len(words)), make([]int, len(words)), -1
	for i, word := range words {
		before[i] = -1
		for k := max(i-reach, 0); k < i; k++ {
			score := best[k]
			if i-k-1 > few {
				score -= leap
			}
			if words[k].Token < word.Token && score >= best[i] {
				best[i], before[i] = score, k
			}
		}
		// Rounding lets clear tries tie.
		best[i] += 8 + math.Round(4*fits[i])
		if last < 0 || best[i] >= best[last] {
			last = i
		}
	}
	kept := make([]bool, len(words))
	for i := last; i >= 0; i = before[i] {
		kept[i] = true
	}
	return kept
}

// secondReadings marks the words that are not kept but belong to another pass over most of those that are. Such a
// pass is a repeat however weakly each word is said, where a weak word by itself is other speech.
func secondReadings(words []Word, kept []bool) []bool {
	const fewestWords, leastShare = 3, 0.7
	total := 0
	for _, is := range kept {
		if is {
			total++
		}
	}
	again := make([]bool, len(words))
	start := 0
	for i := range words {
		if kept[i] {
			start = i + 1
		}
		if i+1 < len(words) && !kept[i+1] {
			continue
		}
		tokens := map[int]bool{}
		for _, word := range words[start : i+1] {
			tokens[word.Token] = true
		}
		for k := start; k <= i; k++ {
			again[k] = len(tokens) >= fewestWords && float64(len(tokens)) >= leastShare*float64(total)
		}
	}
	return again
}
