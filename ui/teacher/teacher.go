// Package teacher is the teacher's screens: a class's results, homework, rating by ear, and presenting.
package teacher

import (
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// Sections holds the first screen of each of the teacher's sections.
var Sections = map[screen.Section]screen.Builder{
	screen.Classes:   classesScreen,
	screen.Homework:  homeworkScreen,
	screen.RateByEar: rateScreen,
	screen.Present:   presentScreen,
}

func classDetail(c history.Class) string {
	return fmt.Sprintf("%s · %s · %s", kit.Plural(c.Learners, "learner"), kit.Plural(c.Takes, "recording"),
		c.Created.Format("2 January 2006"))
}

// pageRows is enough for a usual class on one page, and few enough to lay out at once.
const pageRows = 40

// pages shows a long list a page at a time.
type pages struct {
	list   *fyne.Container
	offset int
}

func newPages(gap float32) *pages { return &pages{list: kit.Column(gap)} }

// show lists n rows, staying on the present page if it is still there.
func (p *pages) show(s *screen.Screen, n int, row func(i int) fyne.CanvasObject) *fyne.Container {
	p.offset = min(p.offset, max(n-1, 0)/pageRows*pageRows)
	end := min(n, p.offset+pageRows)
	var rows []fyne.CanvasObject
	for i := p.offset; i < end; i++ {
		rows = append(rows, row(i))
	}
	turn := func(label string, offset int) fyne.CanvasObject {
		button := kit.NewButton(label, kit.NoIcon, kit.Secondary, func() {
			p.offset = offset
			kit.Reveal(s.Window.Content(), p.show(s, n, row))
		})
		button.SetEnabled(offset >= 0 && offset < n)
		return button
	}
	if n > pageRows {
		place := kit.NewText(fmt.Sprintf("%d to %d of %d", p.offset+1, end, n), kit.Note)
		rows = append(rows, kit.Pad(0, 6,
			kit.Centre(turn("Previous", p.offset-pageRows), place, turn("Next", p.offset+pageRows))))
	}
	kit.Replace(p.list, rows...)
	return p.list
}
