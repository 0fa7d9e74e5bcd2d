package view

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/ui/kit"
)

// BandBadge returns a band in a ring that fills as the band rises.
func BandBadge(name string, size float32) fyne.CanvasObject {
	level, _ := band.Parse(name)
	return kit.NewDrawing(size, size, func(p *kit.Pen) {
		var ring string
		for i := range 6 {
			tone := kit.Line
			if i < int(level) {
				tone = kit.Accent
			}
			ring += kit.Stroke(arc(-150+float64(i)*50+6.5, -150+float64(i+1)*50-6.5), 7.5, tone)
		}
		p.SVG(ring, 100, 100, float32(int(p.W-size)/2), float32(int(p.H-size)/2), size, size)
		p.Centred(name, p.W/2, p.H/2, kit.Title.At(float32(int(size*0.32))))
	})
}

// arc returns a path round a circle in a view of 100, between two angles in degrees clockwise from the top.
func arc(from, to float64) string {
	const radius = 45
	at := func(degrees float64) string {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return fmt.Sprintf("%.2f %.2f", 50+radius*sin, 50-radius*cos)
	}
	return fmt.Sprintf("M%sA%d %d 0 0 1 %s", at(from), radius, radius, at(to))
}

// ScoreTone returns the colour of a score from 0 to 100.
func ScoreTone(score float64) kit.Tone {
	switch {
	case score >= 75:
		return kit.Good
	case score >= 50:
		return kit.Fair
	}
	return kit.Bad
}

// SubScores returns a result's four scores as gauges.
func SubScores(r result.Result) fyne.CanvasObject {
	gauge := func(name messages.Label, score float64) fyne.CanvasObject {
		return kit.Column(2, kit.Row(6, kit.Grow(kit.NewText(name.String(), kit.Note.At(13)).Lines(1)),
			kit.NewText(fmt.Sprintf("%.0f", score), kit.Strong.At(14))),
			kit.Bar(ScoreTone(score), func() float64 { return score / 100 }))
	}
	gauges := kit.Grid(2, 16, gauge(messages.Accuracy, r.Accuracy), gauge(messages.Fluency, r.Fluency),
		gauge(messages.Prosody, r.Prosody))
	if r.Mode == result.Read {
		gauges.Add(gauge(messages.Completeness, r.Completeness))
	}
	return gauges
}
