package teacher

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// The class's screen starts with a few errors and flagged takes, so that the table is in sight.
const fewErrors, manyErrors, fewFlags = 3, 10, 3

// class is the screen of one class: its common errors and its table.
type class struct {
	s *screen.Screen
	classroom.Summary
	order      classroom.Order
	descending bool
	allErrors  bool
	body       *fyne.Container
	rows       *pages
	export     *kit.Button
}

func classScreen(s *screen.Screen, of history.Class) screen.Page {
	c := &class{s: s, Summary: classroom.Summary{Class: of}, body: kit.Column(0), rows: newPages(4)}
	c.export = kit.NewButton("Export", kit.IconExport, kit.Primary, func() { chooseExport(s, c.snapshot()) })
	c.export.Disable()
	c.reload()
	return screen.Page{
		Title: c.Title, Subtitle: classDetail(of), Body: c.body, OnReturn: c.reload, OnDrop: takeDrop(s),
		Actions: []fyne.CanvasObject{
			kit.NewIconButton("Rename", kit.IconPencil, c.rename), kit.NewIconButton("Delete", kit.IconBin, c.delete),
			c.export,
		},
	}
}

// snapshot returns the summary for work in the background, which sorting the table must not disturb.
func (c *class) snapshot() classroom.Summary {
	summary := c.Summary
	summary.Learners = slices.Clone(summary.Learners)
	return summary
}

func (c *class) reload() {
	id := c.ID
	screen.Load(c.s, c.body, func() (classroom.Summary, error) {
		return c.s.App.Summarise(id)
	}, func(summary classroom.Summary) fyne.CanvasObject {
		c.Summary = summary
		c.export.SetEnabled(len(c.Learners) > 0)
		c.Sort(c.order, c.descending)
		return c.view()
	})
}

func (c *class) view() fyne.CanvasObject {
	shown, more := fewErrors, kit.NewButton("Show more", kit.IconDown, kit.Quiet, nil)
	if c.allErrors {
		shown = manyErrors
		more.Set("Show fewer", kit.IconCaret, kit.Quiet)
	}
	more.OnTap = func() { c.allErrors = !c.allErrors; kit.Replace(c.body, c.view()) }
	if len(c.Errors) <= fewErrors {
		more.Hide()
	}
	older := 0
	for _, l := range c.Learners {
		older += l.Older
	}
	return kit.Column(10,
		flagsCard(c.s, takesWhere(history.Take.Held, c.Learners...), fewFlags, c.reload),
		errorsCard(c.s, "Most common errors", more, c.Errors[:min(shown, len(c.Errors))], len(c.Learners)),
		c.table(), view.ScaleNote(c.Scale, older))
}

// errorsCard lists errors, each with how many of the learners make it or, for one learner, how often. It is nil for
// none.
func errorsCard(
	s *screen.Screen, title string, action fyne.CanvasObject, errs []classroom.Error, learners int,
) fyne.CanvasObject {
	if len(errs) == 0 {
		return nil
	}
	card := kit.Column(8, kit.Row(8, kit.Grow(kit.NewText(title, kit.Heading)), action))
	for _, e := range errs {
		count := kit.Column(0, kit.NewText(kit.Plural(e.Times, "time"), kit.Note.At(13)))
		if learners > 1 {
			count = kit.Column(2, kit.NewText(fmt.Sprintf("%d of %d learners", e.Learners, learners), kit.Note.At(13)),
				kit.Bar(kit.Fair, func() float64 { return float64(e.Learners) / float64(learners) }))
		}
		symbol := kit.Narrow(44, kit.Panel(kit.FairSoft, 12,
			kit.Pad(0, 6, kit.NewText(e.IPA, kit.Heading.In(kit.Fair).Centred()))))
		card.Add(kit.Row(12, symbol, kit.Grow(kit.Column(0,
			kit.NewText(messages.Mistake(e.Confusion).Title(), kit.Strong).Lines(1),
			kit.NewText(messages.Examples(e.Words), kit.Note.At(13)).Lines(1))),
			kit.Narrow(124, count), kit.NewButton("How to say it", kit.NoIcon, kit.Quiet, func() {
				s.Open(screen.ToSound{Sound: e.Sound})
			})))
	}
	return kit.Card(card)
}

func (c *class) rename() {
	s, id := c.s, c.ID
	s.Ask(screen.Question{Title: "Rename this class", Text: c.Title, Action: "Rename"},
		func(text string, finish func(error)) {
			title, err := history.CleanName(text)
			finish(err)
			if err == nil {
				s.Save("The class could not be renamed", func() error { return s.App.RenameClass(id, title) }, func() {
					c.Title = title
					s.Replace(screen.With(classScreen, c.Class))
				})
			}
		})
}

func (c *class) delete() {
	s, id := c.s, c.ID
	s.Confirm("Delete this class?",
		"Clearsay's copies of its recordings, their results and their ratings by ear are deleted for good. "+
			"The files that they came from are not touched.", "Delete for good", func() {
			s.Save("The class could not be deleted", func() error { return s.App.DeleteClass(id) }, s.Close)
		})
}
