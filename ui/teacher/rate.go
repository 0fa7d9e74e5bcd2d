package teacher

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/assets/messages"
	"clearsay/batch/validity"
	"clearsay/practice/history"
	"clearsay/practice/rating"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// rateScreen offers the classes to rate, and the way to what the ratings show.
func rateScreen(s *screen.Screen) screen.Page {
	type overview struct {
		classes []history.Class
		rated   rating.Ratings
	}
	body, list := kit.Column(0), newPages(8)
	load := func() {
		screen.Load(s, body, func() (o overview, err error) {
			o.classes, err = s.App.Classes()
			if err == nil {
				o.rated, err = s.App.Ratings()
			}
			return o, err
		}, func(o overview) fyne.CanvasObject {
			study := kit.ListTile(kit.Emblem(kit.IconChart, 44, kit.Good), "Agreement and calibration",
				ratedSoFar(o.rated), kit.Chevron(), func() { openStudy(s, s.Push) })
			if len(o.classes) == 0 {
				return kit.Column(14, noClasses(s), study)
			}
			rated := map[string]int{}
			for _, r := range o.rated {
				rated[r.Clip.Class]++
			}
			return kit.Column(14, study, kit.Pad(4, 0, kit.NewText("Choose a class to rate", kit.Heading)),
				list.show(s, len(o.classes), func(i int) fyne.CanvasObject {
					c, detail := o.classes[i], classDetail(o.classes[i])
					if rated[c.ID] > 0 {
						detail += " · " + kit.Plural(rated[c.ID], "clip") + " rated"
					}
					return kit.ListTile(kit.Emblem(kit.IconSpeaker, 44, kit.Accent), c.Title, detail,
						kit.Chevron(), func() {
							askRater(s, "Who is rating?", func(rater string) { startRating(s, c, rater, o.rated) })
						})
				}))
		})
	}
	load()
	return screen.Page{
		Title: "Rate by ear", Subtitle: "Give clips a band yourself, then see how well Clearsay agrees.", Body: body,
		OnReturn: load, OnDrop: takeDrop(s),
	}
}

// ratedSoFar says how many clips are rated, and how many more a calibration needs.
func ratedSoFar(rated rating.Ratings) string {
	text := kit.Plural(len(rated), "clip") + " rated so far"
	clips, learners := rated.Needed()
	switch {
	case clips > 0:
		return fmt.Sprintf("%s. Calibrating takes %d, from at least %d learners: %d to go.",
			text, validity.MinRatings, validity.MinSpeakers, clips)
	case learners > 0:
		return fmt.Sprintf("%s. Calibrating takes clips from %s.", text, kit.Plural(learners, "more learner"))
	}
	return text
}

// askRater asks every time, as a blind rating under a colleague's name would count as theirs for good.
func askRater(s *screen.Screen, title string, then func(rater string)) {
	s.Ask(screen.Question{
		Title: title, Text: s.App.Setting(app.SettingRater), Placeholder: "Your name",
		Action:  "Start rating",
		Message: "Each rater's bands are kept under their name, so that a colleague can rate the same clips.",
	}, func(text string, finish func(error)) {
		rater, err := history.CleanName(text)
		finish(err)
		if err == nil {
			s.App.Set(app.SettingRater, rater)
			then(rater)
		}
	})
}

func startRating(s *screen.Screen, c history.Class, rater string, rated rating.Ratings) {
	screen.Job(s, "Cutting the recordings into clips",
		"This class cannot be rated", func(ctx context.Context, progress func(done, total int)) ([]rating.Item, error) {
			items, err := s.App.ClipsToRate(ctx, c.ID, rater, progress)
			if err == nil && len(items) == 0 {
				err = messages.Fault("rating.no_clips")
			}
			return items, err
		}, func(items []rating.Item) {
			next := slices.IndexFunc(items, func(i rating.Item) bool { return !i.Rated() })
			if next < 0 {
				next = len(items)
			}
			subtitle := c.Title + " · rated by " + rater
			elsewhere := slices.DeleteFunc(slices.Clone(rated), func(r rating.Rated) bool {
				return r.Clip.Class == c.ID
			})
			if needed, _ := elsewhere.Needed(); needed > len(items) {
				subtitle += fmt.Sprintf(" · calibrating takes %s than this class has",
					kit.Plural(needed-len(items), "more clip"))
			}
			l := &listener{kind: history.Blind, rater: rater, items: items, finish: func(s *screen.Screen) {
				openStudy(s, s.Replace)
			}}
			l.open(s, "How clear is this speaker?", subtitle, next)
		})
}
