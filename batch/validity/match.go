package validity

import (
	"maps"
	"math"
	"slices"

	"clearsay/engine/stats"
)

// Match is how well whole levels agree with people's.
type Match struct {
	QWK      Figure `json:"qwk"`
	Exact    Figure `json:"exact"`
	Adjacent Figure `json:"adjacent"`
	Chance   Chance `json:"chance"`
}

// Chance is the agreement of unrelated levels that are each as common as these. It is high when few levels are in use.
type Chance struct {
	Exact    Number `json:"exact"`
	Adjacent Number `json:"adjacent"`
}

// Agreement is convincing from minQWK, if its interval starts at minLow or above. Ratings that have nothing to do with
// the speech reach the first by luck now and then, above all when there are few speakers.
const (
	minQWK = 0.4
	minLow = minQWK / 2
)

// Convincing reports whether the agreement is strong enough, and sure enough, to rely on.
func (m Match) Convincing() bool { return m.QWK.Value >= minQWK && m.QWK.Low >= minLow }

// Confusion counts ratings by their cell. A rating halfway between two levels counts a half in each.
type Confusion map[Cell]float64

// Cell is the level that a scorer gave, and the one that a rater gave.
type Cell struct{ Scored, Rated float64 }

// match compares a scorer's level for each response with each of its raters' levels in turn, as raters are compared
// with one another. Their mean would be an easier target than any of them. A response whose level is NaN is left out.
func match(responses []Response, levels []float64, scale Scale) (Match, Confusion) {
	var tallies []stats.Tally
	var speakers []string
	confusion := Confusion{}
	for i, r := range responses {
		if math.IsNaN(levels[i]) {
			continue
		}
		var t stats.Tally
		for _, rating := range r.eachRating() {
			for _, rated := range bothWays(scale.level(rating.Value)) {
				cell := Cell{math.Round(levels[i]), rated}
				t.Add(cell.Scored, cell.Rated, 0.5)
				confusion[cell] += 0.5
			}
		}
		tallies, speakers = append(tallies, t), append(speakers, r.Speaker)
	}
	figure := func(statistic func(stats.Tally) float64) Figure {
		return estimate(speakers, func(drawn []int) float64 { return statistic(stats.Total(tallies, drawn)) })
	}
	m := Match{figure(stats.Tally.QWK), figure(stats.Tally.Exact), figure(stats.Tally.Adjacent), confusion.chance()}
	return m, confusion
}

// bothWays rounds a level with a tie going down, and with a tie going up. They differ only for a tie.
func bothWays(level float64) [2]float64 {
	// Adding zero makes a negative zero positive.
	return [2]float64{math.Ceil(level-0.5) + 0, math.Floor(level + 0.5)}
}

// Levels returns the levels that either side used, rising.
func (c Confusion) Levels() []float64 {
	used := map[float64]bool{}
	for cell := range c {
		used[cell.Scored], used[cell.Rated] = true, true
	}
	return slices.Sorted(maps.Keys(used))
}

func (c Confusion) chance() Chance {
	levels := c.Levels()
	scored, rated := make([]float64, len(levels)), make([]float64, len(levels))
	for cell, n := range c {
		i, _ := slices.BinarySearch(levels, cell.Scored)
		j, _ := slices.BinarySearch(levels, cell.Rated)
		scored[i] += n
		rated[j] += n
	}
	exact, adjacent := stats.Chance(levels, scored, rated)
	return Chance{Number(exact), Number(adjacent)}
}
