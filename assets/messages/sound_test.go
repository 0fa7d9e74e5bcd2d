package messages

import (
	"slices"
	"strings"
	"testing"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

func TestASoundsErrorIsWordedOneWayEverywhere(t *testing.T) {
	for want, p := range map[string]result.Phone{
		"sounded like": {Phone: phone.TH, IPA: "θ", Heard: phone.S, Verdict: result.Wrong},
		"was missing":  {Phone: phone.Z, IPA: "z", Verdict: result.Skipped},
		"was unclear":  {Phone: phone.V, IPA: "v", Verdict: result.Wrong},
	} {
		m, word := MistakeOf(p), result.Word{Text: "word", Verdict: result.Wrong, Phones: []result.Phone{p}}
		inAdvice, adviceTip := Advice(result.Advice{Code: result.MendSound, Phone: m.Sound, Heard: m.Heard}, nil)
		inWord, wordTip := Sound(p)
		for _, got := range append(Remarks(word), inAdvice, inWord, m.Title()) {
			if !strings.Contains(got, want) {
				t.Errorf("got %q, want %q in it", got, want)
			}
		}
		if adviceTip != wordTip {
			t.Errorf("got the tips %q and %q, want one", adviceTip, wordTip)
		}
	}
}

func TestAWeakVowelIsNotTaughtAsAFullOne(t *testing.T) {
	for heard := phone.None; heard <= phone.ZH; heard++ {
		m := Mistake{phone.AH, "ə", heard}
		if !strings.Contains(m.Title(), "as in about") || !strings.Contains(m.Tip(), "weak vowel") {
			t.Errorf("got %q and %q, want the vowel of about", m.Title(), m.Tip())
		}
	}
}

func TestNoSoundIsBlamedInAWordThatMayBeMisheard(t *testing.T) {
	w := result.Word{Verdict: result.Accented, Unsure: true, Phones: []result.Phone{{Phone: phone.TH, Verdict: result.Accented}}}
	got, want := Remarks(w), []string{"A listener may miss this word"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryDrillsContrastHasATipOfItsOwn(t *testing.T) {
	for _, d := range assets.Drills() {
		if (Mistake{d.A, "", d.B}).ownTip() == "" && (Mistake{d.B, "", d.A}).ownTip() == "" {
			t.Errorf("%s: got no tip of its own, want one", d.Title())
		}
	}
}
