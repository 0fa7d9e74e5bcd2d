// Package edits aligns two runs of words or phones by the fewest edits.
package edits

import (
	"slices"

	"clearsay/engine/phone"
)

// A Step of an alignment pairs an index of one sequence with one of the other. Either may be a Gap.
type Step struct{ A, B int }

// Gap stands in a Step for the side that has nothing.
const Gap = -1

// The costs of an alignment, doubled to keep them whole.
const (
	costGap    = 2
	costChange = 2
	// costUnlike is for a vowel against a consonant, which are seldom one another.
	costUnlike = 3
)

// align returns the cheapest way to edit a into b.
func align[T any](a, b []T, change func(x, y T) int) []Step {
	const (
		both byte = iota
		onlyA
		onlyB
	)
	width := len(b) + 1
	moves, above, row := make([]byte, (len(a)+1)*width), make([]int, width), make([]int, width)
	for i := range len(a) + 1 {
		for j := range width {
			switch {
			case i == 0:
				row[j], moves[j] = j*costGap, onlyB
			case j == 0:
				row[j], moves[i*width] = i*costGap, onlyA
			default:
				costs := [...]int{both: above[j-1] + change(a[i-1], b[j-1]), onlyA: above[j] + costGap, onlyB: row[j-1] + costGap}
				row[j] = slices.Min(costs[:])
				moves[i*width+j] = byte(slices.Index(costs[:], row[j]))
			}
		}
		above, row = row, above
	}
	var steps []Step
	for i, j := len(a), len(b); i+j > 0; {
		s, move := Step{Gap, Gap}, moves[i*width+j]
		if move != onlyB {
			i--
			s.A = i
		}
		if move != onlyA {
			j--
			s.B = j
		}
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	return steps
}

// Words aligns two runs of words.
func Words(a, b []string) []Step { return align(a, b, changeAny) }

// Phones aligns two runs of phones. phone.None stands for a sound that nobody could name.
func Phones(a, b []phone.Phone) []Step {
	return align(a, b, func(p, q phone.Phone) int {
		if p != phone.None && q != phone.None && p.IsVowel() != q.IsVowel() {
			return costUnlike
		}
		return changeAny(p, q)
	})
}

// PhoneNames is Phones for ARPAbet names.
func PhoneNames(a, b []string) []Step {
	parse := func(names []string) []phone.Phone {
		phones := make([]phone.Phone, len(names))
		for i, name := range names {
			phones[i], _ = phone.Parse(name)
		}
		return phones
	}
	return Phones(parse(a), parse(b))
}

func changeAny[T comparable](x, y T) int {
	if x == y {
		return 0
	}
	return costChange
}
