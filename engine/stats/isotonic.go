package stats

import (
	"cmp"
	"math"
	"slices"
)

// Isotonic is a rising function: straight lines between its points, and level beyond the first and last.
type Isotonic struct {
	X []float64 `json:"x"`
	Y []float64 `json:"y"`
}

// FitIsotonic returns the rising function of x nearest to y in least squares, by pooling adjacent violators.
// Like scikit-learn's, it keeps both ends of each pool. It needs at least one pair.
func FitIsotonic(x, y []float64) Isotonic {
	type pool struct{ from, to, sum, n float64 }
	order := ascending(x)
	var pools []pool
	for i := 0; i < len(order); {
		p := pool{from: x[order[i]], to: x[order[i]], sum: y[order[i]], n: 1}
		for i++; i < len(order) && x[order[i]] == p.to; i++ {
			p.sum += y[order[i]]
			p.n++
		}
		for len(pools) > 0 {
			last := pools[len(pools)-1]
			if last.sum/last.n < p.sum/p.n {
				break
			}
			p = pool{last.from, p.to, last.sum + p.sum, last.n + p.n}
			pools = pools[:len(pools)-1]
		}
		pools = append(pools, p)
	}
	var f Isotonic
	for _, p := range pools {
		f.X, f.Y = append(f.X, p.from), append(f.Y, p.sum/p.n)
		if p.to > p.from {
			f.X, f.Y = append(f.X, p.to), append(f.Y, p.sum/p.n)
		}
	}
	return f
}

// SplitTies tilts each flat stretch that lies halfway between two whole levels, so that its lower half rounds down and
// its upper half up. Two raters' means give such stretches often, and rounding would lift all of them.
func (f Isotonic) SplitTies() Isotonic {
	const tilt = 1e-9
	f.Y = slices.Clone(f.Y)
	for i := 1; i < len(f.Y); i++ {
		if f.Y[i] == f.Y[i-1] && f.Y[i]-math.Floor(f.Y[i]) == 0.5 {
			f.Y[i-1] -= tilt
			f.Y[i] += tilt
		}
	}
	return f
}

// At returns the function's value.
func (f Isotonic) At(x float64) float64 {
	i, _ := slices.BinarySearch(f.X, x)
	switch i {
	case 0:
		return f.Y[0]
	case len(f.X):
		return f.Y[i-1]
	}
	return min(f.Y[i], f.Y[i-1]+(f.Y[i]-f.Y[i-1])*(x-f.X[i-1])/(f.X[i]-f.X[i-1]))
}

// ascending returns the indices that sort x.
func ascending(x []float64) []int {
	order := make([]int, len(x))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(x[a], x[b]) })
	return order
}
