package view

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// fault returns what went wrong with the microphone or the models. Being cancelled is no fault.
func (v *Result) fault() error {
	if errors.Is(v.Take.Fault, context.Canceled) {
		return nil
	}
	return v.Take.Fault
}

func (v *Result) faultNotice() fyne.CanvasObject {
	if v.fault() == nil {
		return nil
	}
	return kit.Notice(kit.IconAlert, kit.Bad, "Something went wrong with this take", screen.Explain(v.fault()))
}

// summary shows the band or, for a take that has none, the score and why.
func (v *Result) summary() fyne.CanvasObject {
	r := v.marked
	title, note := messages.Score(r.Score), messages.NoBand(r)
	var badge fyne.CanvasObject
	if v.Take.HasBand() {
		words := messages.Band(r.Band, r.Basis())
		title, note, badge = words.Name, messages.BandRange(r)+". "+words.Basis, BandBadge(r.Band.String(), 92)
	}
	text := kit.Column(2, kit.NewText(title, kit.Heading.At(20)), kit.NewText(note, kit.Note.At(13)))
	if v.Take.Take.OlderModel {
		text.Add(kit.NewText("An earlier scorer gave this result, so it is in no mean.", kit.Note.At(13).In(kit.Fair)))
	}
	return kit.Card(kit.Row(20, badge, kit.Grow(text), kit.Narrow(300, SubScores(r))))
}

// meaning says what the band of a level check means.
func (v *Result) meaning() fyne.CanvasObject {
	if v.Take.Take.Kind != history.LevelCheck || !v.Take.HasBand() {
		return nil
	}
	words := messages.Band(v.marked.Band, v.marked.Basis())
	return kit.Notice(kit.IconStar, kit.Accent, "What "+v.marked.Band.String()+" means", words.Meaning+" "+words.Next)
}

// stretches says which parts of the recording were left out of the scores.
func (v *Result) stretches() fyne.CanvasObject {
	const most = 2
	notes := messages.Notes(result.Result{Stretches: v.Take.Result.Stretches})
	if len(notes) == 0 {
		return nil
	}
	if len(notes) > most+1 {
		notes = append(notes[:most], fmt.Sprintf("There are %d more such parts.", len(notes)-most))
	}
	return kit.Notice(kit.IconInfo, kit.Accent, "Part of this take was left out", strings.Join(notes, " "))
}

// refusal says why a take has no score, and offers what may help.
func (v *Result) refusal() fyne.CanvasObject {
	take, r := v.Take.Take, v.Take.Result
	message, actions := messages.Reason(r), kit.Row(8, v.playButton(kit.Secondary))
	if v.fault() != nil {
		message = screen.Explain(v.fault())
	}
	switch {
	case r.Status == history.Waiting && v.Take.Samples != nil:
		actions.Add(v.scoreButton())
	case r.Status == result.NoSpeech || r.Status == result.PoorAudio:
		check := func() { ChooseMicrophone(v.s, nil) }
		actions.Add(kit.NewButton("Check the microphone", kit.IconMic, kit.Secondary, check))
	}
	var prompt fyne.CanvasObject
	if take.Prompt != "" && take.Kind != history.Drill {
		prompt = kit.Column(12, kit.Rule(), kit.NewText(PlainText(take.Prompt), kit.Body.At(19)).Lines(4))
	}
	text := kit.Column(2,
		kit.NewText(messages.Refusal(r.Status, r.Reason), kit.Heading.At(20)), kit.NewText(message, kit.Body))
	return kit.Card(kit.Row(16, kit.Emblem(kit.IconAlert, 56, kit.Fair), kit.Grow(text)),
		kit.Row(8, kit.Narrow(64, kit.Gap(0)), actions), prompt)
}

func (v *Result) adviceCard() fyne.CanvasObject {
	card := kit.Column(14, kit.NewText("What to work on", kit.Heading))
	for _, advice := range v.Take.Result.Advice {
		words := slices.DeleteFunc(slices.Clone(advice.Words), v.dismissedWhole)
		if len(words) == 0 && len(advice.Words) > 0 {
			continue
		}
		actions := kit.Row(4)
		if len(words) > 0 {
			actions.Add(kit.NewButton("Show me", kit.NoIcon, kit.Quiet, func() { v.reveal(words[0]) }))
		}
		if advice.Phone != phone.None {
			guide := screen.ToSound{Sound: advice.Phone}
			actions.Add(kit.NewButton("Practise", kit.NoIcon, kit.Secondary, func() { v.s.Open(guide) }))
		}
		title, tip := messages.Advice(advice, v.Take.Result.Words)
		text := kit.Column(0, kit.NewText(title, kit.Strong), kit.NewText(tip, kit.Note))
		card.Add(kit.Row(14, kit.Emblem(kit.IconBulb, 40, kit.Accent), kit.Grow(text), actions))
	}
	if len(card.Objects) == 1 {
		return nil
	}
	return kit.Card(card)
}
