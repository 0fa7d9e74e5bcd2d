package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/session"
)

// drill takes the learner through the minimal pairs of one contrast, a word at a time.
type drill struct {
	assets.Drill
	sh *Shell
	// at counts words: those of pair n are 2n and 2n+1.
	at int
	// verdicts holds each word's latest verdict on the drilled sound, or "" if it has not been said.
	verdicts []result.Verdict

	recorder        *kit.Recorder
	board, feedback *fyne.Container
}

func drillScreen(sh *Shell, pairs assets.Drill) *kit.Screen {
	d := &drill{Drill: pairs, sh: sh, verdicts: make([]result.Verdict, 2*len(pairs.Pairs)), board: kit.Column(14), feedback: kit.Column(0)}
	d.recorder = kit.NewRecorder(sh.Services, func() history.Take {
		return history.Take{Kind: history.Drill, Title: d.Title(), Prompt: d.word(d.at), Drilled: []string{d.A.String(), d.B.String()}}
	}, d.judge)
	d.show()
	return &kit.Screen{
		Title: d.Title(), Subtitle: fmt.Sprintf("“%s” and “%s”. Say the word in the frame.", assets.Guide(d.A).Name(), assets.Guide(d.B).Name()),
		Body: kit.Column(14, d.board, d.feedback), Footer: d.recorder.Bar(), Recorder: d.recorder, OnKey: d.onKey,
	}
}

func (d *drill) word(at int) string       { return d.Pairs[at/2][at%2] }
func (d *drill) sound(at int) phone.Phone { return [2]phone.Phone{d.A, d.B}[at%2] }

func (d *drill) onKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyRight, fyne.KeyN, fyne.KeyReturn:
		d.move(d.at + 1)
	case fyne.KeyLeft, fyne.KeyP:
		d.move(d.at - 1)
	case fyne.KeyL:
		d.sh.Listen(nil, d.sh.Speech(d.word(d.at), voice.Normal))
	default:
		return false
	}
	return true
}

func (d *drill) move(to int) {
	if to >= 0 && to < len(d.verdicts) && d.recorder.Phase == kit.Idle {
		d.at = to
		kit.Replace(d.feedback)
		d.show()
	}
}

// judge goes by the drilled sound alone, and moves on when it was clear.
func (d *drill) judge(o *session.Outcome) {
	kit.Replace(d.feedback, kit.NewResultView(d.sh.Services, o).View())
	if o.Result.Status == result.Scored {
		d.verdicts[d.at] = result.Wrong
		for _, word := range o.Result.Words {
			if i := slices.IndexFunc(word.Phones, func(p result.Phone) bool {
				return p.Phone == d.sound(d.at) && p.Verdict != result.Added
			}); i >= 0 && !word.Phones[i].Verdict.Red() {
				d.verdicts[d.at] = word.Phones[i].Verdict
			}
		}
		if d.verdicts[d.at] == result.Good && d.at%2 == 0 {
			d.at++
		}
	}
	d.show()
}

func (d *drill) show() {
	first, good := d.at/2*2, 0
	for _, verdict := range d.verdicts {
		if verdict == result.Good {
			good++
		}
	}
	kit.Replace(d.board,
		kit.Row(14, kit.NewText(fmt.Sprintf("Pair %d of %d", first/2+1, len(d.Pairs)), kit.Note),
			kit.Grow(kit.Bar(kit.Good, func() float64 { return float64(good) / float64(len(d.verdicts)) })),
			kit.NewText(fmt.Sprintf("%d of %d clear", good, len(d.verdicts)), kit.Note)),
		kit.Grid(2, 14, d.card(first), d.card(first+1)))

	look := kit.Secondary
	if d.verdicts[first+1] == result.Good {
		look = kit.Primary
	}
	next := kit.NewButton("Next pair", kit.IconNext, look, func() { d.move(first + 2) })
	if first+2 == len(d.verdicts) {
		next = kit.NewButton("Finish", kit.IconTick, look, func() {
			d.sh.Pop()
			d.sh.Toast(fmt.Sprintf("%s: %d of %d words were clear.", d.Title(), good, len(d.verdicts)))
		})
	}
	both := func(label string, icon kit.Icon, speed float64) fyne.CanvasObject {
		return d.sh.PlayButton(label, icon, kit.Secondary, func() []kit.Clip {
			return []kit.Clip{d.sh.Speech(d.word(first), speed), d.sh.Speech(d.word(first+1), speed)}
		})
	}
	d.recorder.SetSides([]fyne.CanvasObject{both("Hear both", kit.IconSpeaker, voice.Normal), both("Slow", kit.IconClock, voice.Slow)}, []fyne.CanvasObject{next})
}

func (d *drill) card(at int) fyne.CanvasObject {
	word, state := d.word(at), kit.Tag("/"+d.sound(at).IPA()+"/", kit.Muted)
	if verdict := d.verdicts[at]; verdict != "" {
		state = kit.Tag("/"+d.sound(at).IPA()+"/ "+kit.VerdictName(verdict), kit.VerdictTone(verdict))
	}
	cue := " "
	if at == d.at {
		cue = "Say this word"
	}
	listen := d.sh.PlayButton("Listen", kit.IconSpeaker, kit.Quiet, func() []kit.Clip { return []kit.Clip{d.sh.Speech(word, voice.Normal)} })
	tile := kit.NewTile(word, kit.Pad(16, 16, kit.Column(6, kit.NewText(cue, kit.Strong.At(13).In(kit.Accent).Centred()),
		kit.NewText(word, kit.Title.At(44).Centred()).Lines(1), kit.Centre(state, listen))), func() { d.move(at) })
	tile.Chosen = at == d.at
	return tile
}
