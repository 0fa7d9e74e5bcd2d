package ui

import (
	"context"

	"fyne.io/fyne/v2"

	"clearsay/practice/archive"
	"clearsay/practice/export"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
)

// lessonScreen is the exercise of a saved lesson, whose takes can be handed in.
func lessonScreen(sh *Shell, l lesson.Lesson) *kit.Screen {
	e := newExercise(sh, l)
	e.subtitle = "Your lesson"
	e.actions = []fyne.CanvasObject{kit.NewButton("Hand in", kit.IconExport, kit.Secondary, func() { handIn(sh, l) })}
	return e.screen()
}

func handIn(sh *Shell, l lesson.Lesson) {
	profile := sh.Profile
	sh.SaveFile(export.FileName(profile.Name+" - "+l.Title)+archive.HandInExt, func(path string) {
		kit.Try(sh.Services, "The lesson could not be handed in", func(ctx context.Context) (any, error) {
			return nil, archive.HandIn(ctx, sh.Store, path, profile.ID, l.ID)
		}, func(any) { sh.Toast("Saved. Give this file to your teacher: it holds only your takes of this lesson.") })
	})
}

// openLessonFile adds a text file, or a lesson that a teacher handed out, to the library and starts it.
func openLessonFile(sh *Shell, path string) {
	kit.Try(sh.Services, "The lesson could not be opened", func(context.Context) (l lesson.Lesson, err error) {
		lex, err := sh.Lexicon()
		if err == nil {
			l, err = lesson.ReadFile(lex, path)
		}
		if err != nil {
			return l, err
		}
		return sh.Store.SaveLesson(l)
	}, func(l lesson.Lesson) { sh.Push(lessonScreen(sh, l)) })
}

func openLessonButton(sh *Shell) fyne.CanvasObject {
	return kit.NewButton("Open a lesson", kit.IconFile, kit.Secondary, func() {
		sh.OpenFile(func(path string) { openLessonFile(sh, path) }, ".txt", lesson.Ext)
	})
}
