package teacher

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app/recorder"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// pick offers the takes of the learner at the computer and of the classes, but not those of other profiles.
// The room can see the list, so it shows no one's score.
func (d *side) pick(s *screen.Screen) screen.Page {
	profile := s.App.Profile()
	body := kit.Column(0)
	screen.Load(s, body, func() ([]history.Take, error) {
		takes, err := s.App.Takes(history.Query{Status: result.Scored})
		return slices.DeleteFunc(takes, func(t history.Take) bool {
			return t.Class == "" && t.Profile != profile.ID
		}), err
	}, func(takes []history.Take) fyne.CanvasObject {
		if len(takes) == 0 {
			return kit.Empty(kit.IconClock, "No saved takes yet",
				"Takes from your history and from your classes can be shown here.")
		}
		list, search := newPages(8), kit.NewField("Find a learner or some words", "", 1)
		search.OnChanged = func(text string) {
			found := slices.DeleteFunc(slices.Clone(takes), func(t history.Take) bool {
				return !strings.Contains(strings.ToLower(cmp.Or(t.Learner, profile.Name)+" "+t.Text),
					strings.ToLower(strings.TrimSpace(text)))
			})
			list.offset = 0
			list.show(s, len(found), func(i int) fyne.CanvasObject {
				t := found[i]
				return kit.ListTile(nil, view.TakeTitle(t),
					cmp.Or(t.Learner, profile.Name)+" · "+t.Created.Format("2 January, 15:04"), kit.Chevron(),
					func() { d.open(s, t.ID) })
			})
		}
		search.OnChanged("")
		return kit.Column(14, search, list.list)
	})
	return screen.Page{Title: fmt.Sprint("Choose a take for side ", d.index+1), Bare: true, Body: body}
}

// open puts a take on this side, and closes the list that it was chosen from.
func (d *side) open(list *screen.Screen, id string) {
	screen.Try(list, "The take could not be opened", func(context.Context) (*recorder.LoadedTake, error) {
		return list.App.LoadTake(id)
	}, func(take *recorder.LoadedTake) {
		list.Close()
		d.active = d.index
		d.arrive(take)
	})
}
