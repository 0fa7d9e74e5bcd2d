package teacher

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/practice/rating"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// study is the screen of what the ratings show.
type study struct {
	s *screen.Screen
	*rating.Study
	// own is the teacher's calibration, if one is in use.
	own *band.Calibration
	// fit is the calibration that has just been made.
	fit *validity.Fit
}

func openStudy(s *screen.Screen, show func(screen.Builder)) { showStudy(s, nil, show) }

func showStudy(s *screen.Screen, fit *validity.Fit, show func(screen.Builder)) {
	screen.Job(s, "Comparing the ratings",
		"The ratings could not be compared", func(ctx context.Context, progress func(done, total int)) (*study, error) {
			inUse, err := s.App.Calibration()
			if err != nil {
				return nil, err
			}
			v := &study{fit: fit}
			if inUse.Own {
				v.own = &inUse.Calibration
			}
			v.Study, err = s.App.CompareRatings(ctx, progress)
			return v, err
		}, func(v *study) { show(v.page) })
}

func (v *study) page(s *screen.Screen) screen.Page {
	v.s = s
	export := kit.NewButton("Export the ratings", kit.IconExport, kit.Secondary, func() {
		exportFolder(s, "Clearsay ratings",
			func(ctx context.Context, dir string, progress func(done, total int)) error {
				return s.App.ExportRatings(ctx, dir, v.Ratings, progress)
			})
	})
	export.SetEnabled(len(v.Ratings) > 0)
	subtitle := kit.Plural(len(v.Ratings), "clip") + " rated"
	if out := len(v.Ratings) - v.Compared; out > 0 {
		subtitle += fmt.Sprintf(", of which %d flagged or not scored", out)
	}
	return screen.Page{
		Title: "Agreement and calibration", Subtitle: subtitle, Actions: []fyne.CanvasObject{export},
		Body: kit.Column(14, v.calibration(), v.withScorer(), v.betweenRaters()), OnReturn: func() {
			openStudy(s, s.Replace)
		},
	}
}

func percent(share validity.Number) string { return fmt.Sprintf("%.0f%%", 100*share) }

// figures shows agreement in plain words first, and then as the statistic that research reports.
func figures(exact, adjacent, qwk validity.Number) fyne.CanvasObject {
	figure := func(value, name string) fyne.CanvasObject {
		return kit.Column(0, kit.NewText(value, kit.Title), kit.NewText(name, kit.Note.At(13)))
	}
	kappa := "–"
	if qwk.Defined() {
		kappa = fmt.Sprintf("%.2f", qwk)
	}
	return kit.Grid(3, 12, figure(percent(exact), "the same band"), figure(percent(adjacent), "within one band"),
		figure(kappa, "weighted kappa: 1 is perfect, 0 is chance"))
}

func (v *study) withScorer() fyne.CanvasObject {
	title := kit.NewText("Raters and Clearsay", kit.Heading)
	if v.Scorer == nil {
		return kit.Card(title, kit.NewText("Rate a few clips to see how often Clearsay gives the band that you do.",
			kit.Note))
	}
	note := "From " + kit.Plural(v.Compared,
		"clip") + ". In the grid, clips above the outlined squares got a lower band from Clearsay than from the raters."
	if v.own != nil {
		note += " Your calibration was fitted to your ratings, so new recordings will agree a little less."
	} else if v.Compared < validity.MinRatings {
		note += " With so few clips the figures are rough."
	}
	words := kit.Column(12, title, figures(v.Scorer.Exact.Value, v.Scorer.Adjacent.Value, v.Scorer.QWK.Value),
		kit.NewText(note, kit.Note.At(13)))
	return kit.Card(kit.Row(24, kit.Grow(words), kit.NewDrawing(gridSize, gridSize+14, v.drawGrid)))
}

const (
	gridCell   = 27
	gridMargin = 32
	gridSize   = gridMargin + 6*gridCell
)

// drawGrid counts the clips by the raters' band, upwards, and Clearsay's, across.
func (v *study) drawGrid(p *kit.Pen) {
	const top = 16
	p.Text("Raters", 0, 6, kit.Caption)
	p.Text("Clearsay", p.W-kit.Caption.Measure("Clearsay").Width-6, top+6*gridCell+26, kit.Caption)
	for rated := range 6 {
		y, name := float32(top+(5-rated)*gridCell), band.Band(rated+1).String()
		p.Text(name, 8, y+gridCell/2, kit.Caption)
		p.Centred(name, float32(gridMargin+rated*gridCell+gridCell/2), top+6*gridCell+8, kit.Caption)
		for scored := range 6 {
			n := v.Scorer.Confusion[validity.Cell{Scored: float64(scored + 1), Rated: float64(rated + 1)}]
			x, fill := float32(gridMargin+scored*gridCell), kit.Paper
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
	title, a := kit.NewText("Between raters", kit.Heading), v.Raters
	if a == nil {
		return kit.Card(title,
			kit.NewText("Ask a colleague to rate some of the same clips under their own name, to see how well you agree.", kit.Note))
	}
	card := kit.Column(12, title, figures(a.Exact, a.Adjacent, a.QWK),
		kit.NewText(fmt.Sprintf("From %s with more than one rating, by %s.", kit.Plural(a.Items, "clip"),
			strings.Join(a.Raters, ", ")), kit.Note.At(13)))
	if len(a.Disputes) > 0 {
		card.Add(kit.Notice(kit.IconAlert, kit.Fair,
			kit.Plural(len(a.Disputes), "clip")+" rated two or more bands apart", disputeLines(a.Disputes),
			kit.NewButton("Hear them again", kit.IconSpeaker, kit.Secondary, v.adjudicate)))
	}
	return kit.Card(card)
}

func disputeLines(disputes []validity.Dispute) string {
	const most = 4
	var lines []string
	for _, d := range disputes[:min(len(disputes), most)] {
		var ratings []string
		for _, rater := range slices.Sorted(maps.Keys(d.Ratings)) {
			ratings = append(ratings, rater+": "+band.Nearest(d.Ratings[rater]).String())
		}
		lines = append(lines, strings.Join(ratings, ", "))
	}
	return strings.Join(lines, "\n")
}

// adjudicate has the disputed clips rated once more, by one of their raters or by a third.
func (v *study) adjudicate() {
	var items []rating.Item
	for _, r := range v.Ratings {
		if r.Clip.HasAudio && slices.ContainsFunc(v.Raters.Disputes, func(d validity.Dispute) bool {
			return d.Item == r.Clip.ID
		}) {
			items = append(items, rating.Item{Clip: r.Clip.ID, Seconds: r.Clip.Seconds})
		}
	}
	askRater(v.s, func(rater string) {
		listen(v.s, "Clips that raters disagree on", rater, items, 0, (*screen.Screen).Close)
	})
}
