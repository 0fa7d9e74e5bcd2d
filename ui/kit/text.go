package kit

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/go-text/typesetting/segmenter"
)

// Style is the look of a run of text.
type Style struct {
	Size   float32
	Bold   bool
	Tone   Tone
	Centre bool
}

// The styles of text.
var (
	Title   = Style{Size: 26, Bold: true, Tone: Ink}
	Heading = Style{Size: 18, Bold: true, Tone: Ink}
	Strong  = Style{Size: 15, Bold: true, Tone: Ink}
	Body    = Style{Size: 15, Tone: Ink}
	Note    = Style{Size: 14, Tone: Muted}
	Caption = Style{Size: 12, Tone: Muted}
)

// In returns the style in another tone.
func (s Style) In(tone Tone) Style { s.Tone = tone; return s }

// At returns the style at another size.
func (s Style) At(size float32) Style { s.Size = size; return s }

// Centred returns the style with each line in the middle.
func (s Style) Centred() Style { s.Centre = true; return s }

// Measure returns the size of one line.
func (s Style) Measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.Size, fyne.TextStyle{Bold: s.Bold})
}

func (s Style) lineHeight() float32 { return float32(int(s.Size*1.45 + 0.5)) }

type glyph struct {
	r    rune
	bold bool
}

// advances holds the width of each glyph at size 1.
var advances = map[glyph]float32{}

// Width adds up the widths of the letters. It ignores kerning, which only narrows text, and is a hundred times quicker
// than shaping, so it decides where lines break.
func (s Style) Width(text string) (width float32) {
	for _, r := range text {
		advance, ok := advances[glyph{r, s.Bold}]
		if !ok {
			advance = s.At(100).Measure(string(r)).Width / 100
			advances[glyph{r, s.Bold}] = advance
		}
		width += advance * s.Size
	}
	return width
}

// fit returns the length in bytes of the longest start of the text that fits, and at least one letter.
func (s Style) fit(text string, width float32) int {
	for i, r := range text {
		width -= s.Width(string(r))
		if width < -0.5 && i > 0 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts text that is wider than width, and ends it with an ellipsis.
func (s Style) Shorten(text string, width float32) string {
	if s.fit(text, width) == len(text) {
		return text
	}
	return strings.TrimSpace(text[:s.fit(text, width-s.Width("…"))]) + "…"
}

// Wrap breaks text into lines.
func (s Style) Wrap(text string, width float32) []string { return s.wrap(text, width, 0) }

// wrap breaks text into lines, at most limit of them unless that is 0.
func (s Style) wrap(text string, width float32, limit int) (lines []string) {
	text = strings.ToValidUTF8(text, "\uFFFD")
	if limit > 0 {
		text = strings.Join(strings.Fields(text), " ")
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		start := 0
		for _, end := range s.lineEnds(paragraph, width) {
			if len(lines) == limit-1 {
				return append(lines, s.Shorten(paragraph[start:], width))
			}
			lines, start = append(lines, strings.TrimRight(paragraph[start:end], " ")), end
		}
	}
	return lines
}

// lineEnds returns where each line of a paragraph ends, in bytes. Lines break where Unicode allows it (UAX #14), and
// inside a word only if it is wider than a line.
func (s Style) lineEnds(paragraph string, width float32) (ends []int) {
	if s.fit(paragraph, width) == len(paragraph) {
		return []int{len(paragraph)}
	}
	var breaker segmenter.Segmenter
	breaker.Init([]rune(paragraph))
	var at int
	var used float32
	for pieces := breaker.LineIterator(); pieces.Next(); {
		piece := string(pieces.Line().Text)
		// The spaces after a word may hang past the edge.
		word := strings.TrimRight(piece, " ")
		if used > 0 && s.Width(word) > width-used {
			ends, used = append(ends, at), 0
		}
		for cut := s.fit(word, width); cut < len(word); cut = s.fit(word, width) {
			at, word, piece = at+cut, word[cut:], piece[cut:]
			ends = append(ends, at)
		}
		at, used = at+len(piece), used+s.Width(piece)
	}
	return append(ends, at)
}

// Text is a paragraph that wraps to its width. It is never read as markup.
type Text struct {
	widget.BaseWidget
	text  string
	style Style
	limit int

	lines      []string
	linesWidth float32
}

// NewText returns a paragraph.
func NewText(text string, style Style) *Text {
	t := &Text{text: text, style: style}
	t.ExtendBaseWidget(t)
	return t
}

// Lines limits the paragraph to n lines, the last of which is shortened.
func (t *Text) Lines(n int) *Text { t.limit = n; return t }

// Label returns the words.
func (t *Text) Label() string { return t.text }

// SetText changes the words.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text, t.lines = text, nil
		t.Refresh()
	}
}

func (t *Text) wrapped(width float32) []string {
	if t.lines == nil || width != t.linesWidth {
		t.lines, t.linesWidth = t.style.wrap(t.text, width, t.limit), width
	}
	return t.lines
}

// HeightFor returns the height at a width. The layouts ask this of any widget that has it.
func (t *Text) HeightFor(width float32) float32 {
	return float32(len(t.wrapped(width))) * t.style.lineHeight()
}

func (t *Text) naturalWidth() float32 { return t.style.Width(t.text) + 1 }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(t, func() fyne.Size {
		const shortWords = 24
		least := fyne.NewSize(min(t.style.Width(t.text[:min(len(t.text), shortWords)])+1, 120), t.style.lineHeight())
		if width := t.Size().Width; width > 0 {
			least.Height = t.HeightFor(width)
		}
		return least
	}, func(p *Pen) {
		lines, step := t.wrapped(p.W), t.style.lineHeight()
		y := max(0, p.H-step*float32(len(lines)))/2 + step/2
		for _, line := range lines {
			if t.style.Centre {
				p.Centred(line, p.W/2, y, t.style)
			} else {
				p.Text(line, 0, y, t.style)
			}
			y += step
		}
	})
}

// Plural returns a count with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Clock writes seconds as minutes and seconds.
func Clock(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

// Few returns the first lines of a list, and how many more there are.
func Few(lines []string, most int) string {
	if len(lines) <= most {
		return strings.Join(lines, "\n")
	}
	return fmt.Sprintf("%s\nAnd %d more.", strings.Join(lines[:most], "\n"), len(lines)-most)
}
