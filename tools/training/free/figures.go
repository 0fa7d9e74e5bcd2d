package main

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// printFigure prints a row of the table, unless there was nothing to measure.
func printFigure(name string, figure float64, count int) {
	if count > 0 {
		fmt.Printf("| %s | %.3f | %d |\n", name, figure, count)
	}
}

func printPercentage(name string, share float64, count int) {
	if count > 0 {
		fmt.Printf("| %s | %.1f%% | %d |\n", name, 100*share, count)
	}
}

func printShare[T any](name string, items []T, is func(T) bool) {
	printPercentage(name, float64(len(where(items, is)))/float64(len(items)), len(items))
}

func where[T any](items []T, is func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !is(item) })
}

func column[T, V any](items []T, value func(T) V) []V {
	values := make([]V, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return values
}

func one(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

// slope is that of y regressed on x.
func slope(x, y []float64) float64 { return stat.Covariance(x, y, nil) / stat.Variance(x, nil) }
