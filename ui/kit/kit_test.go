package kit

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(Light)
	m.Run()
}

// luminance is WCAG 2's relative luminance.
func luminance(c color.Color) float64 {
	linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestTextHasTheContrastThatWCAGAsks(t *testing.T) {
	pairs := [][2]Tone{{OnAccent, Accent}}
	for _, ink := range []Tone{Ink, Muted, Accent, Good, Fair, Bad} {
		pairs = append(pairs, [2]Tone{ink, Paper}, [2]Tone{ink, Surface}, [2]Tone{ink, Soft(ink)},
			[2]Tone{Muted, Soft(ink)})
	}
	for _, theme := range []Theme{Light, Dark} {
		for _, pair := range pairs {
			a, b := luminance(theme.Color(pair[0], 0))+0.05, luminance(theme.Color(pair[1], 0))+0.05
			if got := max(a/b, b/a); got < 4.5 {
				t.Errorf("%s: %s on %s: got a contrast of %.1f, want 4.5 or more", theme, pair[0], pair[1], got)
			}
		}
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("  \nilmWAé’Ж你")), 0, 80, -1).Draw(t, "text")
		width := rapid.Float32Range(30, 400).Draw(t, "width")
		lines := Body.Wrap(text, width)
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := letters(strings.Join(lines, "")); got != letters(text) {
			t.Fatalf("got %q, want %q", got, letters(text))
		}
		for _, line := range lines {
			if got := Body.Width(line); got > width+1 {
				t.Fatalf("got a line %q of width %v, want at most %v", line, got, width)
			}
		}
	})
}

func TestLinesBreakWhereTheScriptAllows(t *testing.T) {
	for _, c := range []struct {
		text, fits string
		want       []string
	}{
		{"one two three", "one two", []string{"one two", "three"}},
		{"a well-known word", "a well-kno", []string{"a well-", "known", "word"}},
		{"about 10\u00a0kg", "about 10 k", []string{"about", "10\u00a0kg"}},
		{"你好吗。很好", "你好吗", []string{"你好", "吗。很", "好"}},
	} {
		if got := Body.Wrap(c.text, Body.Width(c.fits)+0.1); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
