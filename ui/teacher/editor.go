package teacher

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

const lessonHelp = "Each sentence becomes one thing to read aloud. " +
	"Start a line with “Talk:” for a question to answer freely, or with “Passage:” to have it read in one take."

// editor writes a new lesson, or changes one.
type editor struct {
	// s is the editor's own screen, and from is the one that opened it.
	s, from     *screen.Screen
	old         lesson.Lesson
	title, text *kit.Field
	save        *kit.Button
	problem     *fyne.Container
}

func editLesson(from *screen.Screen, l lesson.Lesson) {
	e := &editor{from: from, old: l, problem: kit.Column(0)}
	from.Push(e.page)
}

func (e *editor) page(s *screen.Screen) screen.Page {
	e.s = s
	e.title = kit.NewField("Title, such as Week 3: the th sounds", e.old.Title, 1)
	e.title.OnSubmitted = func(string) { s.Window.Canvas().Focus(e.text) }
	e.text = kit.NewField("Type or paste the lesson here.", e.old.Text(), 12)
	e.save = kit.NewButton("Save the lesson", kit.IconTick, kit.Primary, e.keep)
	add := kit.NewButton("Add a text file", kit.IconFile, kit.Secondary, func() {
		s.OpenFile(e.read, ".txt", lesson.Ext)
	})
	help := kit.NewText(lessonHelp, kit.Note.At(13))
	title := "New lesson"
	if e.old.ID != "" {
		title = "Edit the lesson"
	}
	return screen.Page{
		Title: title, Focus: e.title, Unsaved: e.changed,
		Body: kit.Column(12, kit.Card(e.title, e.text, help, e.problem, kit.Row(6, add, kit.Spacer(), e.save))),
		OnDrop: func(paths []string) bool {
			e.read(paths[0])
			return true
		},
	}
}

func (e *editor) changed() bool { return e.title.Text != e.old.Title || e.text.Text != e.old.Text() }

func (e *editor) fail(title string, err error) {
	kit.Replace(e.problem, kit.Notice(kit.IconAlert, kit.Bad, title, screen.Explain(err)))
}

func (e *editor) read(path string) {
	screen.Go(e.s, func(context.Context) (lesson.Lesson, error) {
		return e.s.App.ReadLesson(path)
	}, func(l lesson.Lesson, err error) {
		if err != nil {
			e.fail("The file could not be added", err)
			return
		}
		kit.Replace(e.problem)
		e.text.SetText(strings.TrimSpace(e.text.Text + "\n\n" + l.Text()))
		if e.title.Text == "" {
			e.title.SetText(l.Title)
		}
	})
}

func (e *editor) keep() {
	s, title, text := e.s, e.title.Text, e.text.Text
	e.save.Disable()
	screen.Change(s, func(context.Context) (lesson.Lesson, error) {
		l, err := s.App.MakeLesson(title, text)
		if err != nil {
			return l, err
		}
		l.ID, l.Owner = e.old.ID, e.old.Owner
		return s.App.SaveLesson(l)
	}, func(l lesson.Lesson, err error) {
		e.save.Enable()
		switch {
		case err != nil:
			e.fail("The lesson could not be saved", err)
		case e.old.ID == "":
			s.Replace(screen.With(assignmentScreen, l))
		default:
			e.from.Replace(screen.With(assignmentScreen, l))
			s.Close()
		}
	})
}
