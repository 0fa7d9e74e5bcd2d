package learner

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"clearsay/app/recorder"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// openTake shows a take from the history.
func openTake(s *screen.Screen, id string) {
	screen.Try(s, "The take could not be opened", func(context.Context) (*recorder.LoadedTake, error) {
		return s.App.LoadTake(id)
	}, func(take *recorder.LoadedTake) { s.Push(screen.With(takeScreen, take)) })
}

func takeScreen(s *screen.Screen, loaded *recorder.LoadedTake) screen.Page {
	take, shown := loaded.Take, view.NewResult(s, loaded)
	remove := kit.NewButton("Delete", kit.IconBin, kit.Quiet, func() { deleteTake(s, take.ID, s.Close) })
	page := screen.Page{
		Title:    cmp.Or(take.Learner, take.Title, takeKind(take)),
		Subtitle: dayName(take.Created) + ", " + take.Created.Local().Format("15:04"),
		Actions:  []fyne.CanvasObject{remove}, Body: shown.View(), OnKey: shown.OnKey,
	}
	if loaded.Samples == nil {
		page.Subtitle += ". Its recording is no longer kept."
	}
	if take.Profile == s.App.Profile().ID && take.Kind != history.Recovered {
		page.Actions = append(page.Actions, kit.NewButton("Try it again", kit.IconMic, kit.Secondary, func() {
			s.Replace(screen.With(againScreen, take))
		}))
	}
	return page
}

// againScreen is for making a take of the same prompt or question as an earlier one.
func againScreen(s *screen.Screen, take history.Take) screen.Page {
	item := lesson.Item{Text: cmp.Or(take.Prompt, take.Title), Free: take.Prompt == ""}
	e := newPrompter(s, lesson.Lesson{ID: take.Lesson, Title: "Try it again", Items: []lesson.Item{item}})
	e.kind = take.Kind
	return e.page()
}

// deleteTake asks before it deletes a take, and says if teachers' ratings would go with it.
func deleteTake(s *screen.Screen, id string, done func()) {
	const failure = "The take could not be deleted"
	screen.Try(s, failure, func(context.Context) (int, error) { return s.App.RatingsLostWith(id) }, func(ratings int) {
		message := "Its recording and its result are deleted for good, and it leaves all progress and means."
		if ratings > 0 {
			message += " Teachers have rated it by ear, so " + kit.Plural(ratings, "rating") + " will be deleted too."
		}
		s.Confirm("Delete this take?", message, "Delete for good", func() {
			s.Save(failure, func() error { return s.App.DeleteTake(id) }, done)
		})
	})
}
