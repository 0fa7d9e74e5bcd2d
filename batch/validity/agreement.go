package validity

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"clearsay/batch/sheet"
	"clearsay/engine/stats"
)

const (
	// disputed is the distance between ratings at which the paper had an item adjudicated.
	disputed = 2
	// maxRaters bounds the work, which grows with the pairs of raters.
	maxRaters = 200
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

	Items  int      `json:"items"`
	Raters []string `json:"raters"`
	// RatedOnce counts the items that were left out.
	RatedOnce int         `json:"rated_once"`
	Pairs     []RaterPair `json:"pairs"`
	Disputes  []Dispute   `json:"disputes"`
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

// ReadRatings reads a table with the columns audio, rater and rating. Rows without a rating are left out.
func ReadRatings(path string) ([]Rating, Scale, error) {
	table, err := sheet.Read(path, "audio", "rater", "rating")
	if err != nil {
		return nil, "", err
	}
	values, scale, err := readRatings(table, "rating")
	if err != nil {
		return nil, "", err
	}
	var ratings []Rating
	seen, items, raters := verdicts{}, spellings{}, spellings{}
	for i, row := range table.Rows {
		item, rater := row.Get("audio"), row.Get("rater")
		if !math.IsNaN(values[i]) && (item == "" || rater == "") {
			return nil, "", row.Errorf("a rating needs both its audio and its rater")
		}
		fresh, err := seen.add(row, values[i])
		if err != nil {
			return nil, "", err
		}
		if fresh {
			ratings = append(ratings, Rating{items.first(recordingKey(row), item), raters.first(sheet.Key(rater), rater), values[i]})
		}
	}
	return ratings, scale, nil
}

// Agree measures agreement. When the same raters rated every item, a statistic of two raters is its mean over their
// pairs. Otherwise all pairs of ratings of an item are pooled, as the paper pools its double-rated items.
func Agree(ratings []Rating) (Agreement, error) {
	given := map[string]map[string]float64{}
	for _, r := range ratings {
		if given[r.Item] == nil {
			given[r.Item] = map[string]float64{}
		}
		given[r.Item][r.Rater] = r.Value
	}
	a := Agreement{RatedOnce: len(given), Intervals: map[string][2]Number{}, Disputes: []Dispute{}}
	maps.DeleteFunc(given, func(_ string, by map[string]float64) bool { return len(by) < 2 })
	items := slices.Sorted(maps.Keys(given))
	for _, by := range given {
		a.Raters = slices.AppendSeq(a.Raters, maps.Keys(by))
	}
	slices.Sort(a.Raters)
	a.Raters, a.Items, a.RatedOnce = slices.Compact(a.Raters), len(items), a.RatedOnce-len(items)
	switch {
	case len(items) == 0:
		return a, errors.New("No recording has been rated by two raters, so there is no agreement to measure.")
	case len(a.Raters) > maxRaters:
		return a, fmt.Errorf("There are %d raters, and the limit is %d.", len(a.Raters), maxRaters)
	}

	g := grid{complete: true}
	for _, item := range items {
		row := slices.Repeat([]float64{math.NaN()}, len(a.Raters))
		for rater, v := range given[item] {
			j, _ := slices.BinarySearch(a.Raters, rater)
			row[j] = v
		}
		values := slices.DeleteFunc(slices.Clone(row), math.IsNaN)
		g.rows, g.given, g.complete = append(g.rows, row), append(g.given, values), g.complete && len(values) == len(row)
		if slices.Max(values)-slices.Min(values) >= disputed {
			a.Disputes = append(a.Disputes, Dispute{item, given[item]})
		}
	}
	measure := func(name string, statistic func(drawn []int) float64) Number {
		f := estimate(items, statistic)
		a.Intervals[name] = [2]Number{f.Low, f.High}
		return f.Value
	}
	a.QWK, a.Spearman = measure("qwk", g.overPairs(stats.QWK)), measure("spearman", g.overPairs(stats.Spearman))
	a.Exact, a.Adjacent = measure("exact", g.overPairs(stats.Exact)), measure("adjacent", g.overPairs(stats.Adjacent))
	a.ICC = measure("icc", func(drawn []int) float64 { return stats.ICC(stats.Pick(g.rows, drawn)) })
	a.Pairs = g.pairs(a.Raters)
	return a, nil
}

// grid has a row for each item and a column for each rater, with NaN for no rating. given is its rows without those.
type grid struct {
	rows, given [][]float64
	complete    bool
}

func (g grid) overPairs(statistic func(a, b []float64) float64) func(drawn []int) float64 {
	return func(drawn []int) float64 {
		var a, b []float64
		if !g.complete {
			for _, i := range drawn {
				for j, v := range g.given[i] {
					for _, w := range g.given[i][j+1:] {
						a, b = append(a, v), append(b, w)
					}
				}
			}
			return statistic(a, b)
		}
		rows, sum, n := stats.Pick(g.rows, drawn), 0.0, 0.0
		for k := range rows[0] {
			for j := range k {
				if v := statistic(shared(rows, j, k)); !math.IsNaN(v) {
					sum, n = sum+v, n+1
				}
			}
		}
		return sum / n
	}
}

// shared returns two raters' ratings of the items that both rated.
func shared(rows [][]float64, j, k int) (a, b []float64) {
	for _, row := range rows {
		if !math.IsNaN(row[j]) && !math.IsNaN(row[k]) {
			a, b = append(a, row[j]), append(b, row[k])
		}
	}
	return a, b
}

func (g grid) pairs(raters []string) (out []RaterPair) {
	for j := range raters {
		for k := j + 1; k < len(raters); k++ {
			if a, b := shared(g.rows, j, k); len(a) > 0 {
				out = append(out, RaterPair{[2]string{raters[j], raters[k]}, len(a), Number(stats.QWK(a, b)), Number(stats.Spearman(a, b))})
			}
		}
	}
	return out
}
