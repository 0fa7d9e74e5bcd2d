package store

import (
	"database/sql"
	"time"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Sounds returns a learner's recent record on each of the 39 sounds, in the inventory's order.
func (s *Store) Sounds(profile string) ([]progress.Sound, error) {
	var sounds []progress.Sound
	for p := phone.AA; p <= phone.ZH; p++ {
		counts, err := collect(s.db, func(rows *sql.Rows, c *progress.Count) error {
			var slips string
			err := rows.Scan(&c.Tries, &c.Accented, &c.Wrong, &slips)
			c.Heard = map[phone.Phone]int{}
			for _, slip := range parseSlips(p, slips) {
				if slip.Heard != p {
					c.Heard[slip.Heard]++
				}
			}
			return err
		}, "SELECT tries, accented, wrong, slips FROM sounds WHERE owner = ? AND phone = ? ORDER BY created DESC LIMIT ?",
			profile, p.String(), progress.RecentTries)
		if err != nil {
			return nil, err
		}
		sound := progress.Sound{Phone: p}
		for _, c := range counts {
			if sound.Tries < progress.RecentTries {
				sound.Add(c)
			}
		}
		sounds = append(sounds, sound)
	}
	return sounds, nil
}

// Bands returns a learner's band for each day with a take that has one, oldest first.
func (s *Store) Bands(profile string) ([]progress.Day, error) {
	takes, err := collect(s.db, func(rows *sql.Rows, t *history.Take) error {
		return rows.Scan(millis{&t.Created}, &t.Band, &t.Score, &t.Seconds)
	}, "SELECT created, band, score, seconds FROM takes WHERE profile = ? AND band <> '' AND seconds > 0 ORDER BY created", profile)
	var days []progress.Day
	for _, t := range takes {
		if date := progress.DayOf(t.Created); len(days) == 0 || !days[len(days)-1].Date.Equal(date) {
			days = append(days, progress.Day{Date: date})
		}
		days[len(days)-1].Add(t.Band, t.Score, t.Seconds)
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
	type drilled struct {
		phone string
		progress.Review
	}
	all, err := collect(s.db, func(rows *sql.Rows, d *drilled) error {
		return rows.Scan(&d.phone, millis{&d.Date}, &d.Tries, &d.Accented, &d.Wrong)
	}, "SELECT phone, created, tries, accented, wrong FROM sounds WHERE owner = ? AND drilled ORDER BY created", profile)
	if err != nil {
		return nil, err
	}
	reviews := map[phone.Phone][]progress.Review{}
	for _, d := range all {
		p, _ := phone.Parse(d.phone)
		d.Date = progress.DayOf(d.Date.In(now.Location()))
		if days := reviews[p]; len(days) > 0 && days[len(days)-1].Date.Equal(d.Date) {
			days[len(days)-1].Add(d.Count)
		} else {
			reviews[p] = append(days, d.Review)
		}
	}
	return progress.Next(sounds, reviews, drills, now), nil
}
