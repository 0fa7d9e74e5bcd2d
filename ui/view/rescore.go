package view

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app/recorder"
	"clearsay/assets/messages"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

func (v *Result) scoreButton() fyne.CanvasObject {
	button := kit.NewButton("Score it now", kit.IconWave, kit.Primary, nil)
	button.OnTap = func() {
		button.Disable()
		v.rescore(v.Take.Choices, func(err error) {
			button.Enable()
			if err != nil {
				v.s.Fail("The take could not be scored", err)
			}
		})
	}
	return button
}

// correct asks for the words that were really said, with the take at hand to listen to.
func (v *Result) correct() {
	v.s.Ask(screen.Question{
		Title: "Correct the words", Text: v.Take.Result.Text, Action: "Score again", Rows: 8,
		Message: "Clearsay wrote down what it heard, and it can be wrong. Type the words that you meant to say.",
		Aid:     v.playButton(kit.Secondary),
	}, func(text string, finish func(error)) {
		if strings.TrimSpace(text) == "" {
			finish(messages.Fault("take.no_words"))
		} else {
			choices := v.Take.Choices
			choices.Transcript = text
			v.rescore(choices, finish)
		}
	})
}

func (v *Result) rescore(choices history.Choices, finish func(error)) {
	s, take := v.s, v.Take
	screen.Change(s, func(ctx context.Context) (*recorder.LoadedTake, error) {
		return s.App.Rescore(ctx, take, choices)
	}, func(rescored *recorder.LoadedTake, err error) {
		finish(err)
		if err == nil {
			v.show(rescored)
			v.OnRescore(rescored)
		}
	})
}
