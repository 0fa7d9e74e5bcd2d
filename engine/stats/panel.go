package stats

import (
	"maps"
	"math"
	"slices"
)

// Mark is one rater's rating of an item. Raters are numbered from 0.
type Mark struct {
	Rater int
	Value float64
}

// Panel pools every pair of ratings of each item, with the earlier of the two on the first side. It never lists the
// pairs, so its work grows with the ratings and not with their square.
type Panel struct {
	// levels are the values that were given, rising. items has each rating's index among them.
	levels  []float64
	items   [][]int
	tallies []Tally
}

// NewPanel returns the panel of some items' marks.
func NewPanel(items [][]Mark) Panel {
	var p Panel
	index := map[float64]int{}
	for _, marks := range items {
		for _, m := range marks {
			index[m.Value] = 0
		}
	}
	p.levels = slices.Sorted(maps.Keys(index))
	for i, level := range p.levels {
		index[level] = i
	}
	// earlier counts an item's ratings so far by level, and used lists the levels that have any.
	earlier := make([]float64, len(p.levels))
	for _, marks := range items {
		var t Tally
		var item, used []int
		for _, m := range marks {
			for _, level := range used {
				t.Add(p.levels[level], m.Value, earlier[level])
			}
			level := index[m.Value]
			if earlier[level] == 0 {
				used = append(used, level)
			}
			earlier[level]++
			item = append(item, level)
		}
		for _, level := range used {
			earlier[level] = 0
		}
		p.items, p.tallies = append(p.items, item), append(p.tallies, t)
	}
	return p
}

// Tally returns the tally of the pairs of the items at some indices.
func (p Panel) Tally(drawn []int) Tally { return Total(p.tallies, drawn) }

// Chance is the function of that name, for the pairs of some items.
func (p Panel) Chance(drawn []int) (exact, adjacent float64) {
	first, second := p.sides(drawn)
	return Chance(p.levels, first, second)
}

// Spearman returns the rank correlation of the pairs of some items.
func (p Panel) Spearman(drawn []int) float64 {
	first, second := p.sides(drawn)
	firstRanks, firstSquares := centredRanks(first)
	secondRanks, secondSquares := centredRanks(second)
	products := 0.0
	for _, i := range drawn {
		earlier := 0.0
		for _, level := range p.items[i] {
			products += earlier * secondRanks[level]
			earlier += firstRanks[level]
		}
	}
	return products / math.Sqrt(firstSquares*secondSquares)
}

// sides counts how often each level stands first in a pair, and how often second.
func (p Panel) sides(drawn []int) (first, second []float64) {
	first, second = make([]float64, len(p.levels)), make([]float64, len(p.levels))
	for _, i := range drawn {
		for place, level := range p.items[i] {
			first[level] += float64(len(p.items[i]) - 1 - place)
			second[level] += float64(place)
		}
	}
	return first, second
}

// centredRanks returns each level's mean rank less the mean of all ranks, and the sum of their squares.
func centredRanks(counts []float64) (ranks []float64, squares float64) {
	var total, below float64
	for _, n := range counts {
		total += n
	}
	ranks = make([]float64, len(counts))
	for i, n := range counts {
		ranks[i] = below + (n-total)/2
		squares += n * ranks[i] * ranks[i]
		below += n
	}
	return ranks, squares
}
