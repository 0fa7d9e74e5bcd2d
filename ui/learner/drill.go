package learner

import (
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/exercise"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// drill is the screen of a minimal-pair drill.
type drill struct {
	*exercise.Drill
	s               *screen.Screen
	bar             *view.RecordBar
	board, feedback *fyne.Container
}

func drillScreen(s *screen.Screen, pairs assets.Drill) screen.Page {
	d := &drill{Drill: exercise.NewDrill(pairs), s: s, board: kit.Column(14), feedback: kit.Column(0)}
	d.bar = view.NewRecordBar(s, d.Take, d.judge)
	d.show()
	sounds := messages.SoundName(d.A, "") + " and " + messages.SoundName(d.B, "")
	return screen.Page{
		Title: d.Title(), Subtitle: sounds + ". Say the word in the frame.",
		Body: kit.Column(14, d.board, d.feedback), Footer: d.bar.View(), Recorder: d.bar.Recorder, OnKey: d.onKey,
	}
}

func (d *drill) onKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyRight, fyne.KeyN, fyne.KeyReturn:
		d.move(d.At + 1)
	case fyne.KeyLeft, fyne.KeyP:
		d.move(d.At - 1)
	case fyne.KeyL:
		d.s.Listen(nil, d.s.App.Speech(d.Word(d.At), app.NormalSpeed))
	default:
		return false
	}
	return true
}

func (d *drill) move(to int) {
	if to >= 0 && to < len(d.Verdicts) && d.bar.Phase == recorder.Idle {
		d.At = to
		kit.Replace(d.feedback)
		d.show()
	}
}

func (d *drill) judge(take *recorder.LoadedTake) {
	kit.Replace(d.feedback, view.NewResult(d.s, take).View())
	d.Judge(take.Result)
	d.show()
}

func (d *drill) show() {
	first, good := d.At/2*2, d.Clear()
	kit.Replace(d.board,
		kit.Row(14, kit.NewText(fmt.Sprintf("Pair %d of %d", first/2+1, len(d.Pairs)), kit.Note),
			kit.Grow(kit.Bar(kit.Good, func() float64 { return float64(good) / float64(len(d.Verdicts)) })),
			kit.NewText(fmt.Sprintf("%d of %d clear", good, len(d.Verdicts)), kit.Note)),
		kit.Grid(2, 14, d.card(first), d.card(first+1)))

	look := kit.Secondary
	if d.Verdicts[first+1] == result.Good {
		look = kit.Primary
	}
	next := kit.NewButton("Next pair", kit.IconNext, look, func() { d.move(first + 2) })
	if first+2 == len(d.Verdicts) {
		next = kit.NewButton("Finish", kit.IconTick, look, func() {
			d.s.Close()
			d.s.Toast(fmt.Sprintf("%s: %d of %d words were clear.", d.Title(), good, len(d.Verdicts)))
		})
	}
	both := func(label string, icon kit.Icon, speed float64) fyne.CanvasObject {
		return view.PlayButton(d.s, label, icon, kit.Secondary, d.s.App.Speech(d.Word(first), speed),
			d.s.App.Speech(d.Word(first+1), speed))
	}
	d.bar.SetSides([]fyne.CanvasObject{
		both("Hear both", kit.IconSpeaker, app.NormalSpeed), both("Slow", kit.IconClock, app.SlowSpeed),
	}, []fyne.CanvasObject{next})
}

func (d *drill) card(at int) fyne.CanvasObject {
	word, state := d.Word(at), kit.Tag("/"+d.Sound(at).IPA()+"/", kit.Muted)
	if verdict := d.Verdicts[at]; verdict != "" {
		state = kit.Tag("/"+d.Sound(at).IPA()+"/ "+messages.Verdict(verdict), view.VerdictTone(verdict))
	}
	cue := " "
	if at == d.At {
		cue = "Say this word"
	}
	listen := view.PlayButton(d.s, "Listen", kit.IconSpeaker, kit.Quiet, d.s.App.Speech(word, app.NormalSpeed))
	tile := kit.NewTile(word, kit.Pad(16, 16,
		kit.Column(6, kit.NewText(cue, kit.Strong.At(13).In(kit.Accent).Centred()),
			kit.NewText(word, kit.Title.At(44).Centred()).Lines(1), kit.Centre(state, listen))), func() { d.move(at) })
	tile.Chosen = at == d.At
	return tile
}
