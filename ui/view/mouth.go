package view

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/engine/phone"
	"clearsay/ui/kit"
)

type point struct{ x, y float32 }

// The tongue's outline for each place of articulation, from under the tip, over the top, to the root. The head faces
// left in a view of 240 by 220.
var (
	tongueRest      = []point{{86, 140}, {82, 126}, {98, 115}, {128, 108}, {156, 116}, {170, 148}}
	tongueDental    = []point{{82, 124}, {61, 118}, {59, 111}, {84, 108}, {122, 104}, {154, 114}, {170, 148}}
	tongueRidge     = []point{{90, 124}, {80, 100}, {84, 88}, {100, 94}, {124, 103}, {154, 114}, {170, 148}}
	tongueNearRidge = []point{{90, 126}, {79, 107}, {84, 96}, {98, 94}, {124, 100}, {154, 112}, {170, 148}}
	tongueLateral   = []point{{90, 124}, {80, 100}, {84, 88}, {99, 99}, {122, 112}, {156, 110}, {173, 146}}
	tongueBehind    = []point{{96, 124}, {86, 103}, {101, 82}, {126, 84}, {152, 106}, {168, 148}}
	tongueTouching  = []point{{96, 122}, {86, 96}, {98, 77}, {126, 84}, {152, 106}, {168, 148}}
	tongueCurled    = []point{{98, 126}, {95, 98}, {104, 85}, {114, 97}, {132, 105}, {158, 108}, {178, 146}}
	tongueFront     = []point{{88, 138}, {82, 122}, {100, 90}, {124, 77}, {150, 98}, {164, 148}}
	tongueBack      = []point{{90, 140}, {84, 128}, {110, 106}, {144, 73}, {166, 100}, {170, 148}}
	tongueNearBack  = []point{{96, 140}, {92, 128}, {116, 110}, {146, 85}, {167, 108}, {170, 148}}
)

type lips uint8

const (
	lipsOpen lips = iota
	lipsClosed
	lipsRounded
	lipOnTeeth
)

// posture is how the mouth is held for a consonant.
type posture struct {
	tongue []point
	lips   lips
	// contact is the place to look at.
	contact       point
	nasal, voiced bool
}

func postureOf(p phone.Phone) posture {
	var m posture
	switch p {
	case phone.P, phone.B, phone.M:
		m = posture{tongue: tongueRest, lips: lipsClosed, contact: point{50, 108}}
	case phone.F, phone.V:
		m = posture{tongue: tongueRest, lips: lipOnTeeth, contact: point{66, 109}}
	case phone.TH, phone.DH:
		m = posture{tongue: tongueDental, contact: point{66, 111}}
	case phone.T, phone.D, phone.N:
		m = posture{tongue: tongueRidge, contact: point{84, 88}}
	case phone.S, phone.Z:
		m = posture{tongue: tongueNearRidge, contact: point{85, 90}}
	case phone.L:
		m = posture{tongue: tongueLateral, contact: point{84, 88}}
	case phone.SH, phone.ZH:
		m = posture{tongue: tongueBehind, lips: lipsRounded, contact: point{98, 79}}
	case phone.CH, phone.JH:
		m = posture{tongue: tongueTouching, lips: lipsRounded, contact: point{97, 77}}
	case phone.R:
		m = posture{tongue: tongueCurled, lips: lipsRounded, contact: point{103, 80}}
	case phone.Y:
		m = posture{tongue: tongueFront, contact: point{122, 73}}
	case phone.K, phone.G, phone.NG:
		m = posture{tongue: tongueBack, contact: point{147, 73}}
	case phone.W:
		m = posture{tongue: tongueNearBack, lips: lipsRounded, contact: point{42, 111}}
	default:
		m = posture{tongue: tongueRest, contact: point{183, 196}}
	}
	m.nasal = p == phone.M || p == phone.N || p == phone.NG
	m.voiced = !slices.Contains([]phone.Phone{
		phone.P, phone.F, phone.TH, phone.T, phone.S, phone.SH, phone.CH, phone.K, phone.HH,
	}, p)
	return m
}

// spline returns SVG curves that pass smoothly through the points, starting at the first.
func spline(points []point) string {
	var path strings.Builder
	at := func(i int) point { return points[min(max(i, 0), len(points)-1)] }
	for i := range len(points) - 1 {
		a, b, c, d := at(i-1), at(i), at(i+1), at(i+2)
		fmt.Fprintf(&path, "C%g %g %g %g %g %g", b.x+(c.x-a.x)/6, b.y+(c.y-a.y)/6, c.x-(d.x-b.x)/6, c.y-(d.y-b.y)/6,
			c.x, c.y)
	}
	return path.String()
}

func shape(path string, fill, edge kit.Tone) string {
	return fmt.Sprintf(`<path d="%sz" fill="%s" stroke="%s" stroke-width="1.4" stroke-linejoin="round"/>`, path,
		kit.Hex(fill), kit.Hex(edge))
}

func circle(at point, r float32) string {
	return fmt.Sprintf("M%g %ga%g %g 0 0 1 %g 0a%g %g 0 0 1 %g 0z", at.x-r, at.y, r, r, 2*r, r, r, -2*r)
}

func (m posture) svg() string {
	softPalate := "Q186 66 194 80Q190 98 178 90Q165 76 145 72"

	if m.nasal {
		softPalate = "Q176 72 176 104Q169 110 166 97Q161 77 145 72"

	}
	upperLip, lowerLip := "Q58 109 47 106Q38 102 44 92", "Q64 118 50 121Q39 126 46 136"
	switch m.lips {
	case lipsClosed:
		upperLip, lowerLip = "Q60 110 47 108Q38 102 44 92", "Q62 106 47 108Q38 116 46 130"
	case lipsRounded:
		upperLip, lowerLip = "Q50 108 37 107Q28 101 41 91", "Q56 114 39 116Q29 122 43 134"
	case lipOnTeeth:
		lowerLip = "Q76 108 64 109Q50 112 50 132"
	case lipsOpen:
	}
	tongue := append(append([]point{{94, 160}}, m.tongue...), point{168, 186})
	elements := shape("M64 1C61 16 50 34 34 52Q27 61 38 64C58 42 80 24 120 24C165 24 193 45 194 90L196 219H239V1",
		kit.AccentSoft, kit.Muted) +
		shape("M51 72C70 56 90 50 120 50C140 50 155 54 165 60"+softPalate+
			"C125 66 105 68 94 78Q88 86 78 88L65 89L62 100"+upperLip+"Q53 82 51 72", kit.AccentSoft, kit.Muted) +
		shape("M70 140L68 128"+lowerLip+
			"Q58 146 54 162C48 192 76 200 112 198Q132 200 134 219H171L168 184L94 158L84 140", kit.AccentSoft,
			kit.Muted) +
		shape("M94 160"+spline(tongue)+"Q124 182 94 160", kit.BadSoft, kit.Bad) +
		shape("M65 88L78 87Q75 99 70 108H66", kit.Surface, kit.Muted) + shape("M70 140L71 120H75Q80 130 84 140",
		kit.Surface, kit.Muted) +
		kit.Stroke(circle(m.contact, 15), 2.2, kit.Accent)
	if m.nasal {
		elements += kit.Stroke("M185 170V84C184 26 80 22 46 66L36 79M37 70L36 79L45 77", 2, kit.Accent)
	}
	if m.voiced {
		elements += kit.Stroke("M174 208l3 -6l4 10l4 -10l4 10l3 -6", 2, kit.Ink)
	}
	return elements
}

// Mouth returns a drawing of how a sound is made: the mouth from the side for a consonant, and for a vowel its place
// on the vowel chart.
func Mouth(sound phone.Phone) fyne.CanvasObject {
	if sound.IsVowel() {
		return kit.Column(6, vowelChart(sound),
			kit.NewText("Where the top of the tongue is. The lips are to the left.", kit.Caption.Centred()))
	}
	m := postureOf(sound)
	caption := "The ring shows where the sound is made. Voice off: only air."
	if m.voiced {
		caption = "The ring shows where the sound is made. Voice on: your throat buzzes."
	}
	return kit.Column(6, kit.NewDrawing(240, 220, func(p *kit.Pen) { p.SVG(m.svg(), 240, 220, 0, 0, p.W, p.H) }),
		kit.NewText(caption, kit.Caption.Centred()))
}
