// Package view holds the views that several screens share: a result, its words and sounds, the record bar, and the
// buttons that play. Everything here is used on the window's goroutine.
package view

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/export"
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

	s *screen.Screen
	// marked is the result less its dismissed marks.
	marked                       result.Result
	sentence                     *Sentence
	timeline                     *Timeline
	view, legend, detail, advice *fyne.Container
}

// NewResult returns the view of a take, with its weakest word selected.
func NewResult(s *screen.Screen, take *recorder.LoadedTake) *Result {
	v := &Result{s: s, view: kit.Column(14)}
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
	var fault fyne.CanvasObject
	if take.Fault != nil && !errors.Is(take.Fault, context.Canceled) {
		fault = kit.Notice(kit.IconAlert, kit.Bad, "Something went wrong with this take", screen.Explain(take.Fault))
	}
	if take.Result.Status != result.Scored {
		kit.Replace(v.view, v.refusal())
		return
	}
	v.marked = take.Dismissed.Apply(take.Result)
	words, size := MarkedWords(v.marked), float32(26)
	if len(words) > 24 {
		size = 19
	}
	v.sentence, v.timeline = NewSentence(words, size, 4), NewTimeline(v.marked, take.Samples)
	v.sentence.OnSelect = v.reveal
	v.timeline.OnSelect = func(word int) {
		v.Select(word)
		v.s.Listen(nil, v.said(v.marked.Words[word]))
	}
	v.legend, v.detail, v.advice = kit.Column(0, Legend(words)), kit.Column(12), kit.Column(14, v.adviceCard())
	if take.Take.Kind == history.Drill {
		kit.Replace(v.view, fault, kit.Card(v.detail))
		v.Select(max(0, weakestWord(v.marked)))
		return
	}
	tools := kit.Row(4, kit.Grow(v.legend))
	if take.Result.Mode == result.Free && take.Samples != nil {
		tools.Add(kit.NewButton("Correct the words", kit.IconPencil, kit.Quiet, v.correct))
	}
	tools.Add(v.playButton(kit.Quiet))
	measures := kit.NewButton("All measures", kit.IconList, kit.Secondary, func() {
		v.s.Push(screen.With(measuresScreen, v.Take))
	})
	voice := kit.Card(kit.Row(8, kit.Grow(kit.Column(0, kit.NewText("Your voice over time", kit.Heading),
		kit.NewText("The line is your pitch. A “!” marks a pause inside a phrase. Click a word to hear it.",
			kit.Note.At(13)))), measures), v.timeline)
	kit.Replace(v.view, fault, v.summary(), v.meaning(),
		kit.Card(kit.Column(2, v.sentence, tools), kit.Rule(), v.detail), v.advice, voice)
	v.Select(weakestWord(v.marked))
}

// reveal selects a word, and scrolls until it and its sounds can be seen.
func (v *Result) reveal(word int) {
	v.Select(word)
	kit.Reveal(v.s.Window.Content(), v.detail)
	kit.Reveal(v.s.Window.Content(), v.sentence)
}

// weakestWord returns the word that most needs a look, or -1 if none has a mark.
func weakestWord(r result.Result) int {
	weakest, least := -1, 0.0
	for i, w := range r.Words {
		score, marked := w.Score, w.Verdict.Marked() || w.Stress == result.StressWrong
		if sound := weakestSound(w); sound >= 0 {
			score, marked = w.Phones[sound].Score, true
		}
		// A word that was left out or put in has the lowest score, and the least to teach.
		if w.Verdict == result.Skipped || w.Verdict == result.Added {
			score = 100
		}
		if marked && !w.Unsure && !w.Guessed && (weakest < 0 || score < least) {
			weakest, least = i, score
		}
	}
	return weakest
}

func (v *Result) playButton(look kit.Look) fyne.CanvasObject {
	b := PlayButton(v.s, "Play my take", kit.IconPlay, look, player.Recording(v.Take.Samples))
	b.SetEnabled(len(v.Take.Samples) > 0)
	return b
}

func (v *Result) summary() fyne.CanvasObject {
	r := v.Take.Result
	if !v.Take.HasBand() {
		return kit.Card(kit.Row(24, kit.Grow(kit.Column(2,
			kit.NewText(fmt.Sprintf("Score: %.0f of 100", r.Score), kit.Heading.At(20)),
			kit.NewText("A word or a short phrase is too little for a band. Say a whole sentence to get one.",
				kit.Note))), kit.Narrow(300, SubScores(r))))
	}
	name := assets.Describe(r.Band.String()).Name
	estimate := BandRange(r) + ". An estimate of pronunciation only"
	if r.Duration < 25 {
		estimate += ", which firms up over 30 seconds of speech"
	}
	return kit.Card(kit.Row(20, BandBadge(r.Band.String(), 92),
		kit.Grow(kit.Column(2, kit.NewText(name, kit.Heading.At(20)), kit.NewText(estimate+".", kit.Note.At(13)))),
		kit.Narrow(300, SubScores(r))))
}

// meaning says what the band of a level check means.
func (v *Result) meaning() fyne.CanvasObject {
	if v.Take.Take.Kind != history.LevelCheck || !v.Take.HasBand() {
		return nil
	}
	band := assets.Describe(v.Take.Result.Band.String())
	return kit.Notice(kit.IconStar, kit.Accent, "What "+band.Level+" means", band.Meaning+" "+band.Next)
}

func (v *Result) refusal() fyne.CanvasObject {
	s, take := v.s, v.Take
	message, actions := messages.Reason(take.Result), []fyne.CanvasObject{v.playButton(kit.Secondary)}
	if take.Fault != nil && !errors.Is(take.Fault, context.Canceled) {
		message = screen.Explain(take.Fault)
	}
	switch {
	case take.Result.Status == history.Waiting && take.Samples != nil:
		score := kit.NewButton("Score it now", kit.IconWave, kit.Primary, nil)
		score.OnTap = func() {
			score.Disable()
			v.rescore("", func(err error) {
				score.Enable()
				if err != nil {
					s.Fail("The take could not be scored", err)
				}
			})
		}
		actions = append(actions, score)
	case take.Result.Status == result.NoSpeech || take.Result.Status == result.PoorAudio:
		actions = append(actions, kit.NewButton("Check the microphone", kit.IconMic, kit.Secondary, func() {
			ChooseMicrophone(s, nil)
		}))
	}
	var text fyne.CanvasObject
	if take.Take.Prompt != "" && take.Take.Kind != history.Drill {
		text = kit.Column(12, kit.Rule(), kit.NewText(PlainText(take.Take.Prompt), kit.Body.At(19)).Lines(4))
	}
	return kit.Card(kit.Row(16, kit.Emblem(kit.IconAlert, 56, kit.Fair),
		kit.Grow(kit.Column(2, kit.NewText(export.Refusal(take.Result.Status), kit.Heading.At(20)),
			kit.NewText(message, kit.Body)))), kit.Row(8, kit.Narrow(64, kit.Gap(0)), kit.Row(8, actions...)), text)
}

func (v *Result) rescore(transcript string, finish func(error)) {
	s, take := v.s, v.Take
	screen.Change(s, func(ctx context.Context) (*recorder.LoadedTake, error) {
		return s.App.Rescore(ctx, take, transcript)
	}, func(rescored *recorder.LoadedTake, err error) {
		finish(err)
		if err == nil {
			v.show(rescored)
		}
	})
}

func (v *Result) correct() {
	v.s.Ask(screen.Question{
		Title: "Correct the words", Text: v.Take.Result.Text, Action: "Score again", Rows: 8,
		Message: "Clearsay wrote down what it heard, and it can be wrong. Type the words that you meant to say.",
	}, func(text string, finish func(error)) {
		if strings.TrimSpace(text) == "" {
			finish(errors.New("type the words that you said"))
		} else {
			v.rescore(text, finish)
		}
	})
}

func (v *Result) adviceCard() fyne.CanvasObject {
	card := kit.Column(14, kit.NewText("What to work on", kit.Heading))
	for _, advice := range v.Take.Result.Advice {
		words := slices.DeleteFunc(slices.Clone(advice.Words), v.dismissedWhole)
		if len(words) == 0 && len(advice.Words) > 0 {
			continue
		}
		actions := kit.Row(4)
		if len(words) > 0 {
			actions.Add(kit.NewButton("Show me", kit.NoIcon, kit.Quiet, func() { v.reveal(words[0]) }))
		}
		if sound := advice.Phone; sound != phone.None {
			actions.Add(kit.NewButton("Practise", kit.NoIcon, kit.Secondary, func() {
				v.s.Open(screen.ToSound{Sound: sound})
			}))
		}
		title, tip := messages.Advice(advice, v.Take.Result.Words)
		card.Add(kit.Row(14, kit.Emblem(kit.IconBulb, 40, kit.Accent),
			kit.Grow(kit.Column(0, kit.NewText(title, kit.Strong), kit.NewText(tip, kit.Note))), actions))
	}
	if len(card.Objects) == 1 {
		return nil
	}
	return kit.Card(card)
}

// dismissedWhole reports whether a word had marks, and every one has been dismissed.
func (v *Result) dismissedWhole(word int) bool {
	return word >= len(v.marked.Words) || hasMark(v.Take.Result.Words[word]) && !hasMark(v.marked.Words[word])
}

func hasMark(w result.Word) bool {
	return w.Verdict.Marked() || w.Stress == result.StressWrong || weakestSound(w) >= 0
}
