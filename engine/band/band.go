// Package band turns a score into a CEFR band by isotonic calibration, as Cai et al. 2025 do. It holds the
// only rules for which results have a band, and for the band of several takes.
package band

import (
	"fmt"
	"math"
	"strings"

	"clearsay/engine/result"
)

// Band is a level of the CEFR, numbered from 1 as the paper's ratings are.
type Band = result.Band

// The bands.
const (
	A1 = result.A1
	A2 = result.A2
	B1 = result.B1
	B2 = result.B2
	C1 = result.C1
	C2 = result.C2
)

// Parse reads a band's name in either case, with or without space around it.
func Parse(name string) (Band, error) {
	for b := A1; b <= C2; b++ {
		if strings.EqualFold(strings.TrimSpace(name), b.String()) {
			return b, nil
		}
	}
	return 0, fmt.Errorf("%q is not one of A1, A2, B1, B2, C1 and C2", name)
}

// Nearest returns the band nearest to a level on the scale from 1 to 6.
func Nearest(level float64) Band {
	return min(max(Band(math.Round(level)), A1), C2)
}

// FromTotal links a sentence total of speechocean762, from 0 to 10, to the CEFR's scale of phonological control.
// The link comes from reading the two rubrics side by side, not from ratings.
func FromTotal(total float64) Band {
	link := [...]Band{A1, A1, A1, A1, A2, A2, B1, B1, B2, C1, C2}
	return link[min(max(int(math.Round(total)), 0), 10)]
}
