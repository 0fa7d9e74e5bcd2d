package learner

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// practiseScreen suggests the drills that the learner needs most, above all the others.
func practiseScreen(s *screen.Screen) screen.Page {
	next := kit.Column(0)
	load := func() {
		screen.Load(s, next, s.App.PractiseNext, func(all []progress.Suggestion) fyne.CanvasObject {
			return suggestions(s, all)
		})
	}
	load()
	var vowels, consonants []fyne.CanvasObject
	for _, drill := range assets.Drills() {
		if drill.A.IsVowel() {
			vowels = append(vowels, drillTile(s, drill))
		} else {
			consonants = append(consonants, drillTile(s, drill))
		}
	}
	return screen.Page{
		Title: "Practise next", Subtitle: "Short drills on two words that differ in one sound.", OnReturn: load,
		Body: kit.Column(20, next, shelf("All consonant drills", 4, consonants), shelf("All vowel drills", 4, vowels)),
	}
}

func drillTile(s *screen.Screen, drill assets.Drill) fyne.CanvasObject {
	return kit.ListTile(nil, drill.Title(), fmt.Sprintf("/%s/ and /%s/", drill.A.IPA(), drill.B.IPA()), nil, func() {
		s.Push(screen.With(drillScreen, drill))
	})
}

func suggestions(s *screen.Screen, all []progress.Suggestion) fyne.CanvasObject {
	if len(all) == 0 {
		return kit.Notice(kit.IconBulb, kit.Accent, "No weak sounds found so far",
			"As you read and speak, Clearsay picks the drills that will help you most.",
			kit.NewButton("Read a sentence", kit.IconMic, kit.Primary, func() { s.Show(screen.ReadAloud) }))
	}
	const most = 4
	list := kit.Column(14, kit.NewText("Chosen for you", kit.Heading))
	for i, need := range all[:min(len(all), most)] {
		name := messages.SoundName(need.Phone, "")
		title, start := "The sound "+name, func() { s.Push(screen.With(wordsScreen, need.Phone)) }
		if need.Drill >= 0 {
			drill := assets.Drills()[need.Drill]
			title, start = drill.Title(), func() { s.Push(screen.With(drillScreen, drill)) }
		}
		why := fmt.Sprintf("%s is clear %.0f%% of the time", name, 100*need.Clear())
		if usual := need.Usual(); usual != phone.None {
			why += ", and can sound like " + messages.SoundName(usual, "")
		}
		var when fyne.CanvasObject
		look := kit.Secondary
		switch {
		case need.Due.After(time.Now()):
			when = kit.Tag(dayName(need.Due), kit.Muted)
		case need.Review:
			when = kit.Tag("Time to review", kit.Fair)
		}
		if i == 0 {
			look = kit.Primary
		}
		list.Add(kit.Row(14, symbol(need.Phone, 48),
			kit.Grow(kit.Column(0, kit.NewText(title, kit.Strong.At(16)), kit.NewText(why+".", kit.Note))),
			when, kit.NewButton("Start", kit.IconPlay, look, start)))
	}
	return kit.Card(list)
}
