package validity_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/fingerprint"
	"clearsay/batch/validity"
	"clearsay/batch/validity/validitytest"
	"clearsay/engine/band"
	"clearsay/engine/result"
)

// under returns a set as it is scored with a calibration in use, after that has been saved and read again.
func under(t *testing.T, set validity.Set, c band.Calibration) validity.Set {
	t.Helper()
	data, err := json.Marshal(c)
	if err == nil {
		c, err = band.Decode(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	set.Own, set.Responses = &c, slices.Clone(set.Responses)
	for i := range set.Responses {
		c.Apply(&set.Responses[i].Result)
	}
	return set
}

// hiss returns the fingerprint of a sound that is unlike that of any other seed, at some gain and after some silence.
func hiss(seed int, gain float32, silence int) fingerprint.Print {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	samples := make(audio.Samples, silence)
	for range audio.Rate {
		samples = append(samples, gain*float32(random.NormFloat64()))
	}
	return fingerprint.Of(samples)
}

func TestACalibrationKnowsCopiesOfItsRecordings(t *testing.T) {
	set := validitytest.Class(8, strict)
	for i := range set.Responses {
		set.Responses[i].Identity = band.Identity{Print: hiss(i, 0.1, 0)}
	}
	fit, err := validity.Calibrate("own", set, validitytest.Standard)
	if err != nil {
		t.Fatal(err)
	}
	set = under(t, set, fit.Calibration)
	for i := range set.Responses {
		set.Responses[i].Identity.Print = hiss(i, 0.03, 1234)
	}
	shown := validity.Evaluate(set).Shown
	if shown.HeldOut != len(set.Responses) || shown.Match != *fit.After {
		t.Errorf("got %+v, want all held out and the cross-validated %+v", shown, fit.After)
	}

	set.Responses[0].Identity.Print = hiss(99, 0.1, 0)
	e := validity.Evaluate(set)
	if e.Points[0].HeldOut || e.Points[0].Band != set.Responses[0].Result.Band.String() || !e.Points[1].HeldOut {
		t.Errorf("got %+v, want the new recording alone to keep its band", e.Points[:2])
	}

	set.Own.Folds = nil
	e = validity.Evaluate(set)
	if e.Shown != nil || !strings.Contains(strings.Join(e.Notes, " "), "does not say which recordings") {
		t.Errorf("got %+v and %q, want no figure for a calibration that has forgotten its recordings", e.Shown, e.Notes)
	}
}

func TestCopiesUnderAnotherNameStayInOneFold(t *testing.T) {
	set := validitytest.Class(10, strict)
	for i := range set.Responses {
		set.Responses[i].Speaker, set.Responses[i].Identity.Print = "", hiss(i/2, 0.1, 0)
	}
	fit, err := validity.Calibrate("own", set, validitytest.Standard)
	if err != nil {
		t.Fatal(err)
	}
	foldOf := map[string]int{}
	for f, fold := range fit.Calibration.Folds {
		for _, seen := range fold.LeftOut {
			other, again := foldOf[string(seen.Print)]
			if again && other != f {
				t.Fatalf("got one recording in folds %d and %d, want it in one", other, f)
			}
			foldOf[string(seen.Print)] = f
		}
	}
}

func TestTheScorerIsComparedWithOneRaterAsRatersAre(t *testing.T) {
	// Clearsay always gives the higher band of two raters who never agree. Against their mean, rounded up, it is perfect.
	twoRaters, theirMean := validity.Set{Scale: validity.Bands}, validity.Set{Scale: validity.Bands}
	for i := range 20 {
		low := float64(1 + i%4)
		r := validity.Response{Rating: low + 0.5, Result: result.Result{Status: result.Scored, Band: band.Band(low + 1)}}
		theirMean.Responses = append(theirMean.Responses, r)
		r.Ratings = []validity.Rating{{Rater: "Rater 1", Value: low}, {Rater: "Rater 2", Value: low + 1}}
		twoRaters.Responses = append(twoRaters.Responses, r)
	}
	e := validity.Evaluate(twoRaters)
	near(t, "with one rater", e.Shown.Exact.Value, 0.5)
	near(t, "like for like", e.Peers.Shown.Exact.Value, 0.5)
	near(t, "between raters", e.Peers.Raters.Exact.Value, 0)

	e = validity.Evaluate(theirMean)
	near(t, "with a tie", e.Shown.Exact.Value, 0.5)
	var bias validity.Number
	for _, p := range e.Points {
		bias += p.Level - p.Rating
	}
	near(t, "the bias of the levels", bias, 0)
}

func TestACalibrationDoesNotLiftATie(t *testing.T) {
	set := validitytest.Class(15, strict)
	for i, r := range set.Responses {
		set.Responses[i].Rating = 1.5 + 2*math.Floor(r.Result.Score/50)
	}
	fit, err := validity.Calibrate("ties", set, validitytest.Standard)
	if err != nil {
		t.Fatal(err)
	}
	bias := 0.0
	for _, r := range under(t, set, fit.Calibration).Responses {
		bias += (float64(r.Result.Band) - r.Rating) / float64(len(set.Responses))
	}
	if math.Abs(bias) > 0.2 {
		t.Errorf("got bands %.2f above the ratings, want about 0, where rounding up gives 0.5", bias)
	}
}

func TestEveryGroupIsTestedOrNamed(t *testing.T) {
	set := validitytest.Class(20, validitytest.AsStandard)
	set.Grouped = []string{"l1", "school"}
	for i := range set.Responses {
		set.Responses[i].Groups = map[string]string{"l1": fmt.Sprint("Language ", max(i/4, 1)), "school": "Ours"}
	}
	for i := range 4 {
		set.Responses[len(set.Responses)-1-i].Result.Status = result.PoorAudio
	}
	e := validity.Evaluate(set)
	named := map[string]validity.Obstacle{}
	for _, u := range e.Untested {
		named[u.Group] = u.Why
	}
	want := map[string]validity.Obstacle{"Ours": validity.TooFewOthers}
	for i := 2; i < 20; i++ {
		want[fmt.Sprint("Language ", i)] = validity.TooSmall
	}
	if fmt.Sprint(named) != fmt.Sprint(want) || e.DFF[0].Group != "Language 1" {
		t.Errorf("got %v named and %+v tested, want %v and Language 1", named, e.DFF, want)
	}
}

// goodLooking is a QWK that a reader could take for real agreement.
const goodLooking = 0.4

func TestPureNoiseNeverLooksLikeAgreement(t *testing.T) {
	for seed := range 12 {
		// Sizes from the least that calibrates to one that refits the layer; raters who use six bands, or two.
		speakers, bands := []int{8, 12, 26}[seed%3], []int{6, 2}[seed%2]
		set := validitytest.Noise(uint64(seed), speakers, bands)
		fit, err := validity.Calibrate("noise", set, validitytest.Standard)
		if err == nil {
			t.Errorf("seed %d: got a calibration with %+v, want a refusal", seed, fit.After)
		}
		e := validity.Evaluate(set)
		for name, m := range map[string]validity.Match{
			"before": *fit.Before, "after": *fit.After, "shown": e.Shown.Match, "raters": e.Peers.Raters,
			"like for like": *e.Peers.Shown, "ours": e.Scorers[0].Match, "GOP": e.Scorers[1].Match,
		} {
			if m.Convincing() || m.QWK.Value >= goodLooking || m.Exact.Low > m.Chance.Exact+0.05 || m.Adjacent.Low > m.Chance.Adjacent+0.05 {
				t.Errorf("seed %d, %s: got %+v, want what chance gives", seed, name, m)
			}
		}
	}
}

func TestARefittedLayerDoesNotFlatterItself(t *testing.T) {
	// An eighth of these ratings are noise, which a refitted layer learns by heart.
	set := validitytest.Class(40, func(score float64, embedding []float32) float64 {
		return 2 + score/40 + float64(embedding[3])
	})
	noise := validitytest.Noise(1, 40, 6)
	for i := 0; i < len(set.Responses); i += 8 {
		set.Responses[i].Rating = noise.Responses[i].Rating
	}
	fit, err := validity.Calibrate("own", set, validitytest.Standard)
	if err != nil || !fit.Layer {
		t.Fatalf("got %+v, %v, want a refitted layer", fit, err)
	}
	set = under(t, set, fit.Calibration)
	honest := validity.Evaluate(set)
	set.Own = nil
	flattered := validity.Evaluate(set)
	if honest.Shown.Match != *fit.After || honest.Scorers[0].Pearson.Value >= flattered.Scorers[0].Pearson.Value {
		t.Errorf("got %+v and Pearson %v, want the cross-validated %+v and less than %v",
			honest.Shown.Match, honest.Scorers[0].Pearson.Value, fit.After, flattered.Scorers[0].Pearson.Value)
	}
}
