package stats

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

const (
	resamples = 1000
	folds     = 5
)

// Clusters returns the indices of each speaker's observations. Speakers come in the order of their names, so that
// nothing that is drawn from them depends on the order of a file's rows.
func Clusters(speakers []string) [][]int {
	names := slices.Compact(slices.Sorted(slices.Values(speakers)))
	clusters := make([][]int, len(names))
	for i, speaker := range speakers {
		c, _ := slices.BinarySearch(names, speaker)
		clusters[c] = append(clusters[c], i)
	}
	return clusters
}

// Bootstrap returns the 95% percentile interval of a statistic, drawing whole clusters with replacement from a fixed seed.
func Bootstrap(clusters [][]int, statistic func(drawn []int) float64) (low, high float64) {
	random := rand.New(rand.NewPCG(1, 1))
	var values []float64
	var drawn []int
	for range resamples {
		drawn = drawn[:0]
		for range clusters {
			drawn = append(drawn, clusters[random.IntN(len(clusters))]...)
		}
		if v := statistic(drawn); !math.IsNaN(v) {
			values = append(values, v)
		}
	}
	if len(clusters) < 2 || len(values) < resamples/2 {
		return math.NaN(), math.NaN()
	}
	slices.Sort(values)
	return stat.Quantile(0.025, stat.Empirical, values, nil), stat.Quantile(0.975, stat.Empirical, values, nil)
}

// Folds yields the indices to train on and to test, for five folds of about equal size that keep each speaker whole.
// With a single speaker it yields nothing.
func Folds(speakers []string) iter.Seq2[[]int, []int] {
	return func(yield func(train, test []int) bool) {
		clusters := Clusters(speakers)
		if len(clusters) < 2 {
			return
		}
		slices.SortStableFunc(clusters, func(a, b []int) int { return len(b) - len(a) })
		held := make([][]int, min(folds, len(clusters)))
		for _, members := range clusters {
			slices.SortStableFunc(held, func(a, b []int) int { return len(a) - len(b) })
			held[0] = append(held[0], members...)
		}
		for f, test := range held {
			if !yield(append(slices.Concat(held[:f]...), slices.Concat(held[f+1:]...)...), test) {
				return
			}
		}
	}
}

// CrossValidate predicts each observation with what fit made of the other Folds. With a single speaker the predictions
// are NaN.
func CrossValidate(speakers []string, fit func(train []int) (predict func(i int) float64)) []float64 {
	out := slices.Repeat([]float64{math.NaN()}, len(speakers))
	for train, test := range Folds(speakers) {
		predict := fit(train)
		for _, i := range test {
			out[i] = predict(i)
		}
	}
	return out
}

// Pick returns the values at some indices.
func Pick[T any](values []T, indices []int) []T {
	out := make([]T, len(indices))
	for j, i := range indices {
		out[j] = values[i]
	}
	return out
}
