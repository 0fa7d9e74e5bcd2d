package learner

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/engine/prompt"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

func ownTextButton(s *screen.Screen) fyne.CanvasObject {
	return kit.NewButton("Your own text", kit.IconPencil, kit.Secondary, func() { s.Push(ownTextScreen) })
}

// ownTextScreen is for typing or pasting a text to practise. Anything longer than a sentence is kept as a lesson.
func ownTextScreen(s *screen.Screen) screen.Page {
	field := kit.NewField("Type or paste a word, a sentence or a whole text.", "", 9)
	whole, problem := false, kit.Column(0)
	start := kit.NewButton("Practise this", kit.IconNext, kit.Primary, nil)
	start.OnTap = func() {
		text, whole := field.Text, whole
		start.Disable()
		screen.Change(s, func(context.Context) (lesson.Lesson, error) {
			return lessonFromText(s, text, whole)
		}, func(l lesson.Lesson, err error) {
			start.Enable()
			switch {
			case err != nil:
				const title = "This text cannot be practised"
				kit.Replace(problem, kit.Notice(kit.IconAlert, kit.Bad, title, screen.Explain(err)))
			case l.ID != "":
				s.Replace(screen.With(lessonScreen, l))
			default:
				s.Replace(screen.With(promptsScreen, l))
			}
		})
	}
	choice := kit.Choice([]string{"A sentence at a time", "All in one take"}, 0, func(i int) { whole = i == 1 })
	return screen.Page{
		Title: "Your own text", Subtitle: "Anything longer than a sentence is kept under My lessons in the library.",
		Body: kit.Column(14, kit.Card(field, problem, kit.Row(8, kit.Grow(choice), start)),
			kit.NewText("To say how a name sounds, put its sounds after it in braces: Siobhan{ʃɪˈvɔn}", kit.Note)),
		Focus: field, Unsaved: func() bool { return strings.TrimSpace(field.Text) != "" },
	}
}

// lessonFromText makes a lesson of a text, and saves it unless it is a single sentence.
func lessonFromText(s *screen.Screen, text string, whole bool) (l lesson.Lesson, err error) {
	if whole {
		// The text keeps its lines, which say what is a speaker's label or a broken word, as on the command line.
		l.Items, err = []lesson.Item{{Text: strings.TrimSpace(text), Passage: true}}, s.App.CheckPrompt(text)
	} else {
		l, err = s.App.MakeLesson("Your own text", text)
	}
	if err != nil || len(l.Items) == 1 && !whole {
		return l, err
	}
	words := prompt.Split(l.Items[0].Text)
	l.Title = fmt.Sprintf("%.60s", view.PlainText(strings.Join(words[:min(len(words), 6)], " ")))
	return s.App.SaveOwnLesson(l)
}
