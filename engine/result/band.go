package result

import (
	"fmt"
	"slices"
)

// Band is a level of the CEFR, numbered from 1 as the paper's ratings are. The zero value is no band.
// Package band has the rules that give one.
type Band int

// The bands.
const (
	A1 Band = iota + 1
	A2
	B1
	B2
	C1
	C2
)

var bandNames = []string{"", "A1", "A2", "B1", "B2", "C1", "C2"}

// String returns the band's name, or "" for a number that is no band.
func (b Band) String() string {
	if b < A1 || b > C2 {
		return ""
	}
	return bandNames[b]
}

// MarshalText returns the band's name.
func (b Band) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (b *Band) UnmarshalText(name []byte) error {
	i := slices.Index(bandNames, string(name))
	if i < 0 {
		return fmt.Errorf("%q is not a band", name)
	}
	*b = Band(i)
	return nil
}
