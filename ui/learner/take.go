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
	if take.Profile == s.App.Profile().ID {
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

func deleteTake(s *screen.Screen, id string, done func()) {
	s.Confirm("Delete this take?", "Its recording and its result are deleted for good, and it leaves your progress.",
		"Delete for good", func() {
			s.Save("The take could not be deleted", func() error { return s.App.DeleteTake(id) }, done)
		})
}
