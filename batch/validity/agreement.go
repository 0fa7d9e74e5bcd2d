package validity

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"clearsay/engine/stats"
)

const (
	// disputed is the distance between ratings at which the paper had an item adjudicated.
	disputed = 2
	// maxRaters stops a column of names or IDs from being taken for raters.
	maxRaters = 200
	// maxPaired is the most ratings of one item at which raters are also taken pair by pair.
	maxPaired = 12
)

// Rating is one rater's rating of one recording.
type Rating struct {
	Item, Rater string
	Value       float64
}

// Agreement is how well raters agree on the items that two or more of them rated.
type Agreement struct {
	QWK      Number `json:"qwk"`
	Spearman Number `json:"spearman"`
	ICC      Number `json:"icc"`
	Exact    Number `json:"exact"`
	Adjacent Number `json:"adjacent"`
	// Intervals are the 95% intervals of those five, by their names in JSON.
	Intervals map[string][2]Number `json:"intervals"`
	Chance    Chance               `json:"chance"`

	Items  int      `json:"items"`
	Raters []string `json:"raters"`
	// Ratings counts every rater's ratings, also those of a rater who shares no item and so is not among Raters.
	Ratings map[string]int `json:"ratings_by_rater"`
	// Alike are the sets of raters whose names differ only in accents, spaces or punctuation.
	Alike [][]string `json:"alike_names,omitempty"`
	// RatedOnce counts the items that were left out.
	RatedOnce int `json:"rated_once"`
	// Pairs is empty if an item has more than maxPaired ratings.
	Pairs    []RaterPair `json:"pairs"`
	Disputes []Dispute   `json:"disputes"`
}

// RaterPair is two raters' agreement on the items that they share.
type RaterPair struct {
	Raters   [2]string `json:"raters"`
	Items    int       `json:"items"`
	QWK      Number    `json:"qwk"`
	Spearman Number    `json:"spearman"`
}

// Dispute is an item with ratings two or more bands apart.
type Dispute struct {
	Item    string             `json:"audio"`
	Ratings map[string]float64 `json:"ratings"`
}

// Figure returns one of the five statistics with its interval, by its name in JSON.
func (a Agreement) Figure(name string) Figure {
	values := map[string]Number{
		"qwk": a.QWK, "spearman": a.Spearman, "icc": a.ICC, "exact": a.Exact, "adjacent": a.Adjacent,
	}
	return Figure{values[name], a.Intervals[name][0], a.Intervals[name][1]}
}

// Match returns the figures that a scorer's agreement has too.
func (a Agreement) Match() Match {
	return Match{a.Figure("qwk"), a.Figure("exact"), a.Figure("adjacent"), a.Chance}
}

// Agree measures agreement. When the same few raters rated every item, a statistic of two raters is its mean over their
// pairs. Otherwise all pairs of ratings of an item are pooled, as the paper pools its double-rated items.
func Agree(ratings []Rating) (Agreement, error) {
	a := Agreement{Ratings: map[string]int{}, Pairs: []RaterPair{}, Disputes: []Dispute{}}
	given := map[string]map[string]float64{}
	for _, r := range ratings {
		if given[r.Item] == nil {
			given[r.Item] = map[string]float64{}
		}
		given[r.Item][r.Rater] = r.Value
		a.Ratings[r.Rater]++
	}
	a.RatedOnce = len(given)
	maps.DeleteFunc(given, func(_ string, by map[string]float64) bool { return len(by) < 2 })
	sharing := map[string]float64{}
	for _, by := range given {
		maps.Copy(sharing, by)
	}
	items := slices.Sorted(maps.Keys(given))
	a.Raters, a.Items, a.RatedOnce = slices.Sorted(maps.Keys(sharing)), len(items), a.RatedOnce-len(items)
	switch {
	case len(items) == 0:
		return a, errors.New("No recording has been rated by two raters, so there is no agreement to measure.")
	case len(a.Raters) > maxRaters:
		return a, fmt.Errorf("There are %d raters, and the limit is %d.", len(a.Raters), maxRaters)
	}
	a.Alike = alike(slices.Sorted(maps.Keys(a.Ratings)))

	marks := make([][]stats.Mark, len(items))
	for i, item := range items {
		for _, rater := range slices.Sorted(maps.Keys(given[item])) {
			number, _ := slices.BinarySearch(a.Raters, rater)
			marks[i] = append(marks[i], stats.Mark{Rater: number, Value: given[item][rater]})
		}
		values := slices.Collect(maps.Values(given[item]))
		if slices.Max(values)-slices.Min(values) >= disputed {
			a.Disputes = append(a.Disputes, Dispute{item, given[item]})
		}
	}
	a.measure(items, marks)
	return a, nil
}

// measure fills in the figures from each item's marks.
func (a *Agreement) measure(items []string, marks [][]stats.Mark) {
	pooled := stats.NewPanel(marks)
	panels := a.pairUp(marks)
	complete := !slices.ContainsFunc(marks, func(m []stats.Mark) bool { return len(m) < len(a.Raters) })
	if !complete || len(panels) == 0 {
		panels = []stats.Panel{pooled}
	}
	a.Intervals = map[string][2]Number{}
	figure := func(name string, statistic func(drawn []int) float64) Number {
		f := estimate(items, statistic)
		a.Intervals[name] = [2]Number{f.Low, f.High}
		return f.Value
	}
	a.QWK = figure("qwk", meanOver(panels, func(p stats.Panel, drawn []int) float64 { return p.Tally(drawn).QWK() }))
	a.Spearman = figure("spearman", meanOver(panels, stats.Panel.Spearman))
	a.ICC = figure("icc", func(drawn []int) float64 { return stats.ICC(stats.Pick(marks, drawn)) })
	// For these two shares, the mean over pairs of raters is the pooled share.
	a.Exact = figure("exact", func(drawn []int) float64 { return pooled.Tally(drawn).Exact() })
	a.Adjacent = figure("adjacent", func(drawn []int) float64 { return pooled.Tally(drawn).Adjacent() })
	exact, adjacent := pooled.Chance(indices(len(items)))
	a.Chance = Chance{Number(exact), Number(adjacent)}
}

// pairUp fills in Pairs, and returns a panel for each pair.
func (a *Agreement) pairUp(items [][]stats.Mark) (panels []stats.Panel) {
	if slices.ContainsFunc(items, func(marks []stats.Mark) bool { return len(marks) > maxPaired }) {
		return nil
	}
	n := len(a.Raters)
	shared := map[int][][]stats.Mark{}
	for _, marks := range items {
		for j, first := range marks {
			for _, second := range marks[j+1:] {
				pair := first.Rater*n + second.Rater
				shared[pair] = append(shared[pair], []stats.Mark{first, second})
			}
		}
	}
	for _, pair := range slices.Sorted(maps.Keys(shared)) {
		p, all := stats.NewPanel(shared[pair]), indices(len(shared[pair]))
		names := [2]string{a.Raters[pair/n], a.Raters[pair%n]}
		a.Pairs = append(a.Pairs, RaterPair{names, len(all), Number(p.Tally(all).QWK()), Number(p.Spearman(all))})
		panels = append(panels, p)
	}
	return panels
}

// meanOver returns the mean of a statistic over the panels for which it is defined.
func meanOver(panels []stats.Panel, statistic func(stats.Panel, []int) float64) func(drawn []int) float64 {
	return func(drawn []int) float64 {
		var sum, n float64
		for _, p := range panels {
			v := statistic(p, drawn)
			if !math.IsNaN(v) {
				sum, n = sum+v, n+1
			}
		}
		return sum / n
	}
}

// alike returns the sets of names that have the same letters and digits.
func alike(names []string) (sets [][]string) {
	byLetters := map[string][]string{}
	for _, name := range names {
		letters := strings.Map(func(r rune) rune {
			if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
				return -1
			}
			return unicode.ToLower(r)
		}, norm.NFKD.String(name))
		byLetters[letters] = append(byLetters[letters], name)
	}
	for _, letters := range slices.Sorted(maps.Keys(byLetters)) {
		if len(byLetters[letters]) > 1 {
			sets = append(sets, byLetters[letters])
		}
	}
	return sets
}
