package validity_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/batch/validity/speechocean"
	"clearsay/batch/validity/validitytest"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

func near(t *testing.T, name string, got validity.Number, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) < 1e-9) {
		t.Errorf("%s: got %v, want %v", name, got, want)
	}
}

func TestEvaluationFindsTheBetterScorerAndThePlantedBias(t *testing.T) {
	e := validity.Evaluate(validitytest.Class(60, validitytest.AsStandard))
	if len(e.Scorers) != 3 {
		t.Fatalf("got %+v, want ours, GOP and the user's column", e.Scorers)
	}
	ours, weak := e.Scorers[0], e.Scorers[2]
	for _, f := range []validity.Figure{ours.Pearson, ours.Spearman, ours.QWK, e.Shown.QWK} {
		if !(0.75 < f.Low && f.Low < f.Value && f.Value < f.High && f.High < 1) {
			t.Errorf("got %+v, want a high figure inside its interval", f)
		}
	}
	if test := weak.Steiger.Spearman; weak.QWK.Value >= ours.QWK.Value || test.Z < 3 || test.P > 0.01 {
		t.Errorf("got QWK %v against our %v, and %+v, want the noisier scorer clearly worse", weak.QWK.Value, ours.QWK.Value, test)
	}
	var flagged []string
	for _, d := range e.DFF {
		if d.Scorer == validity.Ours && d.BySpeaker.High < 0 {
			flagged = append(flagged, d.Group)
		}
	}
	if want := []string{"noisy"}; !slices.Equal(flagged, want) {
		t.Errorf("got %v marked down, want %v", flagged, want)
	}
}

func TestTheMappingIsNotFittedToTheSpeakerThatItRates(t *testing.T) {
	set := validity.Set{Scale: validity.Bands}
	for i := range 5 {
		for range 3 {
			set.Responses = append(set.Responses, validity.Response{Speaker: strings.Repeat("x", i+1), Rating: float64(i + 1),
				Result: result.Result{Status: result.Scored, Score: float64(10 * i), Band: result.B1}})
		}
	}
	// The weakest and strongest speakers lie beyond all that their maps have seen.
	near(t, "exact agreement", validity.Evaluate(set).Scorers[0].Exact.Value, 0.6)
}

func TestRefusedUnratedAndUnreadableRecordingsAreCountedApart(t *testing.T) {
	set := validitytest.Class(5, validitytest.AsStandard)
	set.Responses[0].Result.Status, set.Responses[1].Result.Status, set.Responses[2].Rating = result.Error, result.PoorAudio, math.NaN()
	e := validity.Evaluate(set)
	near(t, "refused", e.Refused, 1.0/19)
	if got := e.Scorers[0].N; got != 17 {
		t.Errorf("got %d recordings compared, want 17", got)
	}
}

func TestASetThatDefinesNothingStillGivesJSON(t *testing.T) {
	same := validity.Response{Speaker: "one", Rating: 3, Result: result.Result{Status: result.Scored, Score: 50, Band: result.B1}}
	for n, want := range map[int]string{0: `"refused":null`, 4: `"pearson":{"value":null`} {
		data, err := json.Marshal(validity.Evaluate(validity.Set{Scale: validity.Bands, Responses: slices.Repeat([]validity.Response{same}, n)}))
		if !strings.Contains(string(data), want) {
			t.Errorf("got %s, %v, want %s in it", data, err, want)
		}
	}
}

// word makes a result's word from phones such as "TH! IH~ +AH NG": wrong, accented, added and good.
func word(text, sounds string) result.Word {
	w := result.Word{Text: text, Verdict: result.Good, Score: 100}
	for _, s := range strings.Fields(sounds) {
		sound, _ := phone.Parse(strings.Trim(s, "!~+"))
		p := result.Phone{Phone: sound, Verdict: result.Good, Score: 100}
		switch strings.Replace(s, sound.String(), "", 1) {
		case "!":
			p.Verdict, p.Score, w.Score = result.Wrong, 0, 30
		case "~":
			p.Verdict, p.Score = result.Accented, 50
		case "+":
			p.Verdict, p.Score = result.Added, 0
		}
		w.Phones = append(w.Phones, p)
	}
	return w
}

func TestLabelsFindTheirSoundsPastAddedAndDifferentOnes(t *testing.T) {
	um := word("um", "+AH +M")
	um.Verdict = result.Added
	e := validity.Evaluate(validity.Set{Scale: validity.Totals, Responses: []validity.Response{{
		Result: result.Result{Status: result.Scored, Words: []result.Word{word("I", "AY"), um, word("think,", "+AH TH! IH~ NG K"), word("and", "AH N")}},
		Labels: &speechocean.Utterance{Words: []speechocean.Word{
			{Text: "I", Accuracy: 10, Phones: []string{"AY0"}, PhoneAccuracy: []float64{2}},
			{Text: "THINK", Accuracy: 3, Phones: []string{"TH", "IH1", "NG", "K"}, PhoneAccuracy: []float64{0, 1, 2, 2}},
			{Text: "AND", Accuracy: 10, Phones: []string{"AE0", "N", "D"}, PhoneAccuracy: []float64{2, 2, 2}},
		}},
	}}})
	phones, words := e.Aspects[0], e.Aspects[1]
	if phones.N != 7 || phones.Labelled != 8 || words.N != 3 {
		t.Errorf("got %d of %d phones and %d words matched, want 7 of 8 and 3", phones.N, phones.Labelled, words.N)
	}
	near(t, "phone", phones.Pearson.Value, 1)
	near(t, "word", words.Pearson.Value, 1)
	near(t, "F1", e.Red.F1.Value, 1)
	near(t, "rated under 1.5", e.Red.Doubted.Value, 1)
}

func TestMarksAgainstWhatAnnotatorsHeard(t *testing.T) {
	e := validity.Evaluate(validity.Set{Responses: []validity.Response{{
		Item:     batch.Item{Text: "Stop{S T AA1 P} the well-known bugs."},
		Expected: strings.Fields("S T AA P DH AH B AH G Z"),
		// A vowel is added and found, DH is changed and found, Z is lost and missed, and the mark on B is false.
		Heard: strings.Fields("EH S T AA P D AH B AH G"),
		Result: result.Result{Status: result.Scored, Mode: result.Read,
			Words: []result.Word{word("Stop", "+EH S T AA P"), word("the", "DH~ AH"), word("bugs", "B! AH G Z")}},
		Transcript: new("A stop, the Well known bug!"),
	}}})
	near(t, "F1", e.Annotated.F1.Value, 0.5)
	near(t, "false alarms", e.Annotated.FalseAlarms.Value, 1.0/8)
	near(t, "F1 with added sounds", e.Annotated.WithAdded.F1.Value, 2.0/3)
	near(t, "word error rate", e.WER.Value, 2.0/5)
}

func BenchmarkEvaluate2500Recordings(b *testing.B) {
	set := validitytest.Class(625, validitytest.AsStandard)
	for b.Loop() {
		validity.Evaluate(set)
	}
}
