package progress

import (
	"time"

	"clearsay/engine/band"
)

// Level returns 1 to 6 for a band, and 0 for anything else.
func Level(name string) int {
	b, _ := band.Parse(name)
	return int(b)
}

// Day is one day's point on the chart of the band over time.
type Day struct {
	// Date is the day's start in local time.
	Date time.Time
	band.Mean
}

// DayOf returns the start of a moment's day, in its own time zone.
func DayOf(t time.Time) time.Time {
	y, m, d := t.Date()
	return time.Date(y, m, d, 0, 0, 0, 0, t.Location())
}
