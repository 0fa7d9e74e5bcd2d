package teacher

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

const learnerErrors = 5

// learnerScreen shows one row of the class table in full.
func learnerScreen(s *screen.Screen, class history.Class, l classroom.Learner) screen.Page {
	body, takes := kit.Column(0), newPages(8)
	var reload func()
	content := func() fyne.CanvasObject {
		if len(l.Takes) == 0 {
			return kit.Empty(kit.IconPerson, "No recordings", "All of this learner's recordings have been deleted.")
		}
		flagged := takesWhere(history.Take.Flagged, l)
		return kit.Column(14, learnerCard(l), flagsCard(s, flagged, len(flagged), reload),
			errorsCard(s, "To work on", nil, l.Errors[:min(len(l.Errors), learnerErrors)], 1),
			takes.show(s, len(l.Takes), func(i int) fyne.CanvasObject { return takeTile(s, l, l.Takes[i]) }),
			view.ScaleNote(l.Scale, l.Older))
	}
	// A take may have been deleted or accepted, or a mark dismissed.
	reload = func() {
		screen.Load(s, body, func() (classroom.Summary, error) {
			return s.App.Summarise(class.ID)
		}, func(summary classroom.Summary) fyne.CanvasObject {
			l = summary.Learner(l.Name)
			return content()
		})
	}
	body.Add(content())
	report := kit.NewButton("Save a report", kit.IconExport, kit.Primary, func() { saveReport(s, class, l) })
	return screen.Page{
		Title: l.Name, Subtitle: class.Title, Body: body, Actions: []fyne.CanvasObject{report}, OnReturn: reload,
	}
}

func learnerCard(l classroom.Learner) fyne.CanvasObject {
	if l.Scored == 0 {
		return nil
	}
	title, note := messages.Score(l.Score), messages.NoMeanBand()
	var badge fyne.CanvasObject
	if name := l.Level.Band(); name != "" {
		words := messages.Band(band.Nearest(l.Level.Level), l.Level.Basis)
		title, note, badge = words.Name, words.Basis+" "+messages.Score(l.Score)+".", view.BandBadge(name, 92)
	}
	scores := result.Result{Accuracy: l.Accuracy, Fluency: l.Fluency, Prosody: l.Prosody, Completeness: l.Completeness}
	if l.Words > 0 {
		scores.Mode = result.Read
	}
	text := kit.Column(2, kit.NewText(title, kit.Heading.At(20)), kit.NewText(note, kit.Note.At(13)))
	return kit.Card(kit.Row(20, badge, kit.Grow(text), kit.Narrow(300, view.SubScores(scores))))
}

func takeTile(s *screen.Screen, l classroom.Learner, t history.Take) fyne.CanvasObject {
	detail := view.TakeOutcome(t) + " · " + kit.Clock(t.Seconds+0.5)
	if t.Title != "" {
		detail += fmt.Sprintf(" · %.100s", t.Title)
	}
	switch {
	case t.Held():
		detail += " · not counted until you accept it"
	case !slices.ContainsFunc(l.Counted, func(c history.Take) bool { return c.ID == t.ID }):
		detail += " · another try counts instead"
	}
	open := func() { s.Open(screen.ToTake{ID: t.ID}) }
	return kit.ListTile(view.TakeEmblem(t), view.TakeTitle(t), detail, kit.Chevron(), open)
}
