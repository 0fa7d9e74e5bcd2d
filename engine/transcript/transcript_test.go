package transcript

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/frame"
	"clearsay/engine/frame/frametest"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/models/bundle"
)

func shippedRules(t *testing.T) (rules Rules) {
	t.Helper()
	b, err := bundle.Shipped()
	if err == nil {
		err = b.Decode(bundle.Transcript, &rules)
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func heard(text string) (t Transcript) {
	for word := range strings.FieldsSeq(text) {
		t.Words = append(t.Words, Word{Text: word})
	}
	return t
}

func corrected(t Transcript, text string) Reference {
	var tokens []prompt.Token
	for word := range strings.FieldsSeq(text) {
		tokens = append(tokens, prompt.Token{Text: word})
	}
	return t.Reference(text, tokens)
}

func TestAReferenceKnowsWhoGaveEachWord(t *testing.T) {
	for _, c := range []struct {
		text, typed string
		share       float64
	}{
		{"The sheep isn't here.", "", 0},
		{"the  Sheep isn’t here!", "", 0},
		{"The sheep - isn't here.", "-", 0},
		{"The ship isn't here.", "ship", 0.25},
		{"The big sheep isn't here.", "big", 0.2},
		{"The sheep isn't.", "", 0.25},
		{"Something else", "Something else", 1},
	} {
		ref := corrected(heard("The sheep isn't here."), c.text)
		var typed []string
		for i, token := range ref.Tokens {
			if ref.Heard(i) == nil {
				typed = append(typed, token.Text)
			}
		}
		if got := strings.Join(typed, " "); got != c.typed || ref.Corrected != c.share {
			t.Errorf("%q: got %q typed, a share of %v, want %q and %v", c.text, got, ref.Corrected, c.typed, c.share)
		}
	}
}

func TestOneCorrectedWordMovesAScoreByNoMoreThanItsShare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c"}), 2, 60).Draw(t, "words")
		original := heard(strings.Join(words, " "))
		words[rapid.IntRange(0, len(words)-1).Draw(t, "place")] = "other"
		score := rapid.Float64Range(0, 100)
		before, after := result.Result{Score: score.Draw(t, "before")}, result.Result{Score: score.Draw(t, "after")}
		Limit(&after, before, corrected(original, strings.Join(words, " ")))
		if got, most := math.Abs(after.Score-before.Score), before.Score/float64(len(words)); got > most+1e-9 {
			t.Fatalf("got a move of %v, want at most %v", got, most)
		}
	})
}

func TestAWordsVerdictAgreesWithItsScoreAndAnUnsureWordBlamesNoSound(t *testing.T) {
	rules := shippedRules(t)
	verdicts := rapid.SampledFrom([]result.Verdict{result.Good, result.Accented, result.Wrong, result.Skipped, result.Added})
	sounds := rapid.Custom(func(t *rapid.T) result.Phone {
		return result.Phone{Phone: phone.TH, Heard: phone.S, Verdict: verdicts.Draw(t, "sound")}
	})
	rapid.Check(t, func(t *rapid.T) {
		score := rapid.Float64Range(0, 100)
		w := result.Word{
			Score: score.Draw(t, "read"), Verdict: verdicts.Draw(t, "verdict"), Stress: result.StressWrong,
			Phones: rapid.SliceOfN(sounds, 1, 5).Draw(t, "sounds"),
		}
		misheard := rapid.Bool().Draw(t, "misheard")
		rules.markWord(&w, score.Draw(t, "score"), misheard)
		blamed := slices.ContainsFunc(w.Phones, func(p result.Phone) bool { return p.Verdict.Marked() })
		switch {
		case w.Verdict.Red() != (w.Score < rules.WrongBelow), w.Verdict == result.Good && w.Score < rules.AccentedBelow:
			t.Fatalf("got %+v, want a verdict that agrees with the score", w)
		case w.Verdict == result.Good && blamed, w.Verdict.Red() && !blamed && !w.Unsure:
			t.Fatalf("got %+v, want no mark in a good word, and a cause for a red one", w)
		case misheard && !w.Unsure, w.Unsure && (blamed || w.Stress == result.StressWrong):
			t.Fatalf("got %+v, want no blame in a word that may be misheard", w)
		}
	})
}

func TestTheStretchThatATextDoesNotAccountForIsFound(t *testing.T) {
	const first, remark, last = "DH AH K AE T _ _ ", "N OW S EY _ _ K OW M OW S EY _ _ ", "S AE T D AW N"
	tokens := frametest.Tokens("DH AH / K AE T / S AE T / D AW N")
	// Each cut is in the middle of a pause.
	want := frame.Span{From: 6 * frametest.Length, To: 20 * frametest.Length}
	got := unexplained(phrases(tokens, frametest.Say(first+remark+last)), 0.6)
	if got.Span != want || got.phones != 10 {
		t.Errorf("got %+v, want the frames %v, with 10 phones", got, want)
	}
	got = unexplained(phrases(tokens, frametest.Say(first+last)), 0.6)
	if got.phones != 0 {
		t.Errorf("with no remark: got %+v, want nothing", got)
	}
}

func TestAScoreFollowsTheLineForItsLength(t *testing.T) {
	aspect := Aspect{
		Estimate: Linear{Bias: 10, Weights: map[string]float64{"used": 2}},
		Sentence: Line{Seconds: 2, Scale: 1},
		Answer:   Line{Seconds: 18, Scale: 2, Offset: -70},
	}
	for seconds, want := range map[float64]float64{0: 50, 2: 50, 6: 40, 18: 30, 600: 30} {
		got := aspect.of([]Feature{{"used", 20}, {"unused", 99}}, seconds)
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("%v s: got %v, want %v", seconds, got, want)
		}
	}
}
