package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"clearsay/ui/kit"
)

// Sentence shows a text of any length with each word marked by its verdict. Past a few lines it scrolls, and only the
// words in view are drawn.
type Sentence struct {
	widget.BaseWidget
	// OnSelect, if set, is called with the index in the result of a word that is clicked or reached by an arrow key.
	OnSelect func(word int)

	words    []Word
	style    kit.Style
	maxLines int
	selected int

	// starts holds the index of the first word of each line at startsWidth, and then len(words).
	starts      []int
	startsWidth float32
	sheet       *sheet
	scroll      *container.Scroll
}

// NewSentence returns the words at a text size, asking for the room of about maxLines.
func NewSentence(words []Word, size float32, maxLines int) *Sentence {
	s := &Sentence{words: words, style: kit.Body.At(size), maxLines: maxLines, selected: -1}
	s.sheet = &sheet{sentence: s}
	s.sheet.ExtendBaseWidget(s.sheet)
	s.scroll = container.NewVScroll(s.sheet)
	s.scroll.OnScrolled = func(fyne.Position) { s.sheet.Refresh() }
	s.ExtendBaseWidget(s)
	return s
}

// Centred puts each line in the middle.
func (s *Sentence) Centred() *Sentence { s.style.Centre = true; return s }

// Words returns the words.
func (s *Sentence) Words() []Word { return s.words }

// SetWords changes the words, and keeps the place in the text.
func (s *Sentence) SetWords(words []Word) {
	s.words, s.starts = words, nil
	s.Refresh()
}

// Label returns the text.
func (s *Sentence) Label() string { return join(s.words) }

// Select frames the word with that index in the result, or none for -1, and scrolls to it.
func (s *Sentence) Select(word int) {
	s.selected = slices.IndexFunc(s.words, func(w Word) bool { return word >= 0 && w.Index == word })
	s.scrollToSelected()
	s.sheet.Refresh()
}

// Step selects the next word in a direction, 1 or -1.
func (s *Sentence) Step(direction int) {
	for i := s.selected + direction; i >= 0 && i < len(s.words); i += direction {
		if s.words[i].Index >= 0 {
			s.choose(i)
			return
		}
	}
}

// ScrollBy moves a long text by a number of lines.
func (s *Sentence) ScrollBy(lines int) {
	s.scroll.ScrollToOffset(s.scroll.Offset.AddXY(0, float32(lines)*s.lineHeight()))
	s.sheet.Refresh()
}

// Middle returns the point in the middle of a word that is in view.
func (s *Sentence) Middle(i int) fyne.Position {
	line := s.lineOf(i)
	lefts := s.lefts(line)
	at := i - s.starts[line]
	return fyne.NewPos((lefts[at]+lefts[at+1])/2, (float32(line)+0.5)*s.lineHeight()-s.scroll.Offset.Y)
}

func (s *Sentence) choose(i int) {
	if s.OnSelect != nil && s.words[i].Index >= 0 {
		s.Select(s.words[i].Index)
		s.OnSelect(s.words[i].Index)
	}
}

func (s *Sentence) lineHeight() float32 { return float32(int(s.style.Size * 1.8)) }

// padding is the space inside a word's frame, at each side.
func (s *Sentence) padding() float32 { return s.style.Size * 0.2 }

func (s *Sentence) lines(width float32) []int {
	const scrollBar = 12
	if s.starts == nil || width != s.startsWidth {
		s.starts, s.startsWidth = []int{0}, width
		var x float32
		for i, word := range s.words {
			w := s.style.Width(word.shown()) + 2*s.padding()
			x += w
			if x > width-scrollBar && x > w {
				s.starts, x = append(s.starts, i), w
			}
		}
		s.starts = append(s.starts, len(s.words))
	}
	return s.starts
}

func (s *Sentence) lineOf(word int) int {
	line, _ := slices.BinarySearch(s.lines(s.Size().Width), word+1)
	return line - 1
}

// lefts returns the left edge of each word of a line, and then the right edge of the last.
func (s *Sentence) lefts(line int) []float32 {
	width := s.Size().Width
	starts := s.lines(width)
	lefts := []float32{0}
	for i, word := range s.words[starts[line]:starts[line+1]] {
		lefts = append(lefts, min(width, lefts[i]+s.style.Measure(s.fitted(word)).Width+2*s.padding()))
	}
	if spare := width - lefts[len(lefts)-1]; s.style.Centre && !s.scrolls() {
		for i := range lefts {
			lefts[i] += spare / 2
		}
	}
	return lefts
}

func (s *Sentence) fitted(word Word) string {
	return s.style.Shorten(word.shown(), s.Size().Width-2*s.padding())
}

func (s *Sentence) scrolls() bool { return s.sheet.MinSize().Height > s.Size().Height+1 }

// HeightFor shows half a line more of a long text, as a sign that it scrolls.
func (s *Sentence) HeightFor(width float32) float32 {
	lines := float32(len(s.lines(width)) - 1)
	if lines > float32(s.maxLines+1) {
		lines = float32(s.maxLines) + 0.5
	}
	return lines * s.lineHeight()
}

func (s *Sentence) scrollToSelected() {
	if s.selected >= 0 && s.Size().Width > 0 && s.scrolls() {
		top := float32(s.lineOf(s.selected)) * s.lineHeight()
		s.scroll.ScrollToOffset(fyne.NewPos(0, min(max(s.scroll.Offset.Y, top+s.lineHeight()-s.Size().Height), top)))
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Sentence) CreateRenderer() fyne.WidgetRenderer { return sentenceRenderer{s} }

type sentenceRenderer struct{ s *Sentence }

func (r sentenceRenderer) Destroy() {}

func (r sentenceRenderer) MinSize() fyne.Size {
	if width := r.s.Size().Width; width > 0 {
		return fyne.NewSize(120, r.s.HeightFor(width))
	}
	return fyne.NewSize(120, r.s.lineHeight())
}

func (r sentenceRenderer) Layout(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	r.s.sheet.Refresh()
	r.s.sheet.Resize(fyne.NewSize(size.Width, r.s.sheet.MinSize().Height))
	if r.s.scrolls() {
		r.s.scroll.Resize(size)
		r.s.scrollToSelected()
	} else {
		r.s.scroll.Offset = fyne.Position{}
		r.s.sheet.Move(fyne.Position{})
	}
}

func (r sentenceRenderer) Refresh() { r.s.sheet.Refresh() }

// Objects leaves the scroller out for a short text, where it would swallow the wheel that is meant for the page.
func (r sentenceRenderer) Objects() []fyne.CanvasObject {
	if r.s.Size().Width > 0 && r.s.scrolls() {
		return []fyne.CanvasObject{r.s.scroll}
	}
	return []fyne.CanvasObject{r.s.sheet}
}

// sheet is the whole text, as tall as it is, of which the sentence shows a part.
type sheet struct {
	widget.BaseWidget
	sentence *Sentence
}

func (h *sheet) CreateRenderer() fyne.WidgetRenderer {
	s := h.sentence
	return kit.Renderer(h, func() fyne.Size {
		return fyne.NewSize(1, float32(len(s.lines(s.Size().Width))-1)*s.lineHeight())
	}, func(p *kit.Pen) {
		starts, step := s.lines(s.Size().Width), s.lineHeight()
		first := max(0, int(s.scroll.Offset.Y/step))
		for line := first; line < min(len(starts)-1, first+int(s.Size().Height/step)+2); line++ {
			lefts := s.lefts(line)
			for i := starts[line]; i < starts[line+1]; i++ {
				x, w := lefts[i-starts[line]], lefts[i-starts[line]+1]-lefts[i-starts[line]]
				s.words[i].draw(p, s.fitted(s.words[i]), x, float32(line)*step, w, step, s.style)
				if i == s.selected {
					p.Outline(x, float32(line)*step+1, w, step-2, s.style.Size*0.35, 2.5, kit.Accent)
				}
			}
		}
	})
}

func (h *sheet) Tapped(event *fyne.PointEvent) {
	s := h.sentence
	if line := int(event.Position.Y / s.lineHeight()); line >= 0 && line < len(s.lines(s.Size().Width))-1 {
		lefts := s.lefts(line)
		if after, _ := slices.BinarySearch(lefts, event.Position.X); after > 0 && after < len(lefts) {
			s.choose(s.starts[line] + after - 1)
		}
	}
}
