package screen

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/practice/history"
	"clearsay/ui/kit"
)

// Dialog is a card over the window that must be answered. Escape closes it.
type Dialog struct {
	// OnClose, if set, is called however the dialog is closed.
	OnClose func()

	services *Services
	hide     func()
}

// Dialog shows a title, a body and buttons. The first field in the body, or else the first button, has the focus.
func (s *Services) Dialog(title string, width float32, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Dialog {
	card := kit.Card(kit.NewText(title, kit.Heading.At(20)), body, kit.Gap(2),
		kit.Row(8, append([]fyne.CanvasObject{kit.Spacer()}, buttons...)...))
	scrim := kit.NewDrawing(0, 0, func(p *kit.Pen) { p.Fill(0, 0, p.W, p.H, 0, kit.Scrim) })
	canvas, overlay := s.Window.Canvas(), kit.Pad(0, 0, scrim, kit.Row(0, kit.Grow(kit.Narrow(width, card))))
	d := &Dialog{services: s, hide: func() { canvas.Overlays().Remove(overlay) }}
	s.dialogs = append(s.dialogs, d)
	canvas.Overlays().Add(overlay)
	overlay.Resize(canvas.Size())
	canvas.FocusNext()
	return d
}

// Close closes the dialog, and any above it.
func (d *Dialog) Close() {
	s := d.services
	for slices.Contains(s.dialogs, d) {
		s.CloseDialog()
	}
}

// CloseDialog closes the top dialog, if there is one.
func (s *Services) CloseDialog() {
	if len(s.dialogs) == 0 {
		return
	}
	top := s.dialogs[len(s.dialogs)-1]
	s.dialogs = s.dialogs[:len(s.dialogs)-1]
	top.hide()
	if top.OnClose != nil {
		top.OnClose()
	}
}

// CancelButton returns a button that closes the top dialog.
func (s *Services) CancelButton() *kit.Button {
	return kit.NewButton("Cancel", kit.NoIcon, kit.Quiet, s.CloseDialog)
}

// Explain returns an error as a sentence.
func Explain(err error) string { return messages.Error(err) }

// Tell shows a message.
func (s *Services) Tell(title, message string) {
	s.Dialog(title, 480, kit.NewText(message, kit.Body), kit.NewButton("OK", kit.NoIcon, kit.Primary, s.CloseDialog))
}

// Fail shows an error. The title says what could not be done.
func (s *Services) Fail(title string, err error) {
	ok := kit.NewButton("OK", kit.NoIcon, kit.Primary, s.CloseDialog)
	s.Dialog(title, 480, kit.NewText(Explain(err), kit.Body), ok, s.remedy(err))
}

// remedy returns the button that mends an error, or nil. Damage to the history may show long after it was opened.
func (s *Services) remedy(err error) fyne.CanvasObject {
	if s.OfferRecovery == nil || !errors.Is(err, history.ErrDamaged) {
		return nil
	}
	return kit.NewButton("Recover my history", kit.IconAgain, kit.Secondary, func() {
		s.CloseDialog()
		s.OfferRecovery()
	})
}

// Confirm asks before something that cannot be undone. The action is the label of the button that does it.
func (s *Services) Confirm(title, message, action string, do func()) *Dialog {
	return s.Dialog(title, 480, kit.NewText(message, kit.Body), s.CancelButton(),
		kit.NewButton(action, kit.NoIcon, kit.Danger, func() { s.CloseDialog(); do() }))
}

// Question is a request for some text.
type Question struct {
	Title, Message, Placeholder, Text string
	// Action is the label of the button that answers.
	Action string
	Rows   int
	// Aid, if set, is a button that helps with the answer. What it plays stops when the dialog closes.
	Aid fyne.CanvasObject
}

// Ask shows a question. Answer must call finish: with nil, which closes the dialog, or with an error, which is shown
// under the text so that nothing typed is lost.
func (s *Services) Ask(q Question, answer func(text string, finish func(error))) {
	field, problem := kit.NewField(q.Placeholder, q.Text, max(q.Rows, 1)), kit.Column(0)
	var d *Dialog
	button := kit.NewButton(q.Action, kit.NoIcon, kit.Primary, nil)
	button.OnTap = func() {
		button.Disable()
		answer(field.Text, func(err error) {
			button.Enable()
			if err == nil {
				d.Close()
			} else {
				kit.Replace(problem, kit.NewText(Explain(err), kit.Note.In(kit.Bad)).Lines(5))
			}
		})
	}
	field.OnSubmitted = func(string) { button.Press() }
	body, width := kit.Column(10, field, problem), float32(480)
	if q.Message != "" {
		body = kit.Column(10, kit.NewText(q.Message, kit.Note), field, problem)
	}
	if q.Rows > 1 {
		width = 640
	}
	d = s.Dialog(q.Title, width, body, q.Aid, s.CancelButton(), button)
	if q.Aid != nil {
		d.OnClose = s.Hush
	}
}
