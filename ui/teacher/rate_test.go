package teacher_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/engine/band"
	"clearsay/practice/history"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/rating"
	"clearsay/ui/windowtest"
)

func startRating(a *windowtest.App, rater string) {
	a.Tap("Rate by ear")
	a.Tap("Class 7")
	a.Fill(rater)
	a.Tap("Start rating")
}

func TestRatingByEarIsBlindAndGoesOnWhereItStopped(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	scoredClass(a.App, 4)
	startRating(a.App, "Rater 1")
	a.See("Clip 1 of 4")
	a.Played(1)
	if got := append(rows(a.App, "Pupil"), rows(a.App, "Score")...); len(got) > 0 {
		t.Errorf("got %q on the screen, want no name and no score", got)
	}
	a.Tap("A1")
	a.See("Clip 2 of 4")
	a.Press(fyne.KeyLeft, fyne.Key4)
	a.See("Clip 2 of 4")
	a.Tap("Poor audio")
	a.See("Clip 3 of 4")

	startRating(a.App, "rater 1")
	a.See("Clip 3 of 4", "calibrating takes 26 more clips than this class has")
	a.Press(fyne.KeyLeft, fyne.Key1)
	a.See("kept for good", "Clip 2 of 4")
	a.Press(fyne.KeyRight, fyne.Key8)
	a.See("Clip 4 of 4")
	a.Press(fyne.KeyRight)
	a.See("You passed over 1 clip")
	got := ""
	for _, r := range pt.Must(a.Store.Ratings()) {
		got += r.Band + string(r.Flag) + " "
	}
	if want := "B2 poor_audio too_little_language "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	a.Tap("See the agreement")
	a.See("3 clips rated, of which 2 flagged", "too few ratings", "Ask a colleague", "Rate at least 10 clips")
	a.Tap("Rate by ear")
	a.See("Calibrating takes 30, from at least 5 learners: 29 to go")
}

func TestRatingsCalibrateTheAppWithOneAction(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	const n = 36
	scoredClass(a.App, n)
	startRating(a.App, "Rater 1")
	a.See(fmt.Sprint("Clip 1 of ", n))
	var ratings []history.Rating
	for i, clip := range pt.Must(a.Store.Takes(history.Query{Kind: history.Clip})) {
		strict := history.Rating{Clip: clip.ID, Rater: "Rater 1", Band: band.Band(1 + int(clip.Score-60)/12).String()}
		colleague := strict
		colleague.Rater = "Rater 2"
		if i == 0 {
			colleague.Band = "C2"
		}
		ratings = append(ratings, strict, colleague)
	}
	pt.Check(a.Store.Rate(ratings...))
	a.Tap("Rate by ear")
	a.Tap("Agreement and calibration")
	a.See("standard bands", "weighted kappa", "97%", "1 clip rated two or more bands apart", "by chance",
		"Like for like")

	a.Tap("Hear them again")
	a.Fill("Rater 2")
	a.Tap("Start rating")
	a.See("Rater 2: C2")
	a.Tap(ratings[0].Band)
	a.Tap("See the agreement")
	a.See("97%", "You agreed on a band for 1 disputed clip")
	a.SeeNo("bands apart")

	a.Path = t.TempDir()
	a.Tap("Export the ratings")
	a.See("Clearsay ratings")
	if _, err := os.Stat(filepath.Join(a.Path, "Clearsay ratings", rating.ManifestName)); err != nil {
		t.Errorf("got %v, want the manifest", err)
	}

	engine := pt.Must(a.Engine())
	a.Tap("Calibrate")
	a.See("gives bands as your raters do", "Tried on learners", "a fit without that learner")
	if got := engine.Calibration(); got.Ratings != n {
		t.Errorf("got the calibration %q of %d ratings, want one of %d", got.Name, got.Ratings, n)
	}
	a.Tap("Use the standard bands")
	a.See("gives its standard bands")
	if got := pt.Must(home.LoadCalibration(a.Store.Dir(), engine.Model())); got != nil {
		t.Errorf("got %q still saved, want none", got.Name)
	}
}

func TestRatingsThatAreNoiseAreNotShownAsAgreement(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	scoredClass(a.App, 36)
	startRating(a.App, "Rater 1")
	a.See("Clip 1 of 36")
	clips := pt.Must(a.Store.Takes(history.Query{Kind: history.Clip}))
	slices.SortFunc(clips, func(a, b history.Take) int { return strings.Compare(a.Learner, b.Learner) })
	random := rand.New(rand.NewPCG(1, 1))
	for _, clip := range clips {
		for _, rater := range []string{"Rater 1", "Rater 2"} {
			noise := (band.B1 + band.Band(random.IntN(2))).String()
			pt.Check(a.Store.Rate(history.Rating{Clip: clip.ID, Rater: rater, Kind: history.Blind, Band: noise}))
		}
	}
	a.Tap("Rate by ear")
	a.Tap("Agreement and calibration")
	a.See("100% by chance")
	if got := rows(a.App, "Too weak or too unsure"); len(got) != 2 {
		t.Errorf("got %q, want the warning for Clearsay and for the raters", got)
	}
	a.Tap("Calibrate")
	a.See("The bands have not been changed", "too weakly")
}
