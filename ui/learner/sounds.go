package learner

import (
	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// symbol returns a sound's IPA on a soft square.
func symbol(sound phone.Phone, size float32) fyne.CanvasObject {
	return kit.NewDrawing(size, size, func(p *kit.Pen) {
		p.Fill(0, (p.H-size)/2, size, size, size*0.3, kit.AccentSoft)
		p.Centred(sound.IPA(), size/2, p.H/2-1, kit.Strong.At(size/2).In(kit.Accent))
	})
}

func soundsScreen(s *screen.Screen) screen.Page {
	var vowels, consonants []fyne.CanvasObject
	for _, guide := range assets.Sounds() {
		words := kit.Column(0,
			kit.NewText(guide.Letters, kit.Strong).Lines(1), kit.NewText("in "+guide.Keyword, kit.Caption).Lines(1))
		face := kit.Pad(10, 10, kit.Row(10, symbol(guide.Phone, 40), kit.Grow(words)))
		tile := kit.NewTile(messages.SoundLabel(guide.Phone, ""), face, func() {
			s.Open(screen.ToSound{Sound: guide.Phone})
		})
		if guide.Phone.IsVowel() {
			vowels = append(vowels, tile)
		} else {
			consonants = append(consonants, tile)
		}
	}
	return screen.Page{
		Title: "Sounds", Subtitle: "How to make each sound of English.",
		Body: kit.Column(20, shelf("Vowels", 5, vowels), shelf("Consonants", 5, consonants)),
	}
}

// guideScreen says how to make one sound.
func guideScreen(s *screen.Screen, sound phone.Phone) screen.Page {
	guide, examples := assets.Guide(sound), kit.Flow(6)
	for _, word := range guide.Examples {
		examples.Add(view.PlayButton(s, word, kit.IconSpeaker, kit.Secondary, s.App.Speech(word, app.NormalSpeed)))
	}
	how := kit.Column(10,
		kit.NewText("How to make it", kit.Heading), kit.NewText(messages.How(sound, ""), kit.Body.At(17)), kit.Gap(4),
		kit.NewText("Hear it in a word", kit.Strong), examples, view.VoiceChoice(s))
	var mistakes fyne.CanvasObject
	list := kit.Column(12, kit.NewText("Common slips", kit.Heading))
	for _, m := range messages.CommonMistakes(sound) {
		list.Add(kit.Column(0, kit.NewText(m.If(), kit.Strong), kit.NewText(m.Tip(), kit.Note)))
		mistakes = kit.Card(list)
	}
	var drills []fyne.CanvasObject
	for _, drill := range assets.Drills() {
		if drill.A == sound || drill.B == sound {
			drills = append(drills, drillTile(s, drill))
		}
	}
	return screen.Page{
		Title: messages.SoundLabel(guide.Phone, "") + "   /" + sound.IPA() + "/",
		Actions: []fyne.CanvasObject{
			kit.NewButton("Say these words", kit.IconMic, kit.Primary, func() {
				s.Push(screen.With(wordsScreen, sound))
			}),
		},
		Body: kit.Column(14, kit.Card(kit.Beside(250, 28, view.Mouth(sound), how)), shelf("Drills", 4, drills),
			mistakes),
	}
}

// wordsScreen is for saying the example words of a sound.
func wordsScreen(s *screen.Screen, sound phone.Phone) screen.Page {
	guide := assets.Guide(sound)
	e := newPrompter(s, lesson.Lesson{Title: "Words with " + messages.SoundName(sound, "")})
	for _, word := range guide.Examples {
		e.lesson.Items = append(e.lesson.Items, lesson.Item{Text: word})
	}
	e.kind, e.drilled = history.Drill, []string{sound.String()}
	return e.page()
}
