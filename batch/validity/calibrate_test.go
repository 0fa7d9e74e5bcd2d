package validity_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"clearsay/batch/validity"
	"clearsay/batch/validity/validitytest"
	"clearsay/engine/band"
)

func strict(score float64, _ []float32) float64 { return validitytest.Standard.Map.At(score) - 1 }

func TestAStricterTeacherMovesTheBands(t *testing.T) {
	for _, speakers := range []int{10, 40} {
		fit, err := validity.Calibrate("strict", validitytest.Class(speakers, strict), validitytest.Standard)
		if err != nil {
			t.Fatal(err)
		}
		c := fit.Calibration
		if got := band.Nearest(c.Level(band.Example{Score: 60})); got != band.B1 || fit.Layer || c.Model != "test" || c.Validate() != nil {
			t.Errorf("got %v for the default's B2 from %+v, want B1 from a valid map alone", got, c)
		}
		if fit.After.QWK.Value < fit.Before.QWK.Value+0.05 {
			t.Errorf("got QWK %.2f after %.2f, want a clear gain", fit.After.QWK.Value, fit.Before.QWK.Value)
		}
	}
}

func TestRatingsOfAnotherConstructRefitTheLayer(t *testing.T) {
	set := validitytest.Class(40, func(score float64, embedding []float32) float64 { return 2 + score/40 + float64(embedding[3]) })
	fit, err := validity.Calibrate("own", set, validitytest.Standard)
	if err != nil || !fit.Layer || fit.After.QWK.Value < 0.8 || fit.Before.QWK.Value > 0.6 {
		t.Fatalf("got %+v before, %+v after, and %v, want a refitted layer that takes QWK past .8", fit.Before, fit.After, err)
	}
	set = under(t, set, fit.Calibration)
	if again, err := validity.Calibrate("own", set, validitytest.Standard); err != nil || *again.After != *fit.After {
		t.Errorf("got %+v, %v from calibrated results, want %+v again", again.After, err, fit.After)
	}
}

func TestABadFitIsRefused(t *testing.T) {
	change := func(speakers int, edit func(*validity.Response)) validity.Set {
		set := validitytest.Class(speakers, strict)
		for i := range set.Responses {
			edit(&set.Responses[i])
		}
		return set
	}
	random := rand.New(rand.NewPCG(1, 1))
	for name, c := range map[string]struct {
		set  validity.Set
		want error
	}{
		"28 recordings": {validitytest.Class(7, strict), validity.ErrTooLittle},
		"one speaker":   {change(10, func(r *validity.Response) { r.Speaker = "Learner 1" }), validity.ErrTooLittle},
		"one band":      {change(10, func(r *validity.Response) { r.Rating = 3 }), validity.ErrTooLittle},
		"none scored":   {change(10, func(r *validity.Response) { r.Result.Status = "poor_audio" }), validity.ErrTooLittle},
		"random":        {change(40, func(r *validity.Response) { r.Rating = float64(1 + random.IntN(6)) }), validity.ErrWorse},
		"upside down":   {change(10, func(r *validity.Response) { r.Rating = 7 - r.Rating }), validity.ErrWorse},
		"the default's": {change(10, func(r *validity.Response) { r.Rating = float64(r.Result.Band) }), validity.ErrWorse},
	} {
		if fit, err := validity.Calibrate(name, c.set, validitytest.Standard); !errors.Is(err, c.want) || fit.Calibration.Validate() == nil {
			t.Errorf("%s: got %v, want %v and no calibration", name, err, c.want)
		}
	}
}
