package validity

import (
	"slices"
	"strings"
	"unicode"

	"clearsay/engine/phone"
)

// A step of an alignment pairs an index of one sequence with one of the other. Either may be a gap.
type step struct{ a, b int }

const gap = -1

// The costs of an alignment, doubled to keep them whole.
const (
	costGap    = 2
	costChange = 2
	// costUnlike is for a vowel against a consonant, which are seldom one another.
	costUnlike = 3
)

// alignment returns the cheapest way to edit a into b.
func alignment(a, b []string, change func(x, y string) int) []step {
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
	var steps []step
	for i, j := len(a), len(b); i+j > 0; {
		s, move := step{gap, gap}, moves[i*width+j]
		if move != onlyB {
			i--
			s.a = i
		}
		if move != onlyA {
			j--
			s.b = j
		}
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	return steps
}

func changeWord(x, y string) int {
	if x == y {
		return 0
	}
	return costChange
}

func changePhone(x, y string) int {
	p, knownP := phone.Parse(x)
	q, knownQ := phone.Parse(y)
	if knownP && knownQ && p.IsVowel() != q.IsVowel() {
		return costUnlike
	}
	return changeWord(x, y)
}

// plainWords returns a text's words in lower case, without punctuation or pronunciations in braces.
func plainWords(text string) []string {
	inBraces := false
	return strings.Fields(strings.Map(func(r rune) rune {
		if r == '{' || r == '}' {
			inBraces = r == '{'
		}
		switch {
		case inBraces || r == '\'' || r == '’':
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, text))
}
