package homograph

import (
	_ "embed"
	"math"
	"strconv"
	"strings"
	"sync"
)

// Sure is the probability from which the other part of speech is ruled out. Rejecting a right reading costs a
// learner more than accepting a wrong one.
const Sure = 0.9

// weightList is written by tools/training/homographs: a weight, a tab and a feature on each line.
//
//go:embed weights.txt
var weightList string

// Model is the weight of each feature, in log odds for the verb.
type Model map[string]float64

// Shipped returns the trained model.
var Shipped = sync.OnceValue(func() Model {
	m := Model{}
	for line := range strings.Lines(weightList) {
		weight, feature, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		m[feature], _ = strconv.ParseFloat(weight, 64)
	}
	return m
})

// Verb returns the probability that a word with these features is a verb or, for "read", is said like "reed".
func (m Model) Verb(features []string) float64 {
	odds := 0.0
	for _, f := range features {
		odds += m[f]
	}
	return 1 / (1 + math.Exp(-odds))
}
