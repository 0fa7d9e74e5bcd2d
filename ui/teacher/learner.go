package teacher

import (
	"cmp"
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
	takes := newPages(8)
	content := func() fyne.CanvasObject {
		return kit.Column(14, learnerCard(l),
			errorsCard(s, "To work on", nil, l.Errors[:min(len(l.Errors), learnerErrors)], 1),
			takes.show(s, len(l.Takes), func(i int) fyne.CanvasObject {
				t, note := l.Takes[i], ""
				if !slices.ContainsFunc(l.Counted, func(c history.Take) bool { return c.ID == t.ID }) {
					note = "another try counts instead"
				}
				return takeTile(t, note, func() { s.Open(screen.ToTake{ID: t.ID}) })
			}))
	}
	body := kit.Column(0, content())
	return screen.Page{
		Title: l.Name, Subtitle: class.Title, Body: body,
		Actions: []fyne.CanvasObject{
			kit.NewButton("Save a report", kit.IconExport, kit.Primary, func() { saveReport(s, class, l) }),
		},
		// A take may have been deleted, or a mark dismissed.
		OnReturn: func() {
			screen.Load(s, body, func() (classroom.Summary, error) {
				return s.App.Summarise(class.ID)
			}, func(summary classroom.Summary) fyne.CanvasObject {
				l = summary.Learner(l.Name)
				if len(l.Takes) == 0 {
					return kit.Empty(kit.IconPerson, "No recordings",
						"All of this learner's recordings have been deleted.")
				}
				return content()
			})
		},
	}
}

func learnerCard(l classroom.Learner) fyne.CanvasObject {
	if l.Scored == 0 {
		return nil
	}
	title, note := messages.Score(l.Score), messages.NoMeanBand()
	var badge fyne.CanvasObject
	if l.Level.Band() != "" {
		words := messages.Band(band.Nearest(l.Level.Level), l.Level.Basis)
		title, note, badge = words.Name, words.Basis+" "+messages.Score(l.Score)+".", view.BandBadge(l.Level.Band(), 92)
	}
	return kit.Card(kit.Row(20, badge,
		kit.Grow(kit.Column(2, kit.NewText(title, kit.Heading.At(20)), kit.NewText(note, kit.Note.At(13)))),
		kit.Narrow(300, view.SubScores(result.Result{Accuracy: l.Accuracy, Fluency: l.Fluency, Prosody: l.Prosody}))))
}

func takeTile(t history.Take, note string, onTap func()) fyne.CanvasObject {
	emblem, outcome := kit.Emblem(kit.IconAlert, 44, kit.Fair), messages.Refusal(t.Status, "")
	if t.Status == result.Scored {
		emblem, outcome = kit.Emblem(kit.IconWave, 44, kit.Accent), messages.ShortScore(t.Score)
	}
	if t.Band != "" {
		emblem = view.BandBadge(t.Band, 44)
	}
	detail := outcome + " · " + kit.Clock(t.Seconds+0.5)
	for _, more := range []string{t.Title, note} {
		if more != "" {
			detail += fmt.Sprintf(" · %.100s", more)
		}
	}
	return kit.ListTile(emblem, takeTitle(t), detail, kit.Chevron(), onTap)
}

func takeTitle(t history.Take) string {
	return cmp.Or(view.PlainText(fmt.Sprintf("%.200s", t.Text)), t.Title, "Free speech")
}
