package classroom

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"clearsay/practice/progress"
)

// Order is a column of the class table.
type Order int

// The columns that the table sorts by.
const (
	ByName Order = iota
	ByBand
	ByScore
	ByAccuracy
	ByFluency
	ByProsody
	ByRecordings
	BySaid
)

// figure returns a learner's value in a column other than ByName, and whether they have one.
func (l *Learner) figure(by Order) (float64, bool) {
	switch by {
	case ByBand:
		return float64(progress.Level(l.Level.Band())), l.Level.Takes > 0
	case ByScore:
		return l.Score, l.Scored > 0
	case ByAccuracy:
		return l.Accuracy, l.Scored > 0
	case ByFluency:
		return l.Fluency, l.Scored > 0
	case ByProsody:
		return l.Prosody, l.Scored > 0
	case ByRecordings:
		return float64(l.Scored), true
	case BySaid:
		return l.Completeness, l.Words > 0
	default:
		return 0, true
	}
}

// Sort orders the learners. Those with no value in the column come last either way, and ties go by name.
func (s *Summary) Sort(by Order, descending bool) {
	names := collate.New(language.English, collate.IgnoreCase, collate.Numeric)
	sign := 1
	if descending {
		sign = -1
	}
	slices.SortStableFunc(s.Learners, func(a, b Learner) int {
		x, hasX := a.figure(by)
		y, hasY := b.figure(by)
		switch {
		case by == ByName:
			return sign * names.CompareString(a.Name, b.Name)
		case hasX && !hasY:
			return -1
		case hasY && !hasX:
			return 1
		case x != y:
			return sign * cmp.Compare(x, y)
		}
		return names.CompareString(a.Name, b.Name)
	})
}
