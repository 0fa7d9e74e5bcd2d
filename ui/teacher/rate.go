package teacher

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/assets/messages"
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
				kit.Plural(len(o.rated), "clip")+" rated so far", kit.Chevron(), func() { openStudy(s, s.Push) })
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
							askRater(s, func(rater string) { startRating(s, c, rater) })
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

// askRater asks every time, as a colleague's ratings under another's name would replace them.
func askRater(s *screen.Screen, then func(rater string)) {
	s.Ask(screen.Question{
		Title: "Who is rating?", Text: s.App.Setting(app.SettingRater), Placeholder: "Your name",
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

func startRating(s *screen.Screen, c history.Class, rater string) {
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
			listen(s, c.Title, rater, items, next, func(s *screen.Screen) { openStudy(s, s.Replace) })
		})
}
