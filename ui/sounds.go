package ui

import (
	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/voice"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
)

// symbol returns a sound's IPA on a soft square.
func symbol(sound phone.Phone, size float32) fyne.CanvasObject {
	return kit.NewDrawing(size, size, func(p *kit.Pen) {
		p.Fill(0, (p.H-size)/2, size, size, size*0.3, kit.AccentSoft)
		p.Centred(sound.IPA(), size/2, p.H/2-1, kit.Strong.At(size/2).In(kit.Accent))
	})
}

func soundsScreen(sh *Shell) *kit.Screen {
	var vowels, consonants []fyne.CanvasObject
	for _, guide := range assets.Sounds() {
		tile := kit.NewTile(guide.Name(), kit.Pad(10, 10, kit.Row(10, symbol(guide.Phone, 40), kit.Grow(kit.Column(0,
			kit.NewText(guide.Letters, kit.Strong).Lines(1), kit.NewText("in "+guide.Keyword, kit.Caption).Lines(1))))),
			func() { sh.ShowSound(guide.Phone) })
		if guide.Phone.IsVowel() {
			vowels = append(vowels, tile)
		} else {
			consonants = append(consonants, tile)
		}
	}
	return &kit.Screen{
		Title: "Sounds", Subtitle: "How to make each sound of English.",
		Body: kit.Column(20, shelf("Vowels", 5, vowels), shelf("Consonants", 5, consonants)),
	}
}

// guideScreen says how to make one sound.
func guideScreen(sh *Shell, sound phone.Phone) *kit.Screen {
	guide, examples := assets.Guide(sound), kit.Flow(6)
	for _, word := range guide.Examples {
		examples.Add(sh.PlayButton(word, kit.IconSpeaker, kit.Secondary, func() []kit.Clip { return []kit.Clip{sh.Speech(word, voice.Normal)} }))
	}
	how := kit.Column(10, kit.NewText("How to make it", kit.Heading), kit.NewText(guide.How, kit.Body.At(17)), kit.Gap(4),
		kit.NewText("Hear it in a word", kit.Strong), examples, sh.VoiceChoice())
	var mistakes fyne.CanvasObject
	list := kit.Column(12, kit.NewText("Common slips", kit.Heading))
	for _, c := range assets.Confusions() {
		if c.Expected == sound {
			title := "If it sounds like “" + assets.Guide(c.Heard).Name() + "”"
			if c.Heard == phone.None {
				title = "If you leave it out"
			}
			list.Add(kit.Column(0, kit.NewText(title, kit.Strong), kit.NewText(c.Tip, kit.Note)))
			mistakes = kit.Card(list)
		}
	}
	var drills []fyne.CanvasObject
	for _, drill := range assets.Drills() {
		if drill.A == sound || drill.B == sound {
			drills = append(drills, drillTile(sh, drill))
		}
	}
	return &kit.Screen{
		Title:   guide.Name() + "   /" + sound.IPA() + "/",
		Actions: []fyne.CanvasObject{kit.NewButton("Say these words", kit.IconMic, kit.Primary, func() { sh.Push(wordsScreen(sh, sound)) })},
		Body:    kit.Column(14, kit.Card(kit.Beside(250, 28, kit.Mouth(sound), how)), shelf("Drills", 4, drills), mistakes),
	}
}

// wordsScreen is for saying the example words of a sound.
func wordsScreen(sh *Shell, sound phone.Phone) *kit.Screen {
	guide := assets.Guide(sound)
	e := newExercise(sh, lesson.Lesson{Title: "Words with “" + guide.Name() + "”"})
	for _, word := range guide.Examples {
		e.lesson.Items = append(e.lesson.Items, lesson.Item{Text: word})
	}
	e.kind, e.drilled = history.Drill, []string{sound.String()}
	return e.screen()
}
