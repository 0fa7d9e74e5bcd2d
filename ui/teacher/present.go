package teacher

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// presentScreen asks what the room will read, before the stage takes the whole screen.
func presentScreen(s *screen.Screen) screen.Page {
	field, problem := kit.NewField("Type or paste what they will read, or leave it empty for free speech.", "",
		4), kit.Column(0)
	start := func() {
		text := field.Text
		screen.Go(s, func(context.Context) (lesson.Lesson, error) {
			if strings.TrimSpace(text) == "" {
				return lesson.Lesson{Items: []lesson.Item{{Free: true}}}, nil
			}
			return s.App.MakeLesson("", text)
		}, func(l lesson.Lesson, err error) {
			if err != nil {
				kit.Replace(problem, kit.Notice(kit.IconAlert, kit.Bad, "This text cannot be read aloud",
					screen.Explain(err)))
				return
			}
			kit.Replace(problem)
			present(s, l.Items)
		})
	}
	field.OnSubmitted = func(string) { start() }
	lessons := screen.Load(s, kit.Column(0), s.App.Lessons, func(all []lesson.Lesson) fyne.CanvasObject {
		if len(all) == 0 {
			return nil
		}
		return kit.Column(14, kit.Pad(4, 0, kit.NewText("Or present a lesson", kit.Heading)),
			newPages(8).show(s, len(all), func(i int) fyne.CanvasObject {
				return kit.ListTile(kit.Emblem(kit.IconFile, 44, kit.Accent), all[i].Title,
					kit.Plural(len(all[i].Items), "item"), kit.Chevron(),
					func() { present(s, all[i].Items) })
			}))
	})
	note := kit.NewText("Space records, 1 and 2 choose a side, and Escape leaves. "+
		"The takes are kept under Classes, not in anyone's progress.", kit.Note.At(13))
	return screen.Page{
		Title: "Present", Subtitle: "Two takes side by side, large enough for the back of the room.",
		Body: kit.Column(14, kit.Card(field, problem,
			kit.Row(14, kit.Grow(note), kit.NewButton("Start presenting", kit.IconBoard, kit.Primary, start))),
			lessons),
	}
}

// present opens the stage. Its takes go to a class of the day's, as the speakers are not the learner at the computer.
func present(s *screen.Screen, items []lesson.Item) {
	day := time.Now().Format("2 January 2006")
	class := history.Class{ID: history.DeriveID("presentation", day), Title: "In class, " + day}
	screen.TryChange(s, "The presentation could not be started", func(context.Context) (history.Class, error) {
		return s.App.AddClass(class)
	}, func(class history.Class) { openStage(s, class.ID, items) })
}
