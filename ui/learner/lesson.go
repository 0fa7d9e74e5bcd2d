package learner

import (
	"context"

	"fyne.io/fyne/v2"

	"clearsay/practice/archive"
	"clearsay/practice/export"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// lessonScreen is for practising a saved lesson, whose takes can be handed in.
func lessonScreen(s *screen.Screen, l lesson.Lesson) screen.Page {
	e := newPrompter(s, l)
	e.subtitle = "Your lesson"
	e.actions = []fyne.CanvasObject{kit.NewButton("Hand in", kit.IconExport, kit.Secondary, func() { handIn(s, l) })}
	return e.page()
}

func handIn(s *screen.Screen, l lesson.Lesson) {
	profile := s.App.Profile()
	s.SaveFile(export.FileName(profile.Name+" - "+l.Title)+archive.HandInExt, func(path string) {
		screen.TryChange(s, "The lesson could not be handed in", func(ctx context.Context) (any, error) {
			return nil, s.App.HandIn(ctx, path, profile.ID, l.ID)
		}, func(any) { s.Toast("Saved. Give this file to your teacher: it holds only your takes of this lesson.") })
	})
}

// OpenLesson adds a text file, or a lesson that a teacher handed out, to the library and starts it.
func OpenLesson(s *screen.Screen, path string) {
	screen.TryChange(s, "The lesson could not be opened", func(context.Context) (lesson.Lesson, error) {
		l, err := s.App.ReadLesson(path)
		if err != nil {
			return l, err
		}
		return s.App.SaveOwnLesson(l)
	}, func(l lesson.Lesson) { s.Push(screen.With(lessonScreen, l)) })
}

func openLessonButton(s *screen.Screen) fyne.CanvasObject {
	return kit.NewButton("Open a lesson", kit.IconFile, kit.Secondary, func() {
		s.OpenFile(func(path string) { OpenLesson(s, path) }, ".txt", lesson.Ext)
	})
}
