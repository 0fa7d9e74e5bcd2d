package stats

import "math"

// Tally holds the sums from which the agreement of pairs of levels follows. Tallies add up, so resampling them costs
// the same however many pairs each holds.
type Tally struct {
	n, a, b, squares, products, equal, adjacent float64
}

// Add counts a pair with a weight.
func (t *Tally) Add(a, b, weight float64) {
	t.n += weight
	t.a += weight * a
	t.b += weight * b
	t.squares += weight * (a*a + b*b)
	t.products += weight * a * b
	if a == b {
		t.equal += weight
	}
	if math.Abs(a-b) <= 1 {
		t.adjacent += weight
	}
}

// Total returns the sum of the tallies at some indices.
func Total(tallies []Tally, indices []int) (t Tally) {
	for _, i := range indices {
		o := &tallies[i]
		t = Tally{t.n + o.n, t.a + o.a, t.b + o.b, t.squares + o.squares, t.products + o.products,
			t.equal + o.equal, t.adjacent + o.adjacent}
	}
	return t
}

// QWK returns Cohen's kappa with quadratic weights. A disagreement weighs the square of its size on the scale, whether
// or not anyone used the levels between.
func (t Tally) QWK() float64 {
	observed, byChance := t.squares-2*t.products, t.squares-2*t.a*t.b/t.n
	if byChance <= 1e-12*t.squares {
		// Every level is the same, but for rounding.
		return math.NaN()
	}
	return 1 - observed/byChance
}

// Exact returns the share of pairs that are equal.
func (t Tally) Exact() float64 { return t.equal / t.n }

// Adjacent returns the share of pairs that are at most one level apart.
func (t Tally) Adjacent() float64 { return t.adjacent / t.n }

// QWK is Tally's, for two lists of levels.
func QWK(a, b []float64) float64 { return tally(a, b).QWK() }

func tally(a, b []float64) (t Tally) {
	for i := range a {
		t.Add(a[i], b[i], 1)
	}
	return t
}

// Chance returns the exact and adjacent agreement of two sides that have nothing to do with each other. They use
// the levels, which rise, as often as a and b say.
func Chance(levels, a, b []float64) (exact, adjacent float64) {
	var totalA, totalB, nearby float64
	from, to := 0, 0
	for i, level := range levels {
		for ; to < len(levels) && levels[to]-level <= 1; to++ {
			nearby += b[to]
		}
		for ; level-levels[from] > 1; from++ {
			nearby -= b[from]
		}
		exact, adjacent = exact+a[i]*b[i], adjacent+a[i]*nearby
		totalA, totalB = totalA+a[i], totalB+b[i]
	}
	return exact / (totalA * totalB), adjacent / (totalA * totalB)
}
