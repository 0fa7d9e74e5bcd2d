// Package layers stores the encoder's output in a byte for each value.
package layers

import "math"

// largest is the largest value in a normalised layer of 768: its square root.
const largest = 28

// Compand stores each value by its square root, since most are small and a few large.
func Compand(values []float32) []int8 {
	out := make([]int8, len(values))
	for i, v := range values {
		out[i] = int8(math.Copysign(math.Sqrt(math.Abs(float64(v))/largest)*127+0.5, float64(v)))
	}
	return out
}

// Expand undoes Compand.
func Expand(stored []int8) []float32 {
	out := make([]float32, len(stored))
	for i, s := range stored {
		out[i] = float32(int(s)*max(int(s), -int(s))) * (largest / (127.0 * 127))
	}
	return out
}
