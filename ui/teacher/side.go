package teacher

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/app/recorder"
	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// side is one of the stage's two takes.
type side struct {
	*stage
	index    int
	loaded   *recorder.LoadedTake
	sentence *view.Sentence
	view     *fyne.Container
}

func (d *side) show() {
	active := d.active == d.index
	surface := kit.NewDrawing(0, 0, func(p *kit.Pen) {
		edge, width := kit.Line, float32(2)
		if active {
			edge, width = kit.Accent, 5
		}
		p.Fill(0, 0, p.W, p.H, 22, edge)
		p.Fill(width, width, p.W-2*width, p.H-2*width, 22-width, kit.Surface)
	})
	here := kit.NewButton(fmt.Sprint("Use side ", d.index+1), kit.NoIcon, kit.Quiet, func() { d.choose(d.index) })
	if active {
		here.Set("Records here", kit.IconMic, kit.Quiet)
	}
	tools := kit.Row(4, here, kit.Spacer(),
		kit.NewButton("Saved take", kit.IconClock, kit.Quiet, func() { d.s.Push(d.pick) }))
	if take := d.loaded; take != nil && len(take.Samples) > 0 {
		tools.Add(view.PlayButton(d.s, "Play", kit.IconPlay, kit.Secondary, player.Recording(take.Samples)))
	}
	d.sentence = nil
	var content fyne.CanvasObject
	switch take := d.loaded; {
	case take == nil && active:
		content = d.message(fmt.Sprint(d.index+1), "Press Space and speak")
	case take == nil:
		content = d.message(fmt.Sprint(d.index+1), "")
	case take.Fault != nil && take.Result.Status != result.Scored:
		content = d.message("No band", screen.Explain(take.Fault))
	case take.Result.Status != result.Scored:
		content = d.message("No band", messages.Reason(take.Result))
	default:
		content = d.result()
	}
	kit.Replace(d.view, surface, kit.Pad(d.size(20), d.size(14), kit.Frame(nil, content, tools)))
}

func (d *side) message(title, text string) fyne.CanvasObject {
	return kit.Row(0, kit.Grow(kit.Column(8, kit.NewText(title, kit.Title.At(d.size(64)).In(kit.Muted).Centred()),
		kit.NewText(text, kit.Body.At(d.size(26)).Centred()).Lines(6))))
}

func (d *side) result() fyne.CanvasObject {
	take := d.loaded
	marked := take.Dismissed.Apply(take.Result)
	head := kit.Row(d.size(18))
	under := "out of 100"
	if take.HasBand() {
		head.Add(view.BandBadge(marked.Band.String(), d.size(110)))
		under = messages.BandRange(marked)
	} else if marked.Reason != "" {
		under = messages.NoBand(marked)
	}
	head.Add(kit.Grow(kit.Column(0,
		kit.NewText(messages.ShortScore(marked.Score), kit.Title.At(d.size(42))).Lines(1),
		kit.NewText(under, kit.Note.At(d.size(24))).Lines(2))))

	words, size, lines := view.MarkedWords(marked), float32(36), 3
	if len(marked.Text) > 56 {
		size, lines = 28, 4
	}
	detail := kit.NewText("", kit.Strong.At(d.size(24))).Lines(2)
	sentence := view.NewSentence(words, d.size(size), lines)
	holder := kit.Column(0, detail)
	sentence.OnSelect = func(word int) {
		sentence.Select(word)
		detail.SetText(describeWord(marked, word))
		kit.Replace(holder, detail)
	}
	for _, worth := range []func(result.Verdict) bool{result.Verdict.Red, result.Verdict.Marked} {
		if first := slices.IndexFunc(marked.Words, func(w result.Word) bool { return worth(w.Verdict) }); first >= 0 {
			sentence.OnSelect(first)
			break
		}
	}
	d.sentence = sentence
	return kit.Frame(kit.Column(d.size(8), head, sentence), kit.Gap(0), holder)
}

// describeWord says in one line what was wrong with a word.
func describeWord(r result.Result, word int) string {
	w := r.Words[word]
	title, _ := messages.Word(r, word)
	r.Words = r.Words[word : word+1]
	if slips := progress.Slips(r, nil); len(slips) > 0 {
		return messages.Mistake(slips[0].Confusion).Title()
	}
	return strings.TrimRight(w.Text, ",.;:!?") + ": " + title
}

// step moves between the words of this side's take or, while it has none, of the other's.
func (d *side) step(direction int) {
	if sentence := cmp.Or(d.sentence, d.sides[1-d.index].sentence); sentence != nil {
		sentence.Step(direction)
	}
}
