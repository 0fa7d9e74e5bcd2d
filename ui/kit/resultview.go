package kit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/export"
	"clearsay/practice/history"
	"clearsay/ui/session"
)

// ResultView shows the outcome of a take: its band and scores, its words and their sounds, and what to work on. For a
// drill it shows only the words and sounds.
type ResultView struct {
	Outcome *session.Outcome
	// Word indexes the selected word in the result, and Sound the selected sound in that word. Each may be -1.
	Word, Sound int

	services *Services
	// marked is the result less its dismissed marks.
	marked                       result.Result
	sentence                     *Sentence
	timeline                     *Timeline
	view, legend, detail, advice *fyne.Container
}

// NewResultView returns the view of an outcome, with its weakest word selected.
func NewResultView(s *Services, outcome *session.Outcome) *ResultView {
	v := &ResultView{services: s, view: Column(14)}
	v.show(outcome)
	return v
}

// View returns the widgets.
func (v *ResultView) View() fyne.CanvasObject { return v.view }

// OnKey moves between words with the left and right arrows.
func (v *ResultView) OnKey(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	if step == 0 || v.sentence == nil {
		return false
	}
	v.sentence.Step(step)
	return true
}

func (v *ResultView) show(o *session.Outcome) {
	v.Outcome, v.Word, v.Sound, v.sentence = o, -1, -1, nil
	var fault fyne.CanvasObject
	if o.Fault != nil && !errors.Is(o.Fault, context.Canceled) {
		fault = Notice(IconAlert, Bad, "Something went wrong with this take", Explain(o.Fault))
	}
	if o.Result.Status != result.Scored {
		Replace(v.view, v.refusal())
		return
	}
	v.marked = o.Dismissed.Apply(o.Result)
	words, size := MarkedWords(v.marked), float32(26)
	if len(words) > 24 {
		size = 19
	}
	v.sentence, v.timeline = NewSentence(words, size, 4), NewTimeline(v.marked, o.Samples)
	v.sentence.OnSelect = v.reveal
	v.timeline.OnSelect = func(word int) {
		v.Select(word)
		v.services.Listen(nil, v.said(v.marked.Words[word]))
	}
	v.legend, v.detail, v.advice = Column(0, Legend(words)), Column(12), Column(14, v.adviceCard())
	if o.Take.Kind == history.Drill {
		Replace(v.view, fault, Card(v.detail))
		v.Select(max(0, weakestWord(v.marked)))
		return
	}
	tools := Row(4, Grow(v.legend))
	if o.Result.Mode == result.Free && o.Samples != nil {
		tools.Add(NewButton("Correct the words", IconPencil, Quiet, v.correct))
	}
	tools.Add(v.playButton(Quiet))
	measures := NewButton("All measures", IconList, Secondary, func() { v.services.Push(measuresScreen(v.Outcome)) })
	voice := Card(Row(8, Grow(Column(0, NewText("Your voice over time", Heading),
		NewText("The line is your pitch. A “!” marks a pause inside a phrase. Click a word to hear it.", Note.At(13)))), measures), v.timeline)
	Replace(v.view, fault, v.summary(), v.meaning(), Card(Column(2, v.sentence, tools), Rule(), v.detail), v.advice, voice)
	v.Select(weakestWord(v.marked))
}

// reveal selects a word, and scrolls until it and its sounds can be seen.
func (v *ResultView) reveal(word int) {
	v.Select(word)
	Reveal(v.services.Window.Content(), v.detail)
	Reveal(v.services.Window.Content(), v.sentence)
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

func (v *ResultView) playButton(look Look) fyne.CanvasObject {
	b := v.services.PlayButton("Play my take", IconPlay, look, func() []Clip { return []Clip{Sound(v.Outcome.Samples)} })
	b.SetEnabled(len(v.Outcome.Samples) > 0)
	return b
}

func (v *ResultView) summary() fyne.CanvasObject {
	r := v.Outcome.Result
	if !v.Outcome.HasBand() {
		return Card(Row(24, Grow(Column(2, NewText(fmt.Sprintf("Score: %.0f of 100", r.Score), Heading.At(20)),
			NewText("A word or a short phrase is too little for a band. Say a whole sentence to get one.", Note))), Narrow(300, SubScores(r))))
	}
	name := assets.Describe(r.Band.String()).Name
	estimate := BandRange(r) + ". An estimate of pronunciation only"
	if r.Duration < 25 {
		estimate += ", which firms up over 30 seconds of speech"
	}
	return Card(Row(20, BandBadge(r.Band.String(), 92), Grow(Column(2, NewText(name, Heading.At(20)), NewText(estimate+".", Note.At(13)))),
		Narrow(300, SubScores(r))))
}

// meaning says what the band of a level check means.
func (v *ResultView) meaning() fyne.CanvasObject {
	if v.Outcome.Take.Kind != history.LevelCheck || !v.Outcome.HasBand() {
		return nil
	}
	band := assets.Describe(v.Outcome.Result.Band.String())
	return Notice(IconStar, Accent, "What "+band.Level+" means", band.Meaning+" "+band.Next)
}

func (v *ResultView) refusal() fyne.CanvasObject {
	s, o := v.services, v.Outcome
	message, actions := messages.Reason(o.Result), []fyne.CanvasObject{v.playButton(Secondary)}
	if o.Fault != nil && !errors.Is(o.Fault, context.Canceled) {
		message = Explain(o.Fault)
	}
	switch {
	case o.Result.Status == history.Waiting && o.Samples != nil:
		score := NewButton("Score it now", IconWave, Primary, nil)
		score.OnTap = func() {
			score.Disable()
			v.rescore("", func(err error) {
				if score.Enable(); err != nil {
					s.Fail("The take could not be scored", err)
				}
			})
		}
		actions = append(actions, score)
	case o.Result.Status == result.NoSpeech || o.Result.Status == result.PoorAudio:
		actions = append(actions, NewButton("Check the microphone", IconMic, Secondary, s.ChooseMicrophone))
	}
	var text fyne.CanvasObject
	if o.Take.Prompt != "" && o.Take.Kind != history.Drill {
		text = Column(12, Rule(), NewText(PlainText(o.Take.Prompt), Body.At(19)).Lines(4))
	}
	return Card(Row(16, Emblem(IconAlert, 56, Fair), Grow(Column(2, NewText(export.Refusal(o.Result.Status), Heading.At(20)),
		NewText(message, Body)))), Row(8, Narrow(64, Gap(0)), Row(8, actions...)), text)
}

func (v *ResultView) rescore(transcript string, finish func(error)) {
	s, o := v.services, v.Outcome
	WithEngine(s, func(ctx context.Context, e *engine.Engine) (*session.Outcome, error) {
		return o.Rescore(ctx, e, s.Store, transcript)
	}, func(rescored *session.Outcome, err error) {
		if finish(err); err == nil {
			v.show(rescored)
		}
	})
}

func (v *ResultView) correct() {
	v.services.Ask(Question{
		Title: "Correct the words", Text: v.Outcome.Result.Text, Action: "Score again", Rows: 8,
		Message: "Clearsay wrote down what it heard, and it can be wrong. Type the words that you meant to say.",
	}, func(text string, finish func(error)) {
		if strings.TrimSpace(text) == "" {
			finish(errors.New("type the words that you said"))
		} else {
			v.rescore(text, finish)
		}
	})
}

func (v *ResultView) adviceCard() fyne.CanvasObject {
	card := Column(14, NewText("What to work on", Heading))
	for _, advice := range v.Outcome.Result.Advice {
		words := slices.DeleteFunc(slices.Clone(advice.Words), v.dismissedWhole)
		if len(words) == 0 && len(advice.Words) > 0 {
			continue
		}
		actions := Row(4)
		if len(words) > 0 {
			actions.Add(NewButton("Show me", NoIcon, Quiet, func() { v.reveal(words[0]) }))
		}
		if sound := advice.Phone; sound != phone.None {
			actions.Add(NewButton("Practise", NoIcon, Secondary, func() { v.services.ShowSound(sound) }))
		}
		title, tip := messages.Advice(advice, v.Outcome.Result.Words)
		card.Add(Row(14, Emblem(IconBulb, 40, Accent), Grow(Column(0, NewText(title, Strong), NewText(tip, Note))), actions))
	}
	if len(card.Objects) == 1 {
		return nil
	}
	return Card(card)
}

// dismissedWhole reports whether a word had marks, and every one has been dismissed.
func (v *ResultView) dismissedWhole(word int) bool {
	return word >= len(v.marked.Words) || hasMark(v.Outcome.Result.Words[word]) && !hasMark(v.marked.Words[word])
}

func hasMark(w result.Word) bool {
	return w.Verdict.Marked() || w.Stress == result.StressWrong || weakestSound(w) >= 0
}
