package teacher

import (
	"cmp"
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"clearsay/app/recorder"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// The stage's sizes are for the room that a 1024×768 projector leaves it, and grow with the screen.
const stageWidth, stageHeight = 976, 650

// passageLength is the most characters that fit above the two takes.
const passageLength = 170

// stage is presentation mode: a prompt over two takes.
type stage struct {
	s     *screen.Screen
	class string
	items []lesson.Item
	at    int
	sides [2]*side
	// active is the side that the next take goes to.
	active int
	scale  float32
	bar    *view.RecordBar
	// reading gives the whole stage to a passage that is about to be read.
	reading    bool
	prompt     *view.Sentence
	body, pair *fyne.Container
}

func openStage(from *screen.Screen, class string, items []lesson.Item) {
	g := &stage{class: class, items: items, scale: 1, body: kit.Pad(0, 0)}
	from.Push(g.page)
}

func (g *stage) page(s *screen.Screen) screen.Page {
	g.s = s
	g.pair = container.New(layout.NewGridLayoutWithColumns(len(g.sides)))
	for i := range g.sides {
		g.sides[i] = &side{stage: g, index: i, view: kit.Pad(0, 0)}
		g.pair.Add(kit.Pad(4, 4, g.sides[i].view))
	}
	g.bar = view.NewRecordBar(s, g.take, g.arrive)
	g.bar.OnStart = func() {
		g.reading = true
		g.show()
	}
	wasFull := s.Window.FullScreen()
	return screen.Page{
		Bare: true, Fixed: true, Recorder: g.bar.Recorder, Footer: g.bar.View(), OnKey: g.onKey,
		Body: kit.Pad(0, 0, kit.NewDrawing(0, 0, g.measure), g.body),
		OnOpen: func() {
			s.Window.SetFullScreen(true)
			g.moveTo(0)
		},
		OnClose: func() { s.Window.SetFullScreen(wasFull) },
	}
}

// measure draws nothing: it is how the stage learns its size, which changes some time after going full screen.
func (g *stage) measure(p *kit.Pen) {
	const step = 0.1
	scale := float32(math.Round(float64(min(p.W/stageWidth, p.H/stageHeight))/step) * step)
	if scale > 0 && scale != g.scale {
		g.scale = scale
		go g.s.Post(g.show) // Not in the middle of a layout.
	}
}

// size returns a size for the projector at the screen's scale.
func (g *stage) size(points float32) float32 { return float32(int(points * g.scale)) }

func (g *stage) item() lesson.Item { return g.items[g.at] }

func (g *stage) take() history.Take {
	t := history.Take{
		Class: g.class, Kind: history.Practice, Learner: fmt.Sprint("Speaker ", g.active+1), Prompt: g.item().Text,
	}
	if g.item().Free {
		t.Title, t.Prompt = t.Prompt, ""
	}
	return t
}

// arrive shows a take, and turns to the other side if that is still empty.
func (g *stage) arrive(take *recorder.LoadedTake) {
	g.sides[g.active].loaded, g.reading = take, false
	if take.Fault != nil && take.Result.Status == result.Scored {
		g.s.Toast(screen.Explain(take.Fault))
	}
	if other := 1 - g.active; take.Result.Status == result.Scored && g.sides[other].loaded == nil {
		g.active = other
	}
	g.show()
}

func (g *stage) choose(side int) {
	if g.bar.Phase == recorder.Idle {
		g.active, g.reading = side, false
		g.show()
	}
}

func (g *stage) moveTo(at int) {
	if at < 0 || at >= len(g.items) || g.bar.Phase != recorder.Idle {
		return
	}
	g.s.Hush()
	g.at, g.active, g.reading = at, 0, true
	g.sides[0].loaded, g.sides[1].loaded = nil, nil
	before, after, mode := []fyne.CanvasObject{
		kit.NewButton("Leave", kit.IconCross, kit.Quiet, g.s.Close),
	}, []fyne.CanvasObject{}, result.Free
	if !g.item().Free {
		before, mode = append(before, view.ListenButtons(g.s, g.item().Text)...), result.Read
	}
	if len(g.items) > 1 {
		previous := kit.NewButton("Previous", kit.IconBack, kit.Secondary, func() { g.moveTo(at - 1) })
		next := kit.NewButton("Next", kit.IconNext, kit.Secondary, func() { g.moveTo(at + 1) })
		previous.SetEnabled(at > 0)
		next.SetEnabled(at < len(g.items)-1)
		after = append(after, previous, kit.NewText(fmt.Sprintf("%d of %d", at+1, len(g.items)), kit.Body), next)
	}
	g.bar.SetSides(before, after)
	g.s.App.WarmAhead(mode)
	g.show()
}

func (g *stage) show() {
	text := cmp.Or(g.item().Text, "Speak freely")
	words, length := view.PlainWords(text), len(view.PlainText(text))
	if g.reading && length > passageLength {
		g.prompt = view.NewSentence(words, g.size(32), 9)
		kit.Replace(g.body, kit.Frame(kit.Pad(0, g.size(8), g.prompt), kit.Gap(0),
			kit.Centre(kit.NewButton("Show the two takes", kit.IconPairs, kit.Quiet, func() { g.choose(g.active) }))))
		return
	}
	size, lines := float32(28), 3
	switch {
	case length <= 36:
		size, lines = 46, 2
	case length <= 90:
		size, lines = 36, 2
	case length > passageLength:
		lines = 1
	}
	g.prompt = view.NewSentence(words, g.size(size), lines).Centred()
	kit.Replace(g.body, kit.Frame(kit.Pad(0, g.size(6), g.prompt), g.pair, nil))
	for _, side := range g.sides {
		side.show()
	}
}

func (g *stage) onKey(key fyne.KeyName) bool {
	switch key {
	case fyne.Key1:
		g.choose(0)
	case fyne.Key2:
		g.choose(1)
	case fyne.KeyPageUp:
		g.moveTo(g.at - 1)
	case fyne.KeyPageDown:
		g.moveTo(g.at + 1)
	case fyne.KeyUp:
		g.prompt.ScrollBy(-1)
	case fyne.KeyDown:
		g.prompt.ScrollBy(1)
	case fyne.KeyLeft:
		g.sides[g.active].step(-1)
	case fyne.KeyRight:
		g.sides[g.active].step(1)
	default:
		return false
	}
	return true
}
