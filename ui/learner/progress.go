package learner

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/phone"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

func progressScreen(s *screen.Screen) screen.Page {
	body := kit.Column(0)
	load := func() {
		screen.Load(s, body, s.App.Progress, func(r app.Progress) fyne.CanvasObject {
			return kit.Column(14, bandCard(s, r), soundMap(s, r.Sounds))
		})
	}
	load()
	return screen.Page{
		Title: "Progress", Subtitle: "Your band over time, and your strong and weak sounds.", Body: body,
		OnReturn: load,
		Actions: []fyne.CanvasObject{
			kit.NewButton("Check my level", kit.IconStar, kit.Secondary, func() { s.Push(levelCheckScreen) }),
		},
	}
}

func bandCard(s *screen.Screen, record app.Progress) fyne.CanvasObject {
	days := record.Days
	if len(days) == 0 {
		message := "Read a whole sentence or speak freely, and your band is charted here day by day."
		if record.Older > 0 {
			message += " Your takes that only an earlier scorer has scored are in History."
		}
		return kit.Empty(kit.IconChart, "No band yet", message,
			kit.NewButton("Read a sentence", kit.IconMic, kit.Primary, func() { s.Show(screen.ReadAloud) }))
	}
	latest := days[len(days)-1]
	name := messages.Band(band.Nearest(latest.Level), latest.Basis).Name
	now := kit.Column(2, view.BandBadge(latest.Band(), 104), kit.NewText(name, kit.Strong.Centred()),
		kit.NewText(fmt.Sprintf("%s: an estimate from %s", dayName(latest.Date), kit.Plural(latest.Takes, "take")),
			kit.Caption.Centred()))
	return kit.Card(kit.Row(24, kit.Narrow(150, now), kit.Grow(bandChart(days))),
		view.ScaleNote(record.Scale, record.Older))
}

// bandChart plots each day's band on a true time axis.
func bandChart(days []progress.Day) fyne.CanvasObject {
	return kit.NewDrawing(200, 190, func(p *kit.Pen) {
		const left, right, top, bottom = 40, 12, 10, 32
		first, last := days[0].Date, days[len(days)-1].Date
		y := func(level float64) float32 { return top + float32(6-level)/5*(p.H-top-bottom) }
		x := func(day progress.Day) float32 {
			if len(days) == 1 {
				return (left + p.W - right) / 2
			}
			return left + float32(day.Date.Sub(first).Hours()/last.Sub(first).Hours())*(p.W-left-right)
		}
		for b := band.A1; b <= band.C2; b++ {
			p.Fill(left-8, y(float64(b)), p.W-left+8, 1, 0, kit.Line)
			p.Text(b.String(), 0, y(float64(b)), kit.Caption)
		}
		var line strings.Builder
		for _, day := range days {
			fmt.Fprintf(&line, "L%.1f %.1f", x(day), y(day.Level))
		}
		p.SVG(kit.Stroke("M"+line.String()[1:], 2.5, kit.Accent), p.W, p.H, 0, 0, p.W, p.H)
		// Dots for more days than this would hide the line.
		const mostDots = 45
		for i, day := range days {
			if len(days) <= mostDots || i == len(days)-1 {
				p.Dot(x(day), y(day.Level), 4.5, kit.Accent)
			}
		}
		if len(days) == 1 {
			p.Centred(dayName(last), x(days[0]), p.H-9, kit.Caption)
			return
		}
		p.Text(dayName(first), left-8, p.H-9, kit.Caption)
		p.Text(dayName(last), p.W-kit.Caption.Measure(dayName(last)).Width, p.H-9, kit.Caption)
	})
}

var strengths = [...]struct {
	name string
	icon kit.Icon
	tone kit.Tone
}{
	progress.Untried: {"Too few tries", kit.NoIcon, kit.Muted},
	progress.Weak:    {"Weak", kit.IconCross, kit.Bad},
	progress.Fair:    {"Getting there", kit.IconTilde, kit.Fair},
	progress.Strong:  {"Strong", kit.IconTick, kit.Good},
}

func soundMap(s *screen.Screen, sounds []progress.Sound) fyne.CanvasObject {
	legend := kit.Row(14)
	for _, strength := range []progress.Strength{progress.Strong, progress.Fair, progress.Weak, progress.Untried} {
		look := strengths[strength]
		legend.Add(kit.Row(6, kit.Emblem(look.icon, 22, look.tone), kit.NewText(look.name, kit.Note.At(13))))
	}
	vowels, consonants := kit.Grid(12, 6), kit.Grid(12, 6)
	for _, guide := range assets.Sounds() {
		sound := sounds[guide.Phone-phone.AA]
		look, group := strengths[sound.Strength()], consonants
		if sound.Phone.IsVowel() {
			group = vowels
		}
		group.Add(view.SoundTile(sound.Phone, sound.Phone.IPA(), look.name, look.icon, look.tone, func() {
			s.Open(screen.ToSound{Sound: sound.Phone})
		}))
	}
	return kit.Card(kit.Row(8, kit.Grow(kit.NewText("Your sounds", kit.Heading)), legend),
		kit.Column(6, kit.NewText("Consonants", kit.Caption), consonants, kit.NewText("Vowels", kit.Caption), vowels))
}
