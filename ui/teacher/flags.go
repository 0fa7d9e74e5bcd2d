package teacher

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// flagFacts says why a take may not be its pupil's own answer. It states facts, and accuses nobody.
func flagFacts(t history.Take) string {
	var facts, others []string
	if t.OwnVoice != "" {
		facts = messages.Notes(result.Result{OwnVoice: t.OwnVoice})
	}
	for _, twin := range t.SameAs {
		other := "by " + twin.Learner
		if twin.Question != "" {
			other += fmt.Sprintf(" for “%.50s”", view.PlainText(fmt.Sprintf("%.200s", twin.Question)))
		}
		others = append(others, other)
	}
	if len(others) > 0 {
		facts = append(facts, "The same recording was also handed in "+strings.Join(others, ", ")+".")
	}
	return strings.Join(facts, " ")
}

// flagsCard lists flagged takes, each with the teacher's choice of whether it counts. It is nil for none. Changed is
// called after a choice.
func flagsCard(s *screen.Screen, takes []history.Take, most int, changed func()) fyne.CanvasObject {
	if len(takes) == 0 {
		return nil
	}
	title, note := "Accepted recordings", "Each counts in its learner’s band and scores."
	held := slices.DeleteFunc(slices.Clone(takes), func(t history.Take) bool { return !t.Held() })
	if len(held) > 0 {
		title = kit.Plural(len(held), "recording") + " to listen to"
		note = "Each stays out of its learner’s band and scores until you accept it."
	}
	card := kit.Column(10, kit.Row(12, kit.Emblem(kit.IconInfo, 40, kit.Fair), kit.Grow(kit.Column(0,
		kit.NewText(title, kit.Heading),
		kit.NewText(note, kit.Note.At(13))))))
	for _, t := range takes[:min(len(takes), most)] {
		card.Add(flagRow(s, t, changed))
	}
	if len(takes) > most {
		card.Add(kit.NewText("Open a learner in the table to see the rest.", kit.Note.At(13)))
	}
	return kit.Card(card)
}

func flagRow(s *screen.Screen, t history.Take, changed func()) fyne.CanvasObject {
	choose := kit.NewButton("Accept", kit.IconTick, kit.Secondary, func() {
		s.Save("The choice could not be saved", func() error { return s.App.Accept(t.ID, !t.Accepted) }, changed)
	})
	facts := flagFacts(t)
	if t.Accepted {
		choose.Set("Hold back", kit.IconAgain, kit.Quiet)
		facts += " You accepted it, so it counts."
	}
	play := view.PlayButton(s, "Play", kit.IconPlay, kit.Quiet, s.App.StoredSound(t.ID))
	play.SetEnabled(t.HasAudio)
	text := kit.Column(0,
		kit.NewText(t.Learner+": "+view.TakeTitle(t), kit.Strong).Lines(1), kit.NewText(facts, kit.Note.At(13)))
	return kit.Row(6, kit.Grow(text), play, choose)
}

// takesWhere returns those of some learners' takes that match.
func takesWhere(matches func(history.Take) bool, learners ...classroom.Learner) (takes []history.Take) {
	for _, l := range learners {
		for _, t := range l.Takes {
			if matches(t) {
				takes = append(takes, t)
			}
		}
	}
	return takes
}
