package learner

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// freeGoal is the length in seconds at which the band of free speech has firmed up.
const freeGoal = 30

// prompter is the screen on which takes are made: a list of things to read or to talk about, shown one at a time, each
// giving way to its result.
type prompter struct {
	s      *screen.Screen
	lesson lesson.Lesson
	// at indexes the item that is shown.
	at   int
	kind history.Kind
	// drilled names the sounds whose next review a take moves.
	drilled []string
	// endless lists go round again, where a lesson ends.
	endless bool
	// result is nil while the prompt is shown.
	result *view.Result

	subtitle string
	actions  []fyne.CanvasObject
	// topic, if set, says where an item is from.
	topic func(at int) string
	// onMove is told of each item that is shown, and onResult of each take. Either may be nil.
	onMove   func(at int)
	onResult func(*recorder.LoadedTake)
	// last, if set, is the button that takes the place of Next on the last item.
	last func() fyne.CanvasObject

	bar    *view.RecordBar
	body   *fyne.Container
	prompt *view.Sentence
}

func newPrompter(s *screen.Screen, l lesson.Lesson) *prompter {
	return &prompter{s: s, lesson: l, kind: history.Practice, body: kit.Column(14)}
}

// promptsScreen is for practising a list of prompts that is not saved as a lesson.
func promptsScreen(s *screen.Screen, l lesson.Lesson) screen.Page { return newPrompter(s, l).page() }

func (e *prompter) item() lesson.Item { return e.lesson.Items[e.at] }

func (e *prompter) page() screen.Page {
	e.bar = view.NewRecordBar(e.s, e.take, e.showResult)
	e.bar.OnStart = func() {
		if e.result != nil {
			e.showPrompt()
		}
	}
	e.showPrompt()
	return screen.Page{
		Title: e.lesson.Title, Subtitle: e.subtitle, Actions: e.actions,
		Body: e.body, Footer: e.bar.View(), Recorder: e.bar.Recorder, OnKey: e.onKey,
	}
}

func (e *prompter) take() history.Take {
	take := history.Take{Kind: e.kind, Lesson: e.lesson.ID, Drilled: e.drilled}
	item := e.item()
	if item.Free {
		take.Title = item.Text
	} else {
		take.Prompt = item.Text
	}
	if item.Passage {
		take.Title = e.lesson.Title
	}
	return take
}

func (e *prompter) onKey(key fyne.KeyName) bool {
	switch idle := e.bar.Phase == recorder.Idle; {
	case e.result != nil && e.result.OnKey(key):
	case idle && (key == fyne.KeyN || key == fyne.KeyReturn && e.result != nil):
		e.move(1)
	case idle && key == fyne.KeyP:
		e.move(-1)
	case idle && key == fyne.KeyL && !e.item().Free:
		e.s.Listen(nil, e.s.App.Speech(e.item().Text, app.NormalSpeed))
	case e.prompt != nil && (key == fyne.KeyDown || key == fyne.KeyUp):
		e.prompt.ScrollBy(map[fyne.KeyName]int{fyne.KeyDown: 2, fyne.KeyUp: -2}[key])
	default:
		return false
	}
	return true
}

func (e *prompter) move(step int) {
	count := len(e.lesson.Items)
	if at := e.at + step; e.endless || at >= 0 && at < count {
		e.at = (at + count) % count
		e.s.Hush()
		e.bar.Cancel()
		e.showPrompt()
		if e.onMove != nil {
			e.onMove(e.at)
		}
	}
}

func (e *prompter) showPrompt() {
	item := e.item()
	e.result, e.prompt, e.bar.Goal = nil, nil, 0
	if item.Free {
		e.bar.Goal = freeGoal
	}
	task, tools := "Read this aloud", kit.Row(4, kit.Grow(view.VoiceChoice(e.s)))
	var text fyne.CanvasObject
	if words := view.PlainWords(item.Text); item.Free {
		e.s.App.WarmAhead(result.Free)
		task, tools = "Answer in your own words", kit.Row(4, kit.Spacer())
		text = kit.Row(0, kit.Grow(kit.Pad(20, 20,
			kit.Column(16, kit.NewText(cmp.Or(item.Text, "Talk about anything you like."), kit.Body.At(28).Centred()),
				kit.NewText("Talk for half a minute or more. Mistakes in grammar do not count.", kit.Note.Centred())))))
	} else if len(words) <= 30 {
		e.prompt = view.NewSentence(words, 32, 5).Centred()
		text = kit.Row(0, kit.Grow(kit.Pad(12, 12, kit.Column(0, e.prompt, kit.Gap(30)))))
	} else {
		e.prompt = view.NewSentence(words, 23, 4)
		text = e.prompt
	}
	heading := kit.Row(4, kit.Tag(task, kit.Accent), kit.Spacer())
	if count := len(e.lesson.Items); count > 1 {
		place := fmt.Sprintf("%d of %d", e.at+1, count)
		if e.topic != nil {
			place = e.topic(e.at)
		}
		previous := kit.NewIconButton("Previous", kit.IconBack, func() { e.whenIdle(-1) })
		previous.SetEnabled(e.endless || e.at > 0)
		next := kit.NewIconButton("Skip", kit.IconNext, func() { e.whenIdle(1) })
		next.SetEnabled(e.endless || e.at < count-1)
		heading.Add(kit.Row(0, previous, kit.NewText(place, kit.Note), next))
	}
	tools.Add(kit.NewButton("Microphone", kit.IconMic, kit.Quiet, func() { view.ChooseMicrophone(e.s, nil) }))
	tools.Add(e.bar.OpenButton())
	e.show(kit.Card(heading, kit.Tall(text)), tools)
}

// whenIdle moves unless a take is in hand, which a stray click should not throw away.
func (e *prompter) whenIdle(step int) {
	if e.bar.Phase == recorder.Idle {
		e.move(step)
	}
}

func (e *prompter) showResult(take *recorder.LoadedTake) {
	e.result, e.prompt = view.NewResult(e.s, take), nil
	// The buttons, and what onResult decides, depend on the result.
	e.result.OnRescore = func(rescored *recorder.LoadedTake) {
		if e.result != nil && e.result.Take == rescored {
			e.showResult(rescored)
		}
	}
	var question fyne.CanvasObject
	if item := e.item(); item.Free && item.Text != "" {
		question = kit.NewText(item.Text, kit.Strong).Lines(2)
	}
	e.show(question, e.result.View())
	if e.onResult != nil {
		e.onResult(take)
	}
}

func (e *prompter) show(objects ...fyne.CanvasObject) {
	var listen []fyne.CanvasObject
	if !e.item().Free {
		listen = view.ListenButtons(e.s, e.item().Text)
	}
	look := kit.Secondary
	if e.result != nil && e.result.Take.Result.Status == result.Scored {
		look = kit.Primary
	}
	var next fyne.CanvasObject
	switch {
	case e.at < len(e.lesson.Items)-1 || e.endless:
		next = kit.NewButton("Next", kit.IconNext, look, func() { e.move(1) })
	case e.last != nil:
		next = e.last()
	case e.result != nil:
		next = kit.NewButton("Done", kit.IconTick, look, e.s.Close)
	}
	e.bar.SetSides(listen, []fyne.CanvasObject{next})
	kit.Replace(e.body, objects...)
	kit.Reveal(e.s.Window.Content(), e.body)
}

// retryScreen is for saying one word of a result again.
func retryScreen(s *screen.Screen, prompt string) screen.Page {
	word := strings.Trim(view.PlainText(prompt), `.,;:?!"“”`)
	e := newPrompter(s, lesson.Lesson{Title: "Try “" + word + "” again", Items: []lesson.Item{{Text: prompt}}})
	e.kind, e.subtitle = history.Drill, "Listen, then say just this word."
	return e.page()
}
