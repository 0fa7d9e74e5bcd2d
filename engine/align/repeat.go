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

// secondReadings marks the words that are not kept but belong to another pass over most of those that are, and one
// that fits nearly as well. Such a pass is a repeat however weak the reader, where a weak word alone is other speech.
func secondReadings(words []Word, fits []float64, kept []bool) []bool {
	const fewestWords, leastShare, nearly = 3, 0.7, 0.75
	total, totalFit := 0.0, 0.0
	for i, is := range kept {
		if is {
			total, totalFit = total+1, totalFit+fits[i]
		}
	}
	again := make([]bool, len(words))
	start := 0
	for i := range words {
		if kept[i] {
			start = i + 1
		}
		if kept[i] || i+1 < len(words) && !kept[i+1] {
			continue
		}
		tokens, fit := map[int]bool{}, 0.0
		for k := start; k <= i; k++ {
			tokens[words[k].Token], fit = true, fit+fits[k]/float64(i+1-start)
		}
		for k := start; k <= i; k++ {
			again[k] = float64(len(tokens)) >= max(fewestWords, leastShare*total) && fit >= nearly*totalFit/total
		}
	}
	return again
}
