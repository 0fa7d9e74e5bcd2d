package scorer

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/prompt"
)

// The paper's bounds on the words in a segment.
const (
	fewestWords = 10
	mostWords   = 35
)

// Segments groups the words to be scored, as indices into words: it splits them at sentence ends, then merges and
// divides to 10–35 words. Names and words with a guessed pronunciation are left out, unless there are no others.
func Segments(tokens []prompt.Token, words []align.Word) [][]int {
	sure := func(w align.Word) bool { return w.Token >= 0 && !tokens[w.Token].Guessed && !tokens[w.Token].Name }
	known := slices.ContainsFunc(words, sure)
	var groups [][]int
	var open []int
	for w, word := range words {
		if word.Token < 0 {
			continue
		}
		if !known || sure(word) {
			open = append(open, w)
		}
		if tokens[word.Token].Break >= prompt.SentenceBreak && len(open) >= fewestWords {
			groups, open = append(groups, open), nil
		}
	}
	if last := len(groups) - 1; last >= 0 && len(open) < fewestWords {
		groups[last] = append(groups[last], open...)
	} else if len(open) > 0 {
		groups = append(groups, open)
	}
	var segments [][]int
	for _, group := range groups {
		parts := (len(group) + mostWords - 1) / mostWords
		for i := range parts {
			segments = append(segments, group[i*len(group)/parts:(i+1)*len(group)/parts])
		}
	}
	return segments
}
