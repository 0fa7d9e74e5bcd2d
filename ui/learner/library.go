package learner

import (
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/engine/band"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// shelf is a titled grid of tiles. It is nil if there are none.
func shelf(title string, columns int, tiles []fyne.CanvasObject) fyne.CanvasObject {
	if len(tiles) == 0 {
		return nil
	}
	return kit.Column(8, kit.Pad(2, 0, kit.NewText(title, kit.Heading.At(16))), kit.Grid(columns, 10, tiles...))
}

func libraryScreen(s *screen.Screen) screen.Page {
	var levels []string
	for level := band.A1; level <= band.C2; level++ {
		levels = append(levels, level.String())
	}
	graded, lessons := kit.Column(0, gradedShelves(s)), kit.Column(0)
	choice := kit.Choice(levels, slices.Index(levels, s.App.Level()), func(i int) {
		s.App.SetLevel(levels[i])
		kit.Replace(graded, gradedShelves(s))
	})
	var load func()
	load = func() {
		screen.Load(s, lessons, s.App.Lessons,
			func(all []lesson.Lesson) fyne.CanvasObject { return lessonShelf(s, all, load) })
	}
	load()
	return screen.Page{
		Title: "Library", Actions: []fyne.CanvasObject{ownTextButton(s), openLessonButton(s)}, OnReturn: load,
		Body: kit.Column(20, lessons, kit.Row(12, kit.NewText("Level", kit.Heading.At(16)), kit.Grow(choice)), graded),
	}
}

func gradedShelves(s *screen.Screen) fyne.CanvasObject {
	var topics []lesson.Lesson
	for _, p := range atLevel(assets.Sentences(), s.App.Level()) {
		if len(topics) == 0 || topics[len(topics)-1].Title != p.Title {
			topics = append(topics, lesson.Lesson{Title: p.Title})
		}
		topic := &topics[len(topics)-1]
		topic.Items = append(topic.Items, lesson.Item{Text: p.Text})
	}
	var sentences, passages, questions []fyne.CanvasObject
	tile := func(icon kit.Icon, l lesson.Lesson, detail string) fyne.CanvasObject {
		return kit.ListTile(kit.Emblem(icon, 40, kit.Accent), l.Title, detail, nil, func() {
			s.Push(screen.With(promptsScreen, l))
		})
	}
	for _, topic := range topics {
		sentences = append(sentences, tile(kit.IconList, topic, kit.Plural(len(topic.Items), "sentence")))
	}
	for _, p := range atLevel(assets.Passages(), s.App.Level()) {
		passage := lesson.Lesson{Title: p.Title, Items: []lesson.Item{{Text: p.Text, Passage: true}}}
		passages = append(passages, tile(kit.IconBook, passage, kit.Plural(len(view.PlainWords(p.Text)), "word")))
	}
	for _, p := range atLevel(assets.Questions(), s.App.Level()) {
		questions = append(questions, kit.NewTile(p.Text,
			kit.Pad(16, 12, kit.Row(14, kit.Emblem(kit.IconChat, 40, kit.Accent),
				kit.Grow(kit.NewText(p.Text, kit.Body.At(14))))), func() {
				s.Push(screen.With(questionScreen, p.Text))
			}))
	}
	return kit.Column(20, shelf("Sentences", 2, sentences), shelf("Passages", 2, passages),
		shelf("Questions", 2, questions))
}

func lessonShelf(s *screen.Screen, lessons []lesson.Lesson, changed func()) fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	for _, l := range lessons {
		remove := kit.NewIconButton("Delete "+l.Title, kit.IconBin, func() {
			s.Confirm("Delete this lesson?", "“"+l.Title+
				"” leaves this computer’s library. Its takes stay in the history.", "Delete", func() {
				s.Save("The lesson could not be deleted", func() error { return s.App.DeleteLesson(l.ID) }, changed)
			})
		})
		tiles = append(tiles, kit.ListTile(kit.Emblem(kit.IconFile, 40, kit.Accent), l.Title,
			kit.Plural(len(l.Items), "prompt"), remove,
			func() { s.Push(screen.With(lessonScreen, l)) }))
	}
	return shelf("My lessons", 2, tiles)
}
