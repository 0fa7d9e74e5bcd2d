package progress

import (
	"time"

	"clearsay/engine/band"
	"clearsay/engine/result"
)

// MinBandWords is the length from which speech is more than a short phrase.
const MinBandWords = 5

// Level returns 1 to 6 for a band, and 0 for anything else.
func Level(name string) int {
	b, _ := band.Parse(name)
	return int(b)
}

// HasBand reports whether a result's band should be shown: a word or a short phrase is too little to judge by.
func HasBand(r result.Result) bool {
	words := 0
	for _, w := range r.Words {
		if w.Verdict != result.Skipped && w.Verdict != result.Added {
			words++
		}
	}
	return r.Status == result.Scored && r.Band != 0 && words >= MinBandWords
}

// Mean is the band and score of several takes, weighted by their length as the segments of one response are.
type Mean struct {
	Takes   int
	Seconds float64
	// Level runs from 1 (A1) to 6 (C2), unrounded.
	Level float64
	Score float64
}

// Add takes one more take into the mean.
func (m *Mean) Add(name string, score, seconds float64) {
	if Level(name) == 0 || seconds <= 0 {
		return
	}
	m.Takes++
	m.Seconds += seconds
	m.Level += (float64(Level(name)) - m.Level) * seconds / m.Seconds
	m.Score += (score - m.Score) * seconds / m.Seconds
}

// Band returns the nearest band, or "" for no takes.
func (m Mean) Band() string {
	if m.Takes == 0 {
		return ""
	}
	return band.Nearest(m.Level).String()
}

// Day is one day's point on the chart of the band over time.
type Day struct {
	// Date is the day's start in local time.
	Date time.Time
	Mean
}

// DayOf returns the start of a moment's day, in its own time zone.
func DayOf(t time.Time) time.Time {
	y, m, d := t.Date()
	return time.Date(y, m, d, 0, 0, 0, 0, t.Location())
}
