package teacher

import (
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/practice/classroom"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

const (
	cellWidth = 80
	rowHeight = 42
	rowMargin = 14
)

// columns are the table's headings, in the order of classroom.Order.
var columns = []string{"Learner", "Band", "Score", "Sounds", "Fluency", "Rhythm", "Scored", "Said"}

// sortBy orders the table by a column: names from A and figures from the highest, and the other way when asked again.
func (c *class) sortBy(order classroom.Order) {
	if order == c.order {
		c.descending = !c.descending
	} else {
		c.order, c.descending = order, order != classroom.ByName
	}
	c.Sort(c.order, c.descending)
	c.rows.offset = 0
	c.showRows()
}

func (c *class) showRows() *fyne.Container {
	return c.rows.show(c.s, len(c.Learners), func(i int) fyne.CanvasObject {
		l, summary := c.Learners[i], c.Class
		return kit.NewTile(l.Name, kit.NewDrawing(0, rowHeight, func(p *kit.Pen) { drawRow(p, l) }), func() {
			c.s.Push(func(s *screen.Screen) screen.Page { return learnerScreen(s, summary, l) })
		})
	})
}

func (c *class) table() fyne.CanvasObject {
	header := kit.Row(0)
	for i, name := range columns {
		order := classroom.Order(i)
		heading := kit.NewTile(name, kit.NewDrawing(0, 34, func(p *kit.Pen) { c.drawHeading(p, order) }), func() {
			c.sortBy(order)
			header.Refresh()
		})
		heading.Fill = kit.Paper
		if order == classroom.ByName {
			header.Add(kit.Grow(heading))
		} else {
			header.Add(kit.Narrow(cellWidth, heading))
		}
	}
	return kit.Column(2, header, c.showRows())
}

func (c *class) drawHeading(p *kit.Pen, order classroom.Order) {
	style, x := kit.Strong.At(13).In(kit.Muted), float32(rowMargin)
	if order == c.order {
		style = style.In(kit.Accent)
	}
	if order != classroom.ByName {
		x = (p.W - style.Measure(columns[order]).Width) / 2
	}
	x += p.Text(columns[order], x, p.H/2, style)
	if order == c.order {
		arrow := kit.IconCaret
		if c.descending {
			arrow = kit.IconDown
		}
		p.Icon(arrow, x+9, p.H/2, 14, kit.Accent)
	}
}

// drawRow draws a row as one widget, which keeps a page of them quick to lay out.
func drawRow(p *kit.Pen, l classroom.Learner) {
	left, y := p.W-cellWidth*float32(len(columns)-1), p.H/2
	middle := func(order classroom.Order) float32 { return left + (float32(order)-0.5)*cellWidth }
	p.Text(kit.Strong.Shorten(l.Name, left-rowMargin), rowMargin, y, kit.Strong)

	scored, tone := fmt.Sprint(l.Scored), kit.Ink
	if l.Scored < len(l.Counted) {
		scored, tone = fmt.Sprintf("%d of %d", l.Scored, len(l.Counted)), kit.Bad
	}
	p.Centred(scored, middle(classroom.ByRecordings), y, kit.Body.In(tone))
	band := l.Level.Band()
	if band != "" {
		p.Fill(middle(classroom.ByBand)-22, y-13, 44, 26, 9, kit.AccentSoft)
		p.Centred(band, middle(classroom.ByBand), y, kit.Strong.In(kit.Accent))
	}
	if l.Scored == 0 {
		x := middle(classroom.ByScore) - 22
		p.Text(kit.Note.Shorten(whyNoScores(l), 4*cellWidth-24), x, y, kit.Note)
		return
	}
	if band == "" {
		p.Centred("No band", middle(classroom.ByBand), y, kit.Caption)
	}
	if l.Words > 0 {
		p.Centred(fmt.Sprintf("%d%%", int(l.Completeness)), middle(classroom.BySaid), y, kit.Body)
	}
	p.Centred(fmt.Sprintf("%.0f", l.Score), middle(classroom.ByScore), y, kit.Strong)
	for i, score := range []float64{l.Accuracy, l.Fluency, l.Prosody} {
		x := middle(classroom.ByAccuracy + classroom.Order(i))
		p.Centred(fmt.Sprintf("%.0f", score), x, y-4, kit.Body)
		p.Fill(x-22, y+9, 44, 4, 2, kit.Line)
		p.Fill(x-22, y+9, max(4, 44*float32(score)/100), 4, 2, view.ScoreTone(score))
	}
}

// whyNoScores says in a few words why none of a learner's takes counts.
func whyNoScores(l classroom.Learner) string {
	switch {
	case l.Held > 0:
		return "Waiting for you to accept"
	case l.Older > 0:
		return "Scored only by an earlier scorer"
	}
	return messages.Refusal(l.Counted[0].Status, l.Counted[0].Reason)
}
