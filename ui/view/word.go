package view

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/ui/kit"
)

// Word is one word of a Sentence.
type Word struct {
	Text string
	// Index is the word's place in the result, or -1 for one that has none.
	Index int
	// Verdict is empty for a word that has not been judged.
	Verdict result.Verdict
	// Misstressed is set when the wrong syllable was stressed, and Unsure when the word or its sounds are a guess.
	Misstressed, Unsure bool
	// Aside is set for a label that stands where speech was left out of the scores.
	Aside bool
}

// PlainWords returns the words of a text that has not been spoken yet, without their pronunciations in braces.
func PlainWords(text string) []Word {
	var words []Word
	for _, token := range prompt.Split(text) {
		if before, rest, ok := strings.Cut(token, "{"); ok {
			_, after, _ := strings.Cut(rest, "}")
			token = before + after
		}
		words = append(words, Word{Text: token, Index: -1})
	}
	return words
}

// PlainText returns a text without its pronunciations in braces.
func PlainText(text string) string { return join(PlainWords(text)) }

func join(words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return strings.Join(texts, " ")
}

// MarkedWords returns a result's words, with those of its text that are not said aloud in their places.
func MarkedWords(r result.Result) []Word {
	plain := PlainWords(r.Text)
	var words []Word
	next := 0
	// A text that was read is shown as it was given, but a transcript says where it has gaps.
	var gaps []result.Stretch
	if r.Mode == result.Free {
		gaps = r.Stretches
	}
	addGapsBefore := func(time float64) {
		for ; len(gaps) > 0 && gaps[0].Start < time; gaps = gaps[1:] {
			words = append(words, Word{Text: stretchLabel(gaps[0].Kind), Index: -1, Aside: true})
		}
	}
	for i, w := range r.Words {
		addGapsBefore(w.Start)
		if w.Token >= next && w.Token < len(plain) {
			words, next = append(words, plain[next:w.Token]...), w.Token+1
		}
		word := Word{
			Text: w.Text, Index: i, Verdict: w.Verdict, Misstressed: w.Stress == result.StressWrong,
			Unsure: w.Unsure || w.Guessed,
		}
		// A word can be understood with one sound off, and the learner should still find that sound.
		if !w.Verdict.Marked() && slices.ContainsFunc(w.Phones, func(p result.Phone) bool {
			return p.Verdict.Marked()
		}) {
			word.Verdict = result.Accented
		}
		words = append(words, word)
	}
	words = append(words, plain[next:]...)
	addGapsBefore(math.Inf(1))
	return words
}

func stretchLabel(kind result.StretchKind) string {
	switch kind {
	case result.OtherLanguage:
		return "another language"
	case result.OtherSpeaker:
		return "another voice"
	}
	return "sound lost"
}

// VerdictTone returns the colour of a verdict. It is never the only sign of one.
func VerdictTone(v result.Verdict) kit.Tone {
	switch {
	case v == "":
		return kit.Ink
	case v.Red():
		return kit.Bad
	case v.Marked():
		return kit.Fair
	}
	return kit.Good
}

func (w Word) shown() string {
	if w.Verdict == result.Added {
		return "+" + w.Text
	}
	if w.Unsure {
		return w.Text + "    " // room for the question mark
	}
	return w.Text
}

// draw gives each verdict a shape of its own: dots under, a bar under, a line through, or a plus in front.
func (w Word) draw(p *kit.Pen, text string, x, y, width, height float32, style kit.Style) {
	size, tone := style.Size, VerdictTone(w.Verdict)
	pad, middle, thick := size*0.2, y+height/2, max(2, size/10)
	under := middle + size*0.56
	if w.Aside {
		p.Fill(x+1, y+size*0.2, width-2, height-size*0.4, size*0.3, kit.Line)
		p.Centred(text, x+width/2, middle, style.At(size*0.85).In(kit.Muted))
		return
	}
	if w.Verdict != "" && w.Verdict.Marked() {
		p.Fill(x+1, y+size*0.1, width-2, height-size*0.2, size*0.3, kit.Soft(tone))
	}
	switch w.Verdict {
	case result.Accented:
		for dot := x + pad + thick/2; dot < x+width-pad; dot += 2.4 * thick {
			p.Dot(dot, under+thick/2, thick*0.65, tone)
		}
	case result.Wrong:
		p.Fill(x+pad, under, width-2*pad, thick, thick/2, tone)
	case result.Skipped:
		p.Fill(x+pad/2, middle+size*0.05, width-pad, thick*0.7, 0, tone)
	}
	if w.Unsure {
		p.Outline(x+1, y+size*0.1, width-2, height-size*0.2, size*0.3, 1, kit.Muted)
		if !w.Verdict.Marked() {
			tone = kit.Muted
		}
		p.Dot(x+width-size*0.65, middle, size*0.42, kit.Muted)
		p.Centred("?", x+width-size*0.65, middle, kit.Strong.At(size*0.65).In(kit.Surface))
	}
	if w.Misstressed {
		if !w.Verdict.Red() {
			tone = kit.Fair
		}
		p.Icon(kit.IconCaret, x+width/2, middle-size*0.66, size*0.75, kit.Fair)
	}
	p.Text(text, x+pad, middle, style.In(tone))
}

// Legend explains the marks that some words carry.
func Legend(words []Word) fyne.CanvasObject {
	legend := kit.Flow(10)
	add := func(sample Word, has func(Word) bool) {
		if slices.ContainsFunc(words, has) {
			style := kit.Body.At(13)
			legend.Add(kit.NewDrawing(style.Width(sample.shown())+7, 28, func(p *kit.Pen) {
				sample.draw(p, sample.shown(), 0, 2, p.W, 25, style)
			}))
		}
	}
	for _, verdict := range []result.Verdict{result.Good, result.Accented, result.Wrong, result.Skipped, result.Added} {
		add(Word{Text: messages.Verdict(verdict), Verdict: verdict}, func(w Word) bool { return w.Verdict == verdict })
	}
	add(Word{Text: "Wrong stress", Misstressed: true}, func(w Word) bool { return w.Misstressed })
	add(Word{Text: "Not sure", Verdict: result.Good, Unsure: true}, func(w Word) bool { return w.Unsure })
	return legend
}
