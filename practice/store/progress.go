package store

import (
	"time"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Bands returns a learner's band for each day that has one on the scale in use, oldest first.
func (s *Store) Bands(profile string) ([]progress.Day, error) {
	scale := s.Scale()
	takes, err := listTakes(s.db, scale, "profile = ? AND takes.kind <> 'drill' ORDER BY created", profile)
	var days []progress.Day
	for len(takes) > 0 {
		date := progress.DayOf(takes[0].Created)
		next := date.AddDate(0, 0, 1)
		n := 1
		for n < len(takes) && takes[n].Created.Before(next) {
			n++
		}
		mean := history.Mean(scale, takes[:n])
		if mean.Takes > 0 {
			days = append(days, progress.Day{Date: date, Mean: mean})
		}
		takes = takes[n:]
	}
	return days, err
}

// PractiseNext ranks the drills that a learner needs, as progress.Next does. The schedule is worked out from
// the takes themselves, so it follows deletions, dismissals and imports.
func (s *Store) PractiseNext(profile string, drills []progress.Contrast, now time.Time) ([]progress.Suggestion, error) {
	sounds, err := s.Sounds(profile)
	if err != nil {
		return nil, err
	}
	tries, err := collect(s.db, scanTry, selectTries+"owner = ? AND drilled ORDER BY created", profile)
	if err != nil {
		return nil, err
	}
	reviews := map[phone.Phone][]progress.Review{}
	for _, t := range tries {
		date, days := progress.DayOf(t.created.In(now.Location())), reviews[t.Sound]
		if len(days) == 0 || !days[len(days)-1].Date.Equal(date) {
			days = append(days, progress.Review{Date: date})
			reviews[t.Sound] = days
		}
		days[len(days)-1].Add(t.Try)
	}
	return progress.Next(sounds, reviews, drills, now), nil
}
