package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Look is how much a button stands out.
type Look uint8

// The looks. A screen has at most one Primary button.
const (
	Secondary Look = iota
	Primary
	Quiet
	Danger
	// Menu is a line of the sidebar, and MenuCurrent that of the screen being shown.
	Menu
	MenuCurrent
)

var looks = [...]struct{ fill, ink Tone }{
	Secondary:   {AccentSoft, Accent},
	Primary:     {Accent, OnAccent},
	Quiet:       {Clear, Muted},
	Danger:      {BadSoft, Bad},
	Menu:        {Clear, Muted},
	MenuCurrent: {AccentSoft, Accent},
}

// Button is a label and an icon that can be pressed.
type Button struct {
	Control
	label    string
	icon     Icon
	look     Look
	iconOnly bool
}

// NewButton returns a button. The icon may be NoIcon.
func NewButton(label string, icon Icon, look Look, onTap func()) *Button {
	b := &Button{label: label, icon: icon, look: look}
	b.Extend(b, onTap)
	return b
}

// NewIconButton returns a quiet button that shows only its icon.
func NewIconButton(label string, icon Icon, onTap func()) *Button {
	b := NewButton(label, icon, Quiet, onTap)
	b.iconOnly = true
	return b
}

// Label returns the button's words.
func (b *Button) Label() string { return b.label }

// Set changes the button's words, icon and look.
func (b *Button) Set(label string, icon Icon, look Look) {
	b.label, b.icon, b.look = label, icon, look
	b.Refresh()
}

const (
	buttonHeight  = 38
	buttonPadding = 14
	buttonIcon    = 18
	buttonGap     = 8
)

var buttonStyle = Strong.At(14)

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(b, func() fyne.Size {
		if b.iconOnly {
			return fyne.NewSquareSize(buttonHeight)
		}
		return fyne.NewSize(b.contentWidth()+2*buttonPadding, buttonHeight)
	}, b.draw)
}

func (b *Button) contentWidth() float32 {
	width := buttonStyle.Width(b.label)
	if b.icon != NoIcon {
		width += buttonIcon + buttonGap
	}
	return width
}

func (b *Button) draw(p *Pen) {
	const radius = 11
	fill, ink := looks[b.look].fill, looks[b.look].ink
	if b.Disabled() {
		ink = Faint
		if fill != Clear {
			fill = theme.ColorNameDisabledButton
		}
	}
	if fill != Clear {
		p.Fill(0, 0, p.W, p.H, radius, fill)
	}
	if b.hovered && !b.Disabled() {
		p.Fill(0, 0, p.W, p.H, radius, theme.ColorNameHover)
	}
	if b.focused {
		p.Outline(0, 0, p.W, p.H, radius, 2, Ink)
	}
	if b.iconOnly {
		p.Icon(b.icon, p.W/2, p.H/2, 20, ink)
		return
	}
	x, gap := max(buttonPadding, (p.W-b.contentWidth())/2), float32(buttonGap)
	if b.look >= Menu {
		x, gap = buttonPadding, 12
	}
	if b.icon == IconNext {
		p.Icon(b.icon, x+b.contentWidth()-buttonIcon/2+4, p.H/2, buttonIcon, ink)
		x += 2
	} else if b.icon != NoIcon {
		p.Icon(b.icon, x+buttonIcon/2, p.H/2, buttonIcon, ink)
		x += buttonIcon + gap
	}
	p.Text(buttonStyle.Shorten(b.label, p.W-x-buttonGap), x, p.H/2, buttonStyle.In(ink))
}

// Choice returns a row of buttons of which one is chosen. That one carries a tick, so colour is not the only sign.
func Choice(options []string, chosen int, onChange func(int)) *fyne.Container {
	row := Flow(4)
	show := func(chosen int) {
		for i, object := range row.Objects {
			if button := object.(*Button); i == chosen {
				button.Set(options[i], IconTick, Secondary)
			} else {
				button.Set(options[i], NoIcon, Quiet)
			}
		}
	}
	for i, option := range options {
		row.Objects = append(row.Objects, NewButton(option, NoIcon, Quiet, func() {
			show(i)
			Replace(row, row.Objects...)
			onChange(i)
		}))
	}
	show(chosen)
	return row
}
