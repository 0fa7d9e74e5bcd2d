package teacher

import (
	"context"
	"fmt"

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
