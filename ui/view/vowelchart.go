package view

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"clearsay/engine/phone"
	"clearsay/ui/kit"
)

// vowelPlaces holds each vowel's backness and openness, from 0 to 1, and for a diphthong where it glides to.
var vowelPlaces = map[phone.Phone][]point{
	phone.IY: {{0.06, 0.06}},
	phone.IH: {{0.22, 0.24}},
	phone.EH: {{0.08, 0.6}},
	phone.AE: {{0.1, 0.88}},
	phone.AH: {{0.6, 0.7}},
	phone.ER: {{0.48, 0.45}},
	phone.AA: {{0.9, 0.93}},
	phone.AO: {{0.93, 0.64}},
	phone.UH: {{0.76, 0.25}},
	phone.UW: {{0.92, 0.06}},
	phone.EY: {{0.08, 0.48}, {0.16, 0.14}},
	phone.AY: {{0.42, 0.92}, {0.22, 0.24}},
	phone.AW: {{0.42, 0.92}, {0.76, 0.25}},
	phone.OW: {{0.88, 0.5}, {0.82, 0.15}},
	phone.OY: {{0.93, 0.6}, {0.22, 0.24}},
}

// onChart returns where a vowel lies on the IPA's quadrilateral, in a view of 240 by 220.
func onChart(v point) point {
	left := 40 + 76*v.y
	return point{left + v.x*(228-left), 30 + 176*v.y}
}

func vowelChart(vowel phone.Phone) fyne.CanvasObject {
	return kit.NewDrawing(240, 220, func(p *kit.Pen) {
		line := func(a, b point) string {
			a, b = onChart(a), onChart(b)
			return fmt.Sprintf("M%g %gL%g %g", a.x, a.y, b.x, b.y)
		}
		elements := shape("M40 30H228V206H116", kit.Paper, kit.Muted) +
			kit.Stroke(line(point{0.5, 0}, point{0.5, 1})+line(point{0, 0.33}, point{1, 0.33})+line(point{0, 0.67},
				point{1, 0.67}), 1, kit.Line)
		places := vowelPlaces[vowel]
		from := onChart(places[0])
		if len(places) > 1 {
			to := onChart(places[1])
			angle := math.Atan2(float64(from.y-to.y), float64(from.x-to.x))
			barb := func(turn float64) string {
				return fmt.Sprintf("M%g %gl%.1f %.1f", to.x, to.y, 10*math.Cos(angle+turn), 10*math.Sin(angle+turn))
			}
			elements += kit.Stroke(line(places[0], places[1])+barb(0.5)+barb(-0.5), 3, kit.Accent)
		}
		x := float32(int(p.W-240) / 2)
		p.SVG(elements, 240, 220, x, 0, 240, 220)
		for other := phone.AA; other <= phone.ZH; other++ {
			if len(vowelPlaces[other]) == 1 && other != vowel && len(places) == 1 {
				at := onChart(vowelPlaces[other][0])
				p.Centred(other.IPA(), x+at.x, at.y, kit.Note)
			}
		}
		p.Dot(x+from.x, from.y, 17, kit.Accent)
		p.Centred(vowel.IPA(), x+from.x, from.y-1, kit.Strong.At(17).In(kit.OnAccent))
		p.Text("front", x+40, 12, kit.Caption)
		p.Text("back", x+200, 12, kit.Caption)
		p.Text("high", x+8, 40, kit.Caption)
		p.Text("low", x+80, 198, kit.Caption)
	})
}
