package progress

import (
	"cmp"
	"slices"
	"time"

	"clearsay/engine/phone"
)

// intervals are the days until a drill comes back, after each pass in a row (Leitner's boxes).
var intervals = []int{1, 3, 7, 14, 30, 60}

// passMark is the share of a day's tries that must go well for the interval to grow.
const passMark = 0.8

// Contrast is the two sounds of a minimal-pair drill.
type Contrast struct {
	A, B phone.Phone
	// Load is the pair's functional load, on any scale.
	Load float64
}

// Review is one day's drilling of one sound.
type Review struct {
	Date time.Time
	Count
}

// Suggestion is one entry of "Practise next".
type Suggestion struct {
	Sound
	// Drill indexes the contrasts that were offered. It is -1 for a sound that none of them has.
	Drill int
	// Due is the day on which it comes up: today or earlier for what should be practised now.
	Due time.Time
	// Review is set when the sound has been drilled before.
	Review bool

	priority float64
}

// schedule returns the day on which a sound comes back after its reviews, oldest first, and whether it has
// been passed at every interval. Passing early does not stretch the interval; failing starts again.
func schedule(reviews []Review) (due time.Time, learnt bool) {
	passes := 0
	for _, r := range reviews {
		switch {
		case r.Clear() < passMark:
			passes = 0
			due = r.Date.AddDate(0, 0, 1)
		case !r.Date.Before(due):
			due = r.Date.AddDate(0, 0, intervals[min(passes, len(intervals)-1)])
			passes++
		}
	}
	return due, passes > len(intervals)
}

// Next ranks what to practise: first what is due, by weakness times functional load, then what is coming up,
// by date. A drill is listed once, under the sound that needs it more.
func Next(sounds []Sound, reviews map[phone.Phone][]Review, drills []Contrast, now time.Time) []Suggestion {
	today := DayOf(now)
	var all []Suggestion
	for _, s := range sounds {
		next := Suggestion{Sound: s, Due: today, Review: len(reviews[s.Phone]) > 0}
		needed := s.Strength() == Weak || s.Strength() == Fair
		if next.Review {
			due, learnt := schedule(reviews[s.Phone])
			needed = needed || !learnt
			if due.After(today) {
				next.Due = due
			}
		}
		if !needed {
			continue
		}
		var load float64
		next.Drill, load = bestDrill(s, drills)
		// The floor keeps a badly missed sound of low load in view.
		next.priority = max(s.Habit, 0) * (0.2 + 0.8*load)
		all = append(all, next)
	}
	slices.SortStableFunc(all, func(a, b Suggestion) int {
		return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(b.priority, a.priority))
	})
	listed := map[int]bool{}
	return slices.DeleteFunc(all, func(s Suggestion) bool {
		again := listed[s.Drill]
		listed[s.Drill] = s.Drill >= 0
		return again
	})
}

// bestDrill picks the drill against the sound most often said instead, or failing that the one with the
// highest load. It also returns that load, as a share of the highest among all drills.
func bestDrill(s Sound, drills []Contrast) (best int, load float64) {
	best = -1
	heard, top := 0, 0.0
	for i, d := range drills {
		top = max(top, d.Load)
		if d.A != s.Phone && d.B != s.Phone {
			continue
		}
		n := s.Heard[d.A] + s.Heard[d.B]
		if best < 0 || cmp.Or(cmp.Compare(n, heard), cmp.Compare(d.Load, load)) > 0 {
			best, heard, load = i, n, d.Load
		}
	}
	if top == 0 {
		return best, 0
	}
	return best, load / top
}
