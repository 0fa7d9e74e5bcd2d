package speaker

import (
	"math"
	"slices"

	"clearsay/engine/frame"
)

// group is the pieces that one speaker is thought to have said.
type group struct {
	speech
	// peaks holds the pieces' peaks, and chunks the chunks that they are in.
	peaks  []float64
	chunks []frame.Count
}

func (g *group) merge(other *group) {
	g.add(other.speech)
	g.peaks = append(g.peaks, other.peaks...)
	g.chunks = slices.Compact(append(g.chunks, other.chunks...))
}

// power returns the usual peak of the group's syllables.
func (g *group) power() float64 { return slices.Sorted(slices.Values(g.peaks))[len(g.peaks)*3/5] }

func (g *group) sharesChunk(other *group) bool {
	return slices.ContainsFunc(g.chunks, func(c frame.Count) bool { return slices.Contains(other.chunks, c) })
}

// gather returns a group for each speaker, given each piece's.
func gather(pieces []piece, who []int) (groups []group) {
	for i, p := range pieces {
		for len(groups) <= who[i] {
			groups = append(groups, group{})
		}
		groups[who[i]].merge(&group{p.speech, []float64{p.peak}, []frame.Count{p.chunk}})
	}
	return groups
}

// join makes one speaker of the two who are least distant, again and again, while their distance is negative.
// It is given each piece's speaker, and returns the same.
func join(pieces []piece, who []int, distance func(a, b *group) float64) []int {
	groups := gather(pieces, who)
	// distances[a][b] is kept for b < a.
	distances, joined := make([][]float64, len(groups)), make([]bool, len(groups))
	for a := range groups {
		for b := range a {
			distances[a] = append(distances[a], distance(&groups[a], &groups[b]))
		}
	}
	who = slices.Clone(who)
	for {
		gone, kept, least := closest(distances)
		if least >= 0 {
			return renumber(who)
		}
		groups[kept].merge(&groups[gone])
		joined[gone] = true
		for i := range who {
			if who[i] == gone {
				who[i] = kept
			}
		}
		for other := range groups {
			if other != gone {
				distances[max(other, gone)][min(other, gone)] = math.Inf(1)
			}
			if other != kept && !joined[other] {
				distances[max(other, kept)][min(other, kept)] = distance(&groups[other], &groups[kept])
			}
		}
	}
}

func closest(distances [][]float64) (a, b int, least float64) {
	least = math.Inf(1)
	for i, row := range distances {
		for k, distance := range row {
			if distance < least {
				a, b, least = i, k, distance
			}
		}
	}
	return a, b, least
}

// renumber numbers the speakers from 0, in the order in which they first speak.
func renumber(who []int) []int {
	numbers := map[int]int{}
	for i, old := range who {
		_, seen := numbers[old]
		if !seen {
			numbers[old] = len(numbers)
		}
		who[i] = numbers[old]
	}
	return who
}
