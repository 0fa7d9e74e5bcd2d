package teacher

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/practice/rating"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// minShown is the fewest clips that figures are shown for. With fewer, luck alone often gives perfect agreement.
const minShown = 10

func percent(share validity.Number) string { return fmt.Sprintf("%.0f%%", 100*share) }

// figures shows agreement in plain words first, and then as the statistic that research reports. Each figure has
// beside it what luck could give.
func figures(m validity.Match) fyne.CanvasObject {
	figure := func(value, name, luck string) fyne.CanvasObject {
		return kit.Column(0, kit.NewText(value, kit.Title), kit.NewText(name, kit.Note.At(13)),
			kit.NewText(luck, kit.Note.At(13)))
	}
	kappa, interval := "–", ""
	if m.QWK.Value.Defined() {
		kappa = fmt.Sprintf("%.2f", m.QWK.Value)
	}
	if m.QWK.Low.Defined() {
		interval = fmt.Sprintf("likely %.2f to %.2f", m.QWK.Low, m.QWK.High)
	}
	grid := kit.Grid(3, 12,
		figure(percent(m.Exact.Value), "the same band", percent(m.Chance.Exact)+" by chance"),
		figure(percent(m.Adjacent.Value), "within one band", percent(m.Chance.Adjacent)+" by chance"),
		figure(kappa, "weighted kappa", interval))
	if m.Convincing() {
		return grid
	}
	return kit.Column(8, kit.NewText("Too weak or too unsure to rely on so far.", kit.Strong.At(14).In(kit.Fair)), grid)
}

func (v *study) withScorer() fyne.CanvasObject {
	title := kit.NewText("Raters and Clearsay", kit.Heading)
	switch {
	case v.Compared < minShown:
		return kit.Card(title, kit.NewText(fmt.Sprintf(
			"Rate at least %d clips to see how often Clearsay gives the band that you do.", minShown), kit.Note))
	case v.Scorer == nil:
		return kit.Card(title, kit.NewText("Your calibration does not say which clips it was fitted to, "+
			"so figures could flatter it. Calibrate again to see them.", kit.Note))
	}
	note := "From " + kit.Plural(v.Compared,
		"clip") + ", against one rater at a time. Kappa is 1 for perfect and 0 for chance."
	if v.Scorer.HeldOut > 0 {
		note += " Each clip that your calibration was fitted to has the band of a fit without that learner."
	}
	note += " Above the outlined squares, Clearsay gave a lower band than the rater."
	words := kit.Column(12, title, figures(v.Scorer.Match), kit.NewText(note, kit.Note.At(13)))
	return kit.Card(kit.Row(24, kit.Grow(words), kit.NewDrawing(gridSize, gridSize+14, v.drawGrid)))
}

const (
	gridCell   = 27
	gridMargin = 32
	gridSize   = gridMargin + 6*gridCell
)

// drawGrid counts the ratings by their band, upwards, and Clearsay's, across.
func (v *study) drawGrid(p *kit.Pen) {
	const top = 16
	p.Text("Raters", 0, 6, kit.Caption)
	p.Text("Clearsay", p.W-kit.Caption.Measure("Clearsay").Width-6, top+6*gridCell+26, kit.Caption)
	across := func(b band.Band) float32 { return gridMargin + float32(b-band.A1)*gridCell }
	for rated := band.A1; rated <= band.C2; rated++ {
		y := top + float32(band.C2-rated)*gridCell
		p.Text(rated.String(), 8, y+gridCell/2, kit.Caption)
		p.Centred(rated.String(), across(rated)+gridCell/2, top+6*gridCell+8, kit.Caption)
		for scored := band.A1; scored <= band.C2; scored++ {
			n := v.Scorer.Confusion[validity.Cell{Scored: float64(scored), Rated: float64(rated)}]
			x, fill := across(scored), kit.Paper
			if n > 0 {
				fill = kit.AccentSoft
			}
			p.Fill(x, y, gridCell-2, gridCell-2, 6, fill)
			if rated == scored {
				p.Outline(x, y, gridCell-2, gridCell-2, 6, 1, kit.Accent)
			}
			if n > 0 {
				p.Centred(fmt.Sprint(n), x+gridCell/2-1, y+gridCell/2-1, kit.Strong.At(12).In(kit.Accent))
			}
		}
	}
}

func (v *study) betweenRaters() fyne.CanvasObject {
	card, a := kit.Column(12, kit.NewText("Between raters", kit.Heading)), v.Raters
	if a == nil || a.Items < minShown {
		card.Add(kit.NewText(fmt.Sprintf("Ask a colleague to rate at least %d of the same clips under their own name, "+
			"to see how well you agree.", minShown), kit.Note))
	} else {
		card.Add(figures(a.Match()))
		card.Add(kit.NewText(v.ratersNote(), kit.Note.At(13)))
	}
	if disputed := v.Disputed(); len(disputed) > 0 {
		card.Add(v.disputes(disputed))
	}
	return kit.Card(card)
}

func (v *study) ratersNote() string {
	note := fmt.Sprintf("From the blind ratings of %s, by %s.",
		kit.Plural(v.Raters.Items, "clip"), strings.Join(v.Raters.Raters, ", "))
	if p := v.Peers; p != nil && p.Shown != nil && p.Recordings >= minShown {
		note += fmt.Sprintf(" Like for like, on %s, a rater's band was the same as a colleague's %s of the time, "+
			"and as Clearsay's %s.", kit.Plural(p.Recordings, "clip"), percent(p.Raters.Exact.Value),
			percent(p.Shown.Exact.Value))
	}
	for _, names := range v.Raters.Alike {
		note += " “" + strings.Join(names, "” and “") + "” count as different raters."
	}
	return note
}

// disputes offers to settle the clips that raters put far apart. It shows no band, as a colleague may yet rate them.
func (v *study) disputes(disputed rating.Ratings) fyne.CanvasObject {
	var open, settled []rating.Item
	for _, r := range disputed {
		item := rating.Item{Clip: r.Clip.ID, Seconds: r.Clip.Seconds, Band: r.Agreed, Blind: r.Ratings}
		if r.Agreed == "" {
			open = append(open, item)
		} else {
			settled = append(settled, item)
		}
	}
	again := kit.NewButton("Hear them again", kit.IconSpeaker, kit.Secondary, func() {
		askRater(v.s, "Who is settling these clips?", func(rater string) {
			settle(v.s, rater, append(open, settled...), (*screen.Screen).Close)
		})
	})
	if len(open) == 0 {
		return kit.Notice(kit.IconTick, kit.Good, "You agreed on a band for "+kit.Plural(len(settled), "disputed clip"),
			"Calibrating uses the agreed bands. The figures stay those of the blind ratings.", again)
	}
	return kit.Notice(kit.IconAlert, kit.Fair, kit.Plural(len(open), "clip")+" rated two or more bands apart",
		"Listen together, and agree on a band. It is kept beside the blind ratings, which never change.", again)
}
