package stats

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestAPanelEqualsTheListOfAllItsPairs(t *testing.T) {
	rating := rapid.SampledFrom([]float64{1, 2, 2.5, 3, 4, 6})
	rapid.Check(t, func(t *rapid.T) {
		var items [][]Mark
		for _, values := range rapid.SliceOfN(rapid.SliceOfN(rating, 2, 6), 1, 6).Draw(t, "items") {
			var marks []Mark
			for rater, v := range values {
				marks = append(marks, Mark{rater, v})
			}
			items = append(items, marks)
		}
		drawn := rapid.SliceOfN(rapid.IntRange(0, len(items)-1), 1, 8).Draw(t, "drawn")
		var a, b []float64
		for _, marks := range Pick(items, drawn) {
			for j, m := range marks {
				for _, later := range marks[j+1:] {
					a, b = append(a, m.Value), append(b, later.Value)
				}
			}
		}
		var unrelated Tally
		for _, x := range a {
			for _, y := range b {
				unrelated.Add(x, y, 1)
			}
		}
		p := NewPanel(items)
		exact, adjacent := p.Chance(drawn)
		for name, pair := range map[string][2]float64{
			"QWK": {p.Tally(drawn).QWK(), QWK(a, b)}, "Spearman": {p.Spearman(drawn), Spearman(a, b)},
			"exact": {p.Tally(drawn).Exact(), tally(a, b).Exact()}, "exact by chance": {exact, unrelated.Exact()},
			"adjacent by chance": {adjacent, unrelated.Adjacent()},
		} {
			got, want := pair[0], pair[1]
			if math.Abs(got-want) > 1e-9 || math.IsNaN(got) != math.IsNaN(want) {
				t.Fatalf("%s: got %v, want %v", name, got, want)
			}
		}
	})
}
