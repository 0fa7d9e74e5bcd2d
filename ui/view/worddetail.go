package view

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"clearsay/app/player"
	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// weakestSound returns the index of a word's lowest marked sound, or -1.
func weakestSound(w result.Word) int {
	weakest, least := -1, 0.0
	for i, p := range w.Phones {
		// An extra sound often comes with a changed one, which teaches more.
		if p.Verdict == result.Added {
			p.Score = 100
		}
		if p.Verdict.Marked() && (weakest < 0 || p.Score < least) {
			weakest, least = i, p.Score
		}
	}
	return weakest
}

// Select shows the sounds of a word, or of none for -1, and explains the weakest.
func (v *Result) Select(word int) {
	v.Word, v.Sound = word, -1
	if word >= 0 {
		if w := v.marked.Words[word]; w.Verdict != result.Skipped && w.Verdict != result.Added && !w.Unsure &&
			!w.Guessed {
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
		if !slices.ContainsFunc(v.marked.Words, hasMark) {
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
	sound := p.Phone
	tile := SoundTile(sound, p.IPA, VerdictName(p.Verdict), icon, VerdictTone(p.Verdict), onTap)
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
	title, tip := describeWord(v.Take.Result, v.Word)
	marked, actions := hasMark(word), kit.Row(4)
	if v.Sound >= 0 {
		p := word.Phones[v.Sound]
		title, tip = describeSound(p)
		marked = p.Verdict.Marked()
		sound := p.Phone
		actions.Add(kit.NewButton("How to say it", kit.IconBulb, kit.Quiet, func() {
			v.s.Open(screen.ToSound{Sound: sound})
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
	words := kit.Column(0, kit.NewText(title, kit.Strong))
	if tip != "" {
		words.Add(kit.NewText(tip, kit.Note))
	}
	if v.Sound >= 0 && v.marked.Words[v.Word].Stress == result.StressWrong {
		words.Add(kit.NewText(describeStress(v.Take.Result, v.Word), kit.Note.In(kit.Fair)))
	}
	return kit.Row(12, kit.Grow(words), actions)
}

func describeSound(p result.Phone) (title, tip string) {
	sound := p.Phone
	heard := p.Heard
	name := "“" + assets.GuideAs(sound, p.IPA).Name() + "”"
	switch {
	case p.Verdict == result.Good:
		return name + " was clear", ""
	case p.Verdict == result.Added:
		return "An extra " + name + " was heard", assets.Tip(phone.None, sound)
	case p.Verdict == result.Skipped:
		return name + " was left out", assets.Tip(sound, phone.None)
	case heard != sound && heard != phone.None:
		return fmt.Sprintf("%s sounded like “%s” /%s/", name, assets.Guide(heard).Name(),
			heard.IPA()), assets.Tip(sound, heard)
	case p.Verdict == result.Accented:
		return name + " was understandable, but could be clearer", assets.Tip(sound, sound)
	}
	return name + " was hard to understand", assets.Tip(sound, sound)
}

func describeWord(r result.Result, i int) (title, tip string) {
	switch word := r.Words[i]; {
	case word.Verdict == result.Skipped:
		return "This word was not heard", "Say every word of the text."
	case word.Verdict == result.Added:
		return "This is not in the text", ""
	case word.Unsure:
		return "Clearsay is not sure that this is the word you said", "If it is wrong, choose “Correct the words”."
	case word.Guessed:
		return "This word is not in the dictionary", "Its sounds are a guess, so it does not count against you."
	case word.Stress == result.StressWrong:
		return "The stress was in the wrong place", describeStress(r, i)
	case hasMark(word):
		return "This word could be clearer", "Listen to the model, then try it again."
	}
	return "This word was clear", "Choose a sound to learn more about it."
}

func describeStress(r result.Result, word int) string {
	if r.Delivery != nil {
		for _, m := range r.Delivery.Stress.Misplaced {
			if m.Word == word {
				return fmt.Sprintf("You stressed syllable %d. Make syllable %d longer, louder and higher.", m.Said,
					m.Expected)
			}
		}
	}
	return "Listen for the syllable that the model makes longer, louder and higher."
}

// restore puts back the dismissed marks that cover a sound, or all those of a word.
func (v *Result) restore(mark progress.Mark) {
	for _, m := range slices.Clone(v.Take.Dismissed) {
		if m.Word == mark.Word && (m.Phone == mark.Phone || m.Phone == progress.WholeWord ||
			mark.Phone == progress.WholeWord) {
			v.dismiss(m, false)
		}
	}
}

func (v *Result) dismiss(mark progress.Mark, dismissed bool) {
	s, take := v.s, v.Take
	s.Save("The mark could not be changed", func() error { return s.App.Dismiss(take, mark, dismissed) }, func() {
		if take != v.Take {
			return
		}
		take.Dismissed = slices.DeleteFunc(slices.Clone(take.Dismissed), func(m progress.Mark) bool {
			return m == mark
		})
		if dismissed {
			take.Dismissed = append(take.Dismissed, mark)
		}
		v.marked = take.Dismissed.Apply(take.Result)
		v.sentence.SetWords(MarkedWords(v.marked))
		v.timeline.SetWords(v.marked.Words)
		kit.Replace(v.legend, Legend(v.sentence.Words()))
		kit.Replace(v.advice, v.adviceCard())
		v.showDetail()
	})
}
