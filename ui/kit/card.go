package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const cardRadius = 16

// Card stacks objects on a raised surface.
func Card(objects ...fyne.CanvasObject) *fyne.Container {
	surface := NewDrawing(0, 0, func(p *Pen) {
		p.Fill(0, 0, p.W, p.H, cardRadius, Line)
		p.Fill(1, 1, p.W-2, p.H-2, cardRadius-1, Surface)
	})
	return Pad(0, 0, surface, Pad(22, 18, Column(12, objects...)))
}

// Panel puts an object on a flat background.
func Panel(tone Tone, radius float32, object fyne.CanvasObject) *fyne.Container {
	return Pad(0, 0, NewDrawing(0, 0, func(p *Pen) { p.Fill(0, 0, p.W, p.H, radius, tone) }), object)
}

// Notice is a message that stands out, with what can be done about it.
func Notice(icon Icon, tone Tone, title, message string, actions ...fyne.CanvasObject) *fyne.Container {
	words := Column(2, NewText(title, Strong.In(tone)))
	if message != "" {
		words.Add(NewText(message, Body.At(14)))
	}
	return Panel(Soft(tone), cardRadius, Pad(16, 12, Row(12, Emblem(icon, 40, tone), Grow(words), Row(8, actions...))))
}

// Empty is what a screen shows before it has anything to list.
func Empty(icon Icon, title, message string, actions ...fyne.CanvasObject) *fyne.Container {
	return Card(Gap(16), Emblem(icon, 64, Accent), NewText(title, Heading.Centred()),
		Narrow(460, NewText(message, Note.Centred())), Centre(actions...), Gap(16))
}

// Tag is a word or two on a soft background.
func Tag(text string, tone Tone) *fyne.Container {
	return Panel(Soft(tone), 8, Pad(9, 3, NewText(text, Strong.At(12).In(tone).Centred()).Lines(1)))
}

// Bar returns a gauge that is filled to the share, from 0 to 1, that a function gives. Refresh it when that changes.
func Bar(tone Tone, share func() float64) *Drawing {
	return NewDrawing(40, 8, func(p *Pen) {
		p.Fill(0, p.H/2-4, p.W, 8, 4, Line)
		if filled := float32(min(share(), 1)); filled > 0 {
			p.Fill(0, p.H/2-4, max(8, p.W*filled), 8, 4, tone)
		}
	})
}

// Tile is a card that can be pressed.
type Tile struct {
	Control
	// Fill is the background.
	Fill Tone
	// Chosen draws a heavy edge.
	Chosen bool

	label string
	body  *fyne.Container
}

// NewTile returns a tile that shows an object. The label names it to tests.
func NewTile(label string, object fyne.CanvasObject, onTap func()) *Tile {
	t := &Tile{label: label, Fill: Surface}
	t.body = Pad(0, 0, NewDrawing(0, 0, t.draw), object)
	t.Extend(t, onTap)
	return t
}

// ListTile returns a tile with a title over a line of detail, between two objects that may be nil.
func ListTile(before fyne.CanvasObject, title, detail string, after fyne.CanvasObject, onTap func()) *Tile {
	words := Column(0, NewText(title, Strong).Lines(1))
	if detail != "" {
		words.Add(NewText(detail, Note.At(13)).Lines(2))
	}
	return NewTile(title, Pad(16, 12, Row(14, before, Grow(words), after)), onTap)
}

// Chevron returns the sign that a tile leads on to another screen.
func Chevron() fyne.CanvasObject {
	return NewDrawing(18, 18, func(p *Pen) { p.Icon(IconNext, p.W/2, p.H/2, 18, Muted) })
}

// Label returns the tile's name.
func (t *Tile) Label() string { return t.label }

func (t *Tile) content() fyne.CanvasObject { return t.body }

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.body) }

func (t *Tile) draw(p *Pen) {
	const radius = 14
	edge, width := t.Fill, float32(1)
	switch {
	case t.focused:
		edge, width = Ink, 2
	case t.Chosen:
		edge, width = Accent, 2.5
	case t.hovered:
		edge = Accent
	case t.Fill == Surface:
		edge = Line
	}
	p.Fill(0, 0, p.W, p.H, radius, edge)
	p.Fill(width, width, p.W-2*width, p.H-2*width, radius-width, t.Fill)
	if t.hovered {
		p.Fill(0, 0, p.W, p.H, radius, theme.ColorNameHover)
	}
}
