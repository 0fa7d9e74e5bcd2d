package export

import (
	"fmt"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"clearsay/assets/messages"
	"clearsay/engine/result"
)

// The page, in points. It is A4, with a foot deep enough to print on the shorter Letter too.
const (
	left, right = 54.0, 541.0
	top, bottom = 54.0, 756.0
	leading     = 1.45
)

var (
	ink, muted, rule = colour{28, 32, 42}, colour{96, 104, 118}, colour{220, 224, 230}
	accent, soft     = colour{74, 70, 220}, colour{235, 235, 253}
	amber, red       = colour{150, 90, 0}, colour{185, 35, 45}

	titleStyle   = style{22, true, ink}
	headingStyle = style{13, true, ink}
	strongStyle  = style{10.5, true, ink}
	readingStyle = style{12.5, false, ink}
	noteStyle    = style{9.5, false, muted}
)

// page writes down a document, and starts a new page when one is full.
type page struct {
	*fpdf.Fpdf
	types *typesetter
	// y is the top of the next line.
	y float64
}

func newPage(types *typesetter, footer string) (*page, error) {
	p := &page{Fpdf: fpdf.New("P", "pt", "A4", ""), types: types}
	if err := types.addFonts(p.Fpdf); err != nil {
		return nil, err
	}
	p.SetAutoPageBreak(false, 0)
	p.SetFooterFunc(func() {
		p.text(footer, left, bottom+22, 400, noteStyle)
		p.textRight(messages.ReportPage(p.PageNo()), bottom+22, noteStyle)
	})
	p.AddPage()
	p.y = top
	return p, nil
}

// need makes sure that there is room for a height.
func (p *page) need(height float64) {
	if p.y+height > bottom {
		p.AddPage()
		p.y = top
	}
}

// text draws one line on a baseline, smaller if it would be wider than room, and returns its width.
func (p *page) text(text string, x, y, room float64, s style) float64 {
	text = strings.Join(strings.Fields(fmt.Sprintf("%.160s", text)), " ")
	width := p.types.width(p.Fpdf, text, s)
	if width > room {
		s.size, width = s.size*room/width, room
	}
	p.types.draw(p.Fpdf, text, x, y, s)
	return width
}

func (p *page) textRight(text string, y float64, s style) {
	p.types.draw(p.Fpdf, text, right-p.types.width(p.Fpdf, text, s), y, s)
}

// line writes one line across the page.
func (p *page) line(text string, s style) {
	p.need(s.size * leading)
	p.text(text, left, p.y+s.size, right-left, s)
	p.y += s.size * leading
}

// heading starts a section, with room for its first lines.
func (p *page) heading(text string) {
	p.y += 18
	p.need(80)
	p.line(text, headingStyle)
	p.fill(left, p.y+1, right-left, 0.7, rule)
	p.y += 8
}

func (p *page) fill(x, y, w, h float64, c colour) {
	p.SetFillColor(c.r, c.g, c.b)
	p.Rect(x, y, w, h, "F")
}

// paragraph wraps text between x and the right margin.
func (p *page) paragraph(text string, x float64, s style) {
	var words []result.Word
	for word := range strings.FieldsSeq(text) {
		words = append(words, result.Word{Text: word, Verdict: result.Good})
	}
	p.marked(words, x, s)
}

// marked wraps words, and gives each verdict a shape of its own, so that the marks survive a black-and-white printer.
func (p *page) marked(words []result.Word, from float64, base style) {
	if len(words) == 0 {
		return
	}
	height, space, x := base.size*leading, base.size*0.3, from
	p.need(height)
	for _, w := range words {
		s, text := base, w.Text
		switch {
		case w.Verdict.Red():
			s.colour, s.bold = red, true
		case w.Verdict.Marked():
			s.colour = amber
		}
		if w.Verdict == result.Added {
			text = "+" + text
		}
		if x > from && x+p.types.width(p.Fpdf, text, s) > right {
			x, p.y = from, p.y+height
			p.need(height)
		}
		y := p.y + s.size
		width := p.text(text, x, y, right-from, s)
		p.underline(w.Verdict, x, y, width, s)
		x += width + space
	}
	p.y += height
}

func (p *page) underline(v result.Verdict, x, y, width float64, s style) {
	switch v {
	case result.Wrong:
		p.fill(x, y+3.2, width, 1.3, s.colour)
	case result.Skipped:
		p.fill(x, y-s.size*0.3, width, 1, s.colour)
	case result.Accented:
		for dot := 0.0; dot < width-1; dot += 3.2 {
			p.fill(x+dot, y+3.2, 1.4, 1.3, s.colour)
		}
	case result.Good, result.Added:
	}
}
