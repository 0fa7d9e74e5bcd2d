package export

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapedSize is the size in points at which text is shaped. It is large because the shaper rounds to whole points.
const shapedSize = 1000

// typesetter draws lines of text in any script. What the report's font has is embedded text. Anything else,
// such as a name in Chinese or Arabic, is shaped with the system's fonts and drawn as outlines.
type typesetter struct {
	regular, bold []byte
	own           *font.Face
	system        *fontscan.FontMap
}

// style is the look of some text, whose size is in points.
type style struct {
	size   float64
	bold   bool
	colour colour
}

type colour struct{ r, g, b int }

func (t *typesetter) addFonts(pdf *fpdf.Fpdf) (err error) {
	// The writer changes the bytes that it is given.
	pdf.AddUTF8FontFromBytes("text", "", slices.Clone(t.regular))
	pdf.AddUTF8FontFromBytes("text", "B", slices.Clone(t.bold))
	if t.own == nil {
		t.own, err = font.ParseTTF(bytes.NewReader(t.regular))
	}
	return cmp.Or(err, pdf.Error())
}

// plain reports whether the embedded font draws the text rightly with no shaping.
func (t *typesetter) plain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		_, has := t.own.NominalGlyph(r)
		return !has || r > math.MaxUint16 || unicode.Is(unicode.Devanagari, r)
	})
}

// ResolveFace implements shaping.Fontmap.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	if _, has := t.own.NominalGlyph(r); has {
		return t.own
	}
	if t.system == nil {
		t.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = t.system.UseSystemFonts("") // Without them a missing character is drawn as a box.
		t.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	return cmp.Or(t.system.ResolveFace(r), t.own)
}

// shape returns the runs of a line from left to right.
func (t *typesetter) shape(text string) []shaping.Output {
	runes := []rune(text)
	var segmenter shaping.Segmenter
	var shaper shaping.HarfbuzzShaper
	var runs []shaping.Output
	for _, input := range segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Direction: di.DirectionLTR, Size: fixed.I(shapedSize)}, t) {
		runs = append(runs, shaper.Shape(input))
	}
	var wrapper shaping.LineWrapper
	lines, _ := wrapper.WrapParagraph(shaping.WrapConfig{Direction: di.DirectionLTR}, 1<<24, runes, shaping.NewSliceIterator(runs))
	if len(lines) == 0 {
		return nil
	}
	return slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
}

func (s style) use(pdf *fpdf.Fpdf) {
	weight := ""
	if s.bold {
		weight = "B"
	}
	pdf.SetFont("text", weight, s.size)
	pdf.SetTextColor(s.colour.r, s.colour.g, s.colour.b)
}

func (s style) points(length fixed.Int26_6) float64 {
	return float64(length) / 64 * s.size / shapedSize
}

func (t *typesetter) width(pdf *fpdf.Fpdf, text string, s style) (width float64) {
	if s.use(pdf); t.plain(text) {
		return pdf.GetStringWidth(text)
	}
	for _, run := range t.shape(text) {
		width += s.points(run.Advance)
	}
	return width
}

// draw draws a line from x along the baseline y.
func (t *typesetter) draw(pdf *fpdf.Fpdf, text string, x, y float64, s style) {
	if s.use(pdf); t.plain(text) {
		pdf.Text(x, y, text)
		return
	}
	// Outlines cannot be searched or read aloud, so an unseen character carries the text itself.
	var actual strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&actual, "%04X", unit)
	}
	pdf.RawWriteStr("/Span << /ActualText <FEFF" + actual.String() + "> >> BDC q 3 Tr")
	pdf.Text(x, y, "?")
	pdf.RawWriteStr("Q EMC")

	pdf.SetFillColor(s.colour.r, s.colour.g, s.colour.b)
	for _, run := range t.shape(text) {
		for _, glyph := range run.Glyphs {
			if outline, ok := run.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline); ok && len(outline.Segments) > 0 {
				fillOutline(pdf, outline, x+s.points(glyph.XOffset), y-s.points(glyph.YOffset), s.size/float64(run.Face.Upem()))
			}
			x += s.points(glyph.XAdvance)
		}
	}
}

func fillOutline(pdf *fpdf.Fpdf, outline font.GlyphOutline, x, y, scale float64) {
	var atX, atY float64
	for _, segment := range outline.Segments {
		var xs, ys [3]float64
		points := segment.ArgsSlice()
		for i, p := range points {
			xs[i], ys[i] = x+float64(p.X)*scale, y-float64(p.Y)*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pdf.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			pdf.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			// PDF has cubic curves only; this is the same curve with its degree raised.
			pdf.CurveBezierCubicTo((atX+2*xs[0])/3, (atY+2*ys[0])/3, (xs[1]+2*xs[0])/3, (ys[1]+2*ys[0])/3, xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			pdf.CurveBezierCubicTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
		atX, atY = xs[len(points)-1], ys[len(points)-1]
	}
	pdf.DrawPath("F")
}
