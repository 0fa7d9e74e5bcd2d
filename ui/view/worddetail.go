package view

import (
	"context"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// Select shows the sounds of a word, or of none for -1, and explains the weakest.
func (v *Result) Select(word int) {
	v.Word, v.Sound = word, -1
	if word >= 0 {
		w := v.marked.Words[word]
		if w.Verdict != result.Skipped && w.Verdict != result.Added && !w.Unsure && !w.Guessed {
			v.Sound = weakestSound(w)
		}
	}
	v.sentence.Select(word)
	v.timeline.Select(word)
	v.showDetail()
}

func bare(word string) string {
	if trimmed := strings.TrimFunc(word, func(r rune) bool { return unicode.IsPunct(r) && r != '%' }); trimmed != "" {
		return trimmed
	}
	return word
}

func (v *Result) showDetail() {
	if v.Word < 0 {
		hint := "Choose a word, by a click or with the arrow keys, to see its sounds and hear it."
		if len(rankMarks(v.marked)) == 0 {
			hint = "Every word was clear. " + hint
		}
		kit.Replace(v.detail, kit.Row(12, kit.Emblem(kit.IconTick, 32, kit.Good),
			kit.Grow(kit.NewText(hint, kit.Note))))
		return
	}
	// Someone who is moving by keyboard stays where they were.
	canvas := v.s.Window.Canvas()
	tile, fromKeyboard := canvas.Focused().(*kit.Tile)
	fromKeyboard = fromKeyboard && kit.Holds(v.detail, tile)

	word, sounds := v.marked.Words[v.Word], kit.Flow(6)
	var ipa strings.Builder
	for i, p := range word.Phones {
		if p.Verdict != result.Added || word.Verdict == result.Added {
			ipa.WriteString(p.IPA)
		}
		if word.Unsure {
			// The learner may have said another word, so these sounds are neither praised nor blamed.
			guide := func() { v.s.Open(screen.ToSound{Sound: p.Phone}) }
			sounds.Add(SoundTile(p.Phone, p.IPA, "Not sure", kit.NoIcon, kit.Muted, guide))
			continue
		}
		sounds.Add(verdictTile(p, i == v.Sound, func() { v.Sound = i; v.showDetail() }))
	}
	title := kit.Row(10, kit.NewText(kit.Heading.Shorten(bare(word.Text), 150), kit.Heading.At(20)),
		kit.Grow(kit.NewText("/"+ipa.String()+"/", kit.Note.At(17)).Lines(1)))
	kit.Replace(v.detail, kit.Row(6, kit.Grow(title), v.wordButtons(word)), sounds, v.explanation())
	if fromKeyboard && v.Sound >= 0 {
		canvas.Focus(sounds.Objects[v.Sound].(*kit.Tile))
	}
}

func verdictTile(p result.Phone, chosen bool, onTap func()) *kit.Tile {
	icon := map[result.Verdict]kit.Icon{
		result.Good: kit.IconTick, result.Accented: kit.IconTilde, result.Wrong: kit.IconCross,
		result.Skipped: kit.IconMinus, result.Added: kit.IconPlus,
	}[p.Verdict]
	tile := SoundTile(p.Phone, p.IPA, messages.Verdict(p.Verdict), icon, VerdictTone(p.Verdict), onTap)
	tile.Chosen = chosen
	return tile
}

// SoundTile returns a sound's symbol over a word that has it, with an icon for its state. Its label is the symbol and
// the state.
func SoundTile(sound phone.Phone, ipa, state string, icon kit.Icon, tone kit.Tone, onTap func()) *kit.Tile {
	keyword, style := assets.GuideAs(sound, ipa).Keyword, kit.Strong.At(21).In(tone)
	tile := kit.NewTile(ipa+" "+state, kit.NewDrawing(max(64, kit.Caption.Width(keyword)+14), 58, func(p *kit.Pen) {
		x := p.W / 2
		if icon != kit.NoIcon {
			x -= 8
			p.Icon(icon, x+style.Width(ipa)/2+10, 22, 15, tone)
		}
		p.Centred(ipa, x, 20, style)
		p.Centred(keyword, p.W/2, 44, kit.Caption)
	}), onTap)
	tile.Fill = kit.Soft(tone)
	return tile
}

// said returns a word as the learner said it.
func (v *Result) said(word result.Word) player.Clip {
	// A little of each neighbour keeps the word's edges from being cut off.
	const margin = 0.04
	return player.Recording(v.Take.Samples.Between(word.Start-margin, word.End+margin))
}

func (v *Result) wordButtons(word result.Word) fyne.CanvasObject {
	s, take := v.s, v.Take
	mine := v.said(word)
	model := s.App.WordSpeech(take.Text(), word.Token)
	buttons := kit.Row(6)
	if word.Token >= 0 {
		buttons.Add(PlayButton(s, "Model", kit.IconSpeaker, kit.Secondary, model))
	}
	if take.Samples != nil && word.End > word.Start {
		buttons.Add(PlayButton(s, "Me", kit.IconPlay, kit.Secondary, mine))
		if word.Token >= 0 {
			buttons.Add(PlayButton(s, "Both", kit.IconPairs, kit.Secondary, model, mine))
		}
	}
	if word.Token >= 0 && take.Take.Kind != history.Drill && take.Take.Class == "" {
		buttons.Add(kit.NewButton("Try this word", kit.IconMic, kit.Secondary, func() { v.retry(word) }))
	}
	return buttons
}

func (v *Result) retry(word result.Word) {
	s, text := v.s, v.Take.Text()
	screen.Try(s, "This word cannot be practised", func(context.Context) (string, error) {
		return s.App.WordPrompt(text, word)
	}, func(prompt string) { s.Open(screen.ToRetry{Prompt: prompt}) })
}

// explanation says what happened to the selected sound, or else to the word, and what can be done about it.
func (v *Result) explanation() fyne.CanvasObject {
	word := v.Take.Result.Words[v.Word]
	mark := progress.Mark{Word: v.Word, Phone: v.Sound}
	title, tip := messages.Word(v.Take.Result, v.Word)
	marked, actions := hasMark(word), kit.Row(4)
	if v.Sound >= 0 {
		p := word.Phones[v.Sound]
		title, tip = messages.Sound(p)
		marked = p.Verdict.Marked()
		actions.Add(kit.NewButton("How to say it", kit.IconBulb, kit.Quiet, func() {
			v.s.Open(screen.ToSound{Sound: p.Phone})
		}))
	}
	dismissed := v.Take.Dismissed.Has(mark.Word, mark.Phone) || v.Sound < 0 && v.dismissedWhole(v.Word)
	switch {
	case marked && dismissed:
		title, tip = "Mark dismissed", "It no longer counts in your progress."
		actions.Add(kit.NewButton("Put the mark back", kit.IconAgain, kit.Quiet, func() { v.restore(mark) }))
	case marked:
		actions.Add(kit.NewButton("Dismiss", kit.IconCross, kit.Quiet, func() { v.dismiss(mark, true) }))
	}
	words := kit.Column(0)
	// With a sound chosen, the title is about that sound, and the learner should still hear what the word became.
	if taken := messages.Listener(v.marked.Words[v.Word]); taken != "" && v.Sound >= 0 && !dismissed {
		words.Add(kit.NewText(taken, kit.Heading.In(kit.Bad)))
	}
	words.Add(kit.NewText(title, kit.Strong))
	if tip != "" {
		words.Add(kit.NewText(tip, kit.Note))
	}
	if v.Sound >= 0 && v.marked.Words[v.Word].Stress == result.StressWrong {
		words.Add(kit.NewText(messages.Stress(v.Take.Result, v.Word), kit.Note.In(kit.Fair)))
	}
	return kit.Row(12, kit.Grow(words), actions)
}
