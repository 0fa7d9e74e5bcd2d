package teacher

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/practice/archive"
	"clearsay/practice/classroom"
	"clearsay/practice/export"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// assignment is a lesson with the class that its hand-ins make, which is empty until one is opened.
type assignment struct {
	lesson.Lesson
	class history.Class
}

func assignments(session *app.Session) ([]assignment, error) {
	lessons, err := session.Lessons()
	classes, classErr := session.Classes()
	byID := map[string]history.Class{}
	for _, c := range classes {
		byID[c.ID] = c
	}
	all := make([]assignment, len(lessons))
	for i, l := range lessons {
		all[i] = assignment{l, byID[classroom.HomeworkClass(l.ID)]}
	}
	return all, errors.Join(err, classErr)
}

func homeworkScreen(s *screen.Screen) screen.Page {
	body, list := kit.Column(0), newPages(8)
	buttons := func() []fyne.CanvasObject {
		return []fyne.CanvasObject{
			kit.NewButton("New lesson", kit.IconPlus, kit.Primary, func() { editLesson(s, lesson.Lesson{}) }),
			openHandInButton(s),
		}
	}
	load := func() {
		screen.Load(s, body, func() ([]assignment, error) {
			return assignments(s.App)
		}, func(all []assignment) fyne.CanvasObject {
			if len(all) == 0 {
				return kit.Empty(kit.IconFile, "No lessons yet",
					"Write a lesson and hand it out as a file. Each learner records it in "+
						"their own Clearsay and hands one file back.", buttons()...)
			}
			return kit.Column(14, kit.Row(6, buttons()...), list.show(s, len(all), func(i int) fyne.CanvasObject {
				a, detail := all[i], kit.Plural(len(all[i].Items), "item")
				if a.class.Learners > 0 {
					detail += fmt.Sprintf(" · handed in by %s", kit.Plural(a.class.Learners, "learner"))
				}
				return kit.ListTile(kit.Emblem(kit.IconFile, 44, kit.Accent), a.Title, detail, kit.Chevron(), func() {
					s.Push(screen.With(assignmentScreen, a.Lesson))
				})
			}))
		})
	}
	load()
	return screen.Page{
		Title: "Homework", Subtitle: "Lessons go out, and recordings come back, as files.", Body: body, OnReturn: load,
	}
}

func openHandInButton(s *screen.Screen) fyne.CanvasObject {
	return kit.NewButton("Open a hand-in", kit.IconImport, kit.Secondary, func() {
		s.OpenFile(opener(s), archive.HandInExt)
	})
}

// assignmentScreen shows a lesson, with the two things to do with it.
func assignmentScreen(s *screen.Screen, l lesson.Lesson) screen.Page {
	results := kit.Column(0)
	load := func() {
		screen.Load(s, results, func() (history.Class, error) {
			c, err := s.App.Class(classroom.HomeworkClass(l.ID))
			if errors.Is(err, history.ErrNotFound) {
				err = nil
			}
			return c, err
		}, func(c history.Class) fyne.CanvasObject {
			if c.Takes == 0 {
				return nil
			}
			return kit.ListTile(kit.Emblem(kit.IconPeople, 44, kit.Good), "See the results", classDetail(c),
				kit.Chevron(), func() { s.Push(screen.With(classScreen, c)) })
		})
	}
	load()
	step := func(title, text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return kit.Card(kit.Column(2, kit.NewText(title, kit.Heading), kit.NewText(text, kit.Note)),
			kit.Flow(6, buttons...))
	}
	steps := kit.Grid(2, 14,
		step("1. Hand it out", "Send the file in any way you like. Learners drop it on their Clearsay window.",
			kit.NewButton("Save the lesson file", kit.IconExport, kit.Primary, func() {
				exportFile(s, export.FileName(l.Title)+lesson.Ext, func(path string) error {
					return lesson.WriteFile(path, l)
				})
			})),
		step("2. Collect it", "Each learner chooses “Hand in” and sends you one file. Drop them all here.",
			openHandInButton(s),
			kit.NewButton("A folder", kit.IconFolder, kit.Secondary, func() { s.OpenFolder(opener(s)) })))
	items := newPages(10).show(s, len(l.Items), func(i int) fyne.CanvasObject {
		tag := kit.Tag("Read", kit.Accent)
		if l.Items[i].Free {
			tag = kit.Tag("Talk", kit.Good)
		}
		return kit.Row(12, kit.Narrow(56, tag),
			kit.Grow(kit.NewText(view.PlainText(fmt.Sprintf("%.400s", l.Items[i].Text)), kit.Body).Lines(2)))
	})
	return screen.Page{
		Title: l.Title, Subtitle: kit.Plural(len(l.Items), "item"),
		Body: kit.Column(14, steps, results, kit.Card(items)), OnReturn: load,
		Actions: []fyne.CanvasObject{
			kit.NewButton("Edit", kit.IconPencil, kit.Quiet, func() { editLesson(s, l) }),
			kit.NewButton("Delete", kit.IconBin, kit.Quiet, func() {
				s.Confirm("Delete this lesson?", "What has been handed in stays under Classes.", "Delete", func() {
					s.Save("The lesson could not be deleted", func() error { return s.App.DeleteLesson(l.ID) }, s.Close)
				})
			}),
		},
	}
}
