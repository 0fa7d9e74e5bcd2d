package view

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/ui/kit"
)

// voiceSample is the most seconds of a voice that are played for telling it from the others.
const voiceSample = 8

// speakers lets the user say whose voice is the learner's, in a take with more than one. The choice is in view when the
// take has no band without it, and is otherwise behind a button.
func (v *Result) speakers() fyne.CanvasObject {
	r := v.Take.Result
	if len(r.Speakers) < 2 || v.Take.Samples == nil {
		return nil
	}
	if r.Reason == result.SeveralSpeakers || r.Status != result.Scored {
		return v.speakersCard()
	}
	holder := kit.Column(0)
	holder.Add(kit.Row(0, kit.NewButton("Choose another voice", kit.IconPeople, kit.Quiet, func() {
		kit.Replace(holder, v.speakersCard())
	})))
	return holder
}

func (v *Result) speakersCard() fyne.CanvasObject {
	r := v.Take.Result
	settled := r.Status == result.Scored && r.Reason != result.SeveralSpeakers
	card := kit.Column(8, kit.Column(0, kit.NewText("Which voice is the learner’s?", kit.Heading),
		kit.NewText("Listen to each, then choose. Only that voice is scored, and no new take is needed.", kit.Note)))
	var choices []*kit.Button
	for i, speaker := range r.Speakers {
		name := fmt.Sprint("voice ", i+1)
		choose := kit.NewButton("Score "+name, kit.IconTick, kit.Secondary, func() { v.choose(speaker, choices) })
		var state fyne.CanvasObject = choose
		if settled && speaker.Scored {
			state = kit.Tag("Scored", kit.Good)
		}
		choices = append(choices, choose)
		play := PlayButton(v.s, "Hear "+name, kit.IconPlay, kit.Secondary, sampleOf(speaker, v.Take.Samples))
		length := kit.NewText(kit.Clock(speaker.Seconds+0.5)+" of speech", kit.Note)
		card.Add(kit.Row(12, play, kit.Grow(length), state))
	}
	return kit.Card(card)
}

// sampleOf returns the start of a speaker's longest turns, where they are least likely to be mixed up with another.
func sampleOf(speaker result.Speaker, samples audio.Samples) player.Clip {
	longestFirst := func(a, b result.Span) int { return cmp.Compare(b.End-b.Start, a.End-a.Start) }
	var sample audio.Samples
	for _, span := range slices.SortedStableFunc(slices.Values(speaker.Spans), longestFirst) {
		if room := voiceSample - sample.Seconds(); room > 1 {
			sample = append(sample, samples.Between(span.Start, min(span.End, span.Start+room))...)
			sample = append(sample, make(audio.Samples, audio.Rate/4)...)
		}
	}
	return player.Recording(sample)
}

// choose scores one speaker, with the buttons disabled meanwhile.
func (v *Result) choose(speaker result.Speaker, buttons []*kit.Button) {
	enable := func(enabled bool) {
		for _, button := range buttons {
			button.SetEnabled(enabled)
		}
	}
	v.s.Hush()
	enable(false)
	// A corrected transcript held the words of the voice that was scored before, so it is not carried over.
	v.rescore(history.Choices{Speaker: speaker.Spans}, func(err error) {
		enable(true)
		if err != nil {
			v.s.Fail("That voice could not be scored", err)
		}
	})
}
