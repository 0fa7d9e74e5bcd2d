package kit

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/practice/history"
	"clearsay/practice/progress"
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
func (v *ResultView) Select(word int) {
	v.Word, v.Sound = word, -1
	if word >= 0 {
		if w := v.marked.Words[word]; w.Verdict != result.Skipped && w.Verdict != result.Added && !w.Unsure && !w.Guessed {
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

func (v *ResultView) showDetail() {
	if v.Word < 0 {
		hint := "Choose a word, by a click or with the arrow keys, to see its sounds and hear it."
		if !slices.ContainsFunc(v.marked.Words, hasMark) {
			hint = "Every word was clear. " + hint
		}
		Replace(v.detail, Row(12, Emblem(IconTick, 32, Good), Grow(NewText(hint, Note))))
		return
	}
	// Someone who is moving by keyboard stays where they were.
	canvas := v.services.Window.Canvas()
	tile, fromKeyboard := canvas.Focused().(*Tile)
	fromKeyboard = fromKeyboard && pathTo(v.detail, tile) != nil

	word, sounds := v.marked.Words[v.Word], Flow(6)
	var ipa strings.Builder
	for i, p := range word.Phones {
		if p.Verdict != result.Added || word.Verdict == result.Added {
			ipa.WriteString(p.IPA)
		}
		sounds.Add(verdictTile(p, i == v.Sound, func() { v.Sound = i; v.showDetail() }))
	}
	title := Row(10, NewText(Heading.Shorten(bare(word.Text), 150), Heading.At(20)), Grow(NewText("/"+ipa.String()+"/", Note.At(17)).Lines(1)))
	Replace(v.detail, Row(6, Grow(title), v.wordButtons(word)), sounds, v.explanation())
	if fromKeyboard && v.Sound >= 0 {
		canvas.Focus(sounds.Objects[v.Sound].(*Tile))
	}
}

func verdictTile(p result.Phone, chosen bool, onTap func()) *Tile {
	icon := map[result.Verdict]Icon{
		result.Good: IconTick, result.Accented: IconTilde, result.Wrong: IconCross, result.Skipped: IconMinus, result.Added: IconPlus,
	}[p.Verdict]
	sound := p.Phone
	tile := SoundTile(sound, p.IPA, VerdictName(p.Verdict), icon, VerdictTone(p.Verdict), onTap)
	tile.Chosen = chosen
	return tile
}

// SoundTile returns a sound's symbol over a word that has it, with an icon for its state. Its label is the symbol and
// the state.
func SoundTile(sound phone.Phone, ipa, state string, icon Icon, tone Tone, onTap func()) *Tile {
	keyword, style := assets.GuideAs(sound, ipa).Keyword, Strong.At(21).In(tone)
	tile := NewTile(ipa+" "+state, NewDrawing(max(64, Caption.width(keyword)+14), 58, func(p *Pen) {
		x := p.W / 2
		if icon != NoIcon {
			x -= 8
			p.Icon(icon, x+style.width(ipa)/2+10, 22, 15, tone)
		}
		p.Centred(ipa, x, 20, style)
		p.Centred(keyword, p.W/2, 44, Caption)
	}), onTap)
	tile.Fill = Soft(tone)
	return tile
}

// said returns a word as the learner said it.
func (v *ResultView) said(word result.Word) Clip {
	// A little of each neighbour keeps the word's edges from being cut off.
	const margin = 0.04
	return Sound(v.Outcome.Samples.Between(word.Start-margin, word.End+margin))
}

func (v *ResultView) wordButtons(word result.Word) fyne.CanvasObject {
	s, o := v.services, v.Outcome
	mine := v.said(word)
	model := func() Clip {
		return s.speech(o.Text(), voice.Normal, func(tokens []prompt.Token) []prompt.Token {
			return slices.Clone(tokens[min(word.Token, len(tokens)):min(word.Token+1, len(tokens))])
		})
	}
	buttons := Row(6)
	if word.Token >= 0 {
		buttons.Add(s.PlayButton("Model", IconSpeaker, Secondary, func() []Clip { return []Clip{model()} }))
	}
	if o.Samples != nil && word.End > word.Start {
		buttons.Add(s.PlayButton("Me", IconPlay, Secondary, func() []Clip { return []Clip{mine} }))
		if word.Token >= 0 {
			buttons.Add(s.PlayButton("Both", IconPairs, Secondary, func() []Clip { return []Clip{model(), mine} }))
		}
	}
	if word.Token >= 0 && o.Take.Kind != history.Drill && o.Take.Class == "" {
		buttons.Add(NewButton("Try this word", IconMic, Secondary, func() { v.retry(word) }))
	}
	return buttons
}

func (v *ResultView) retry(word result.Word) {
	s, text := v.services, v.Outcome.Text()
	Try(s, "This word cannot be practised", func(context.Context) (string, error) {
		lex, err := s.Lexicon()
		if err != nil {
			return "", err
		}
		tokens, err := prompt.Parse(lex, text)
		if err != nil || word.Token >= len(tokens) {
			return word.Text, err
		}
		// Alone, a word such as "record" would lose the reading that its sentence gave it.
		if token := tokens[word.Token]; len(token.Rivals) > 0 {
			return bare(token.Text) + "{" + lexicon.Pronunciation(token.Readings[0].Sounds).String() + "}", nil
		}
		return strings.TrimRight(prompt.Split(text)[word.Token], ",;:"), nil
	}, s.RetryWord)
}

// explanation says what happened to the selected sound, or else to the word, and what can be done about it.
func (v *ResultView) explanation() fyne.CanvasObject {
	word := v.Outcome.Result.Words[v.Word]
	mark := progress.Mark{Word: v.Word, Phone: v.Sound}
	title, tip := describeWord(v.Outcome.Result, v.Word)
	marked, actions := hasMark(word), Row(4)
	if v.Sound >= 0 {
		p := word.Phones[v.Sound]
		title, tip = describeSound(p)
		marked = p.Verdict.Marked()
		sound := p.Phone
		actions.Add(NewButton("How to say it", IconBulb, Quiet, func() { v.services.ShowSound(sound) }))
	}
	dismissed := v.Outcome.Dismissed.Has(mark.Word, mark.Phone) || v.Sound < 0 && v.dismissedWhole(v.Word)
	switch {
	case marked && dismissed:
		title, tip = "Mark dismissed", "It no longer counts in your progress."
		actions.Add(NewButton("Put the mark back", IconAgain, Quiet, func() { v.restore(mark) }))
	case marked:
		actions.Add(NewButton("Dismiss", IconCross, Quiet, func() { v.dismiss(mark, true) }))
	}
	words := Column(0, NewText(title, Strong))
	if tip != "" {
		words.Add(NewText(tip, Note))
	}
	if v.Sound >= 0 && v.marked.Words[v.Word].Stress == result.StressWrong {
		words.Add(NewText(describeStress(v.Outcome.Result, v.Word), Note.In(Fair)))
	}
	return Row(12, Grow(words), actions)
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
		return fmt.Sprintf("%s sounded like “%s” /%s/", name, assets.Guide(heard).Name(), heard.IPA()), assets.Tip(sound, heard)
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
				return fmt.Sprintf("You stressed syllable %d. Make syllable %d longer, louder and higher.", m.Said, m.Expected)
			}
		}
	}
	return "Listen for the syllable that the model makes longer, louder and higher."
}

// restore puts back the dismissed marks that cover a sound, or all those of a word.
func (v *ResultView) restore(mark progress.Mark) {
	for _, m := range slices.Clone(v.Outcome.Dismissed) {
		if m.Word == mark.Word && (m.Phone == mark.Phone || m.Phone == progress.WholeWord || mark.Phone == progress.WholeWord) {
			v.dismiss(m, false)
		}
	}
}

func (v *ResultView) dismiss(mark progress.Mark, dismissed bool) {
	s, o := v.services, v.Outcome
	s.Save("The mark could not be changed", func() error { return o.Dismiss(s.Store, mark, dismissed) }, func() {
		if o != v.Outcome {
			return
		}
		if o.Dismissed = slices.DeleteFunc(slices.Clone(o.Dismissed), func(m progress.Mark) bool { return m == mark }); dismissed {
			o.Dismissed = append(o.Dismissed, mark)
		}
		v.marked = o.Dismissed.Apply(o.Result)
		v.sentence.SetWords(MarkedWords(v.marked))
		v.timeline.SetWords(v.marked.Words)
		Replace(v.legend, Legend(v.sentence.Words()))
		Replace(v.advice, v.adviceCard())
		v.showDetail()
	})
}
