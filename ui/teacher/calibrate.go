package teacher

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/batch/validity"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

var errNoBetter = messages.Fault("rating.no_better")

// calibration says whose bands Clearsay gives, and offers to change that.
func (v *study) calibration() fyne.CanvasObject {
	icon, tone := kit.IconSliders, kit.Accent
	title, message := "Clearsay gives its standard bands", "Calibrate it, and it gives bands as your raters do."
	calibrate := kit.NewButton("Calibrate", kit.NoIcon, kit.Primary, v.calibrate)
	actions := kit.Row(6, calibrate)
	if v.own != nil {
		icon, tone, title = kit.IconTick, kit.Good, "Clearsay gives bands as your raters do"
		message = fmt.Sprintf("Every band follows your %s, from %s.", v.own.Name, kit.Plural(v.own.Ratings, "clip"))
		calibrate.Set("Calibrate again", kit.NoIcon, kit.Secondary)
		actions = kit.Column(6, calibrate, kit.NewButton("Use the standard bands", kit.NoIcon, kit.Quiet, v.drop))
	}
	if v.fit != nil {
		message += fmt.Sprintf(" Tried on learners that it was not fitted to, it gave a rater's band %s of the time. "+
			"The standard bands give it %s of the time.",
			percent(v.fit.After.Exact.Value), percent(v.fit.Before.Exact.Value))
	}
	if err := v.Enough(); err != nil {
		calibrate.Disable()
		if v.own == nil {
			message = screen.Explain(err)
		}
	}
	return kit.Card(kit.Row(16, kit.Emblem(icon, 48, tone),
		kit.Grow(kit.Column(2, kit.NewText(title, kit.Heading), kit.NewText(message, kit.Note))), actions))
}

func (v *study) calibrate() {
	s := v.s
	screen.Job(s, "Calibrating", "The bands have not been changed",
		func(ctx context.Context, _ func(done, total int)) (validity.Fit, error) {
			fit, err := s.App.Calibrate(ctx, v.Study)
			if errors.Is(err, validity.ErrWorse) {
				err = errNoBetter
			}
			return fit, err
		}, func(fit validity.Fit) { showStudy(s, &fit, s.Replace) })
}

func (v *study) drop() {
	s := v.s
	s.Save("The bands have not been changed", s.App.DropCalibration, func() { openStudy(s, s.Replace) })
}
