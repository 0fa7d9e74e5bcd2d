package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Control is what buttons and tiles share: they answer the pointer, take the focus, and are pressed by Space or Enter.
type Control struct {
	widget.DisableableWidget
	// OnTap is called when the control is pressed.
	OnTap func()

	self             fyne.Widget
	hovered, focused bool
}

// Extend makes the control part of the widget that embeds it.
func (c *Control) Extend(self fyne.Widget, onTap func()) {
	c.self, c.OnTap = self, onTap
	c.ExtendBaseWidget(self)
}

// Hovered reports whether the pointer is over the control.
func (c *Control) Hovered() bool { return c.hovered }

// Focused reports whether the control has the keyboard.
func (c *Control) Focused() bool { return c.focused }

// Press does what a click does, unless the control is disabled.
func (c *Control) Press() {
	if !c.Disabled() && c.OnTap != nil {
		c.OnTap()
	}
}

// Tapped gives up the focus, so that after a click the space bar records rather than pressing something else.
func (c *Control) Tapped(*fyne.PointEvent) {
	if canvas := canvasOf(c.self); canvas != nil {
		canvas.Unfocus()
	}
	c.Press()
}

// TypedKey implements fyne.Focusable.
func (c *Control) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		c.Press()
	default:
		passKey(c.self, key)
	}
}

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	c.focused = true
	c.self.Refresh()
	if canvas := canvasOf(c.self); canvas != nil {
		Reveal(canvas.Content(), c.self)
	}
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() { c.focused = false; c.self.Refresh() }

// TypedRune implements fyne.Focusable.
func (c *Control) TypedRune(rune) {}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(*desktop.MouseEvent) { c.hovered = true; c.self.Refresh() }

// MouseMoved implements desktop.Hoverable.
func (c *Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() { c.hovered = false; c.self.Refresh() }

// Cursor implements desktop.Cursorable.
func (c *Control) Cursor() desktop.Cursor { return desktop.PointerCursor }

// SetEnabled enables or disables the control.
func (c *Control) SetEnabled(enabled bool) {
	if enabled {
		c.Enable()
	} else {
		c.Disable()
	}
}

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// passKey hands a key that a focused widget has no use for to the screen.
func passKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if canvas := canvasOf(from); canvas != nil && canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(key)
	}
}
