// Package view holds the views that several screens share: a result, its words and sounds, the record bar, and the
// buttons that play. Everything here is used on the window's goroutine.
package view

import (
	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/app/recorder"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// Result shows a take: its band and scores, its words and their sounds, and what to work on. For a
// drill it shows only the words and sounds.
type Result struct {
	Take *recorder.LoadedTake
	// Word indexes the selected word in the result, and Sound the selected sound in that word. Each may be -1.
	Word, Sound int
	// OnRescore is told of the take after it has been scored again.
	OnRescore func(*recorder.LoadedTake)

	s *screen.Screen
	// marked is the result less its dismissed marks.
	marked result.Result
	// allMarks shows every mark of free speech, where otherwise only those that matter most are shown.
	allMarks                     bool
	sentence                     *Sentence
	timeline                     *Timeline
	view, legend, detail, advice *fyne.Container
}

// NewResult returns the view of a take, with its weakest word selected.
func NewResult(s *screen.Screen, take *recorder.LoadedTake) *Result {
	v := &Result{OnRescore: func(*recorder.LoadedTake) {}, s: s, view: kit.Column(14)}
	v.show(take)
	return v
}

// View returns the widgets.
func (v *Result) View() fyne.CanvasObject { return v.view }

// OnKey moves between words with the left and right arrows.
func (v *Result) OnKey(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	if step == 0 || v.sentence == nil {
		return false
	}
	v.sentence.Step(step)
	return true
}

func (v *Result) show(take *recorder.LoadedTake) {
	v.Take, v.Word, v.Sound, v.sentence = take, -1, -1, nil
	if take.Result.Status != result.Scored {
		kit.Replace(v.view, v.refusal(), v.speakers(), v.stretches())
		return
	}
	v.marked = take.Dismissed.Apply(take.Result)
	size := float32(26)
	if len(v.marked.Words) > 24 {
		size = 19
	}
	v.sentence, v.timeline = NewSentence(nil, size, 4), NewTimeline(v.marked, take.Samples)
	v.sentence.OnSelect = v.reveal
	v.timeline.OnSelect = func(word int) {
		v.Select(word)
		v.s.Listen(nil, v.said(v.marked.Words[word]))
	}
	v.legend, v.detail, v.advice = kit.Column(0), kit.Column(12), kit.Column(14, v.adviceCard())
	v.showWords()
	if take.Take.Kind == history.Drill {
		kit.Replace(v.view, v.faultNotice(), kit.Card(v.detail))
		v.Select(max(0, weakestWord(v.marked)))
		return
	}
	// In free speech the learner had no text in view, so what to work on comes before the words.
	first, second := v.wordsCard(), fyne.CanvasObject(v.advice)
	if take.Result.Mode == result.Free {
		first, second = second, first
	}
	kit.Replace(v.view, v.faultNotice(), v.summary(), v.meaning(), v.speakers(), v.stretches(), first, second,
		v.voiceCard())
	v.Select(weakestWord(v.marked))
}

func (v *Result) wordsCard() fyne.CanvasObject {
	tools := kit.Row(4, kit.Grow(v.legend))
	if v.Take.Result.Mode == result.Free && v.Take.Samples != nil {
		tools.Add(kit.NewButton("Correct the words", kit.IconPencil, kit.Quiet, v.correct))
	}
	tools.Add(v.playButton(kit.Quiet))
	return kit.Card(kit.Column(2, v.sentence, tools), kit.Rule(), v.detail)
}

// showWords fills the sentence and its legend.
func (v *Result) showWords() {
	words := MarkedWords(v.marked)
	focused, hidden := focus(words, v.marked)
	var toggle fyne.CanvasObject
	if hidden > 0 {
		label := "Show fewer marks"
		if !v.allMarks {
			label, words = "Show "+kit.Plural(hidden, "more mark"), focused
		}
		toggle = kit.NewButton(label, kit.NoIcon, kit.Quiet, func() {
			v.allMarks = !v.allMarks
			v.showWords()
		})
	}
	v.sentence.SetWords(words)
	kit.Replace(v.legend, kit.Row(4, kit.Grow(Legend(words)), toggle))
}

func (v *Result) voiceCard() fyne.CanvasObject {
	const help = "The line is your pitch. A “!” marks a pause inside a phrase. Click a word to hear it."
	measures := kit.NewButton("All measures", kit.IconList, kit.Secondary, func() {
		v.s.Push(screen.With(measuresScreen, v.Take))
	})
	heading := kit.Column(0, kit.NewText("Your voice over time", kit.Heading), kit.NewText(help, kit.Note.At(13)))
	return kit.Card(kit.Row(8, kit.Grow(heading), measures), v.timeline)
}

// reveal selects a word, and scrolls until it and its sounds can be seen.
func (v *Result) reveal(word int) {
	v.Select(word)
	kit.Reveal(v.s.Window.Content(), v.detail)
	kit.Reveal(v.s.Window.Content(), v.sentence)
}

func (v *Result) playButton(look kit.Look) fyne.CanvasObject {
	b := PlayButton(v.s, "Play my take", kit.IconPlay, look, player.Recording(v.Take.Samples))
	b.SetEnabled(len(v.Take.Samples) > 0)
	return b
}
