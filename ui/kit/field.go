package kit

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a text box that leaves Tab and Escape to the window.
type Field struct{ widget.Entry }

// NewField returns a text box with a number of rows.
func NewField(placeholder, text string, rows int) *Field {
	f := &Field{}
	f.PlaceHolder, f.Text = placeholder, text
	if rows > 1 {
		f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	} else {
		f.Wrapping, f.CursorColumn = fyne.TextWrap(fyne.TextTruncateClip), utf8.RuneCountInString(text)
	}
	f.ExtendBaseWidget(f)
	f.SetMinRowsVisible(rows)
	return f
}

// AcceptsTab implements fyne.Tabbable.
func (f *Field) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		passKey(f, key)
	} else {
		f.Entry.TypedKey(key)
	}
}

// Dropdown is a menu that leaves Escape to the window.
type Dropdown struct{ widget.Select }

// NewDropdown returns a menu with no options yet.
func NewDropdown(placeholder string) *Dropdown {
	d := &Dropdown{widget.Select{PlaceHolder: placeholder}}
	d.ExtendBaseWidget(d)
	return d
}

// TypedKey implements fyne.Focusable.
func (d *Dropdown) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		passKey(d, key)
	} else {
		d.Select.TypedKey(key)
	}
}
