package messages

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/result"
)

func TestABandsWordsFitItsEvidence(t *testing.T) {
	for _, c := range []struct {
		band        result.Band
		basis       result.Basis
		name, about string
	}{
		{result.C2, result.Basis{Seconds: 1.6, Words: 5}, "Very clear so far", "from 2 seconds of speech, with 0 of 5 words marked"},
		{result.C2, result.Basis{Seconds: 8, Words: 25}, "Very clear so far", "It firms up over 30 seconds"},
		{result.C1, result.Basis{Seconds: 3, Words: 9, Marked: 3}, "Clear so far", "3 of 9 words marked"},
		{result.C1, result.Basis{Seconds: 24, Words: 63, Marked: 21, Wrong: 2}, "Clear", "21 of 63 words marked"},
		{result.C1, result.Basis{Seconds: 24, Words: 63, Marked: 21, Wrong: 12}, "Mostly clear", "24 seconds"},
		{result.C2, result.Basis{Seconds: 200, Words: 500, Marked: 4}, "Effortless", "from 3 minutes of speech"},
		{result.A1, result.Basis{Seconds: 40, Words: 63}, "Starting out", "40 seconds"},
	} {
		got := Band(c.band, c.basis)
		if got.Name != c.name || !strings.Contains(got.Basis, c.about) {
			t.Errorf("%s from %+v: got %+v, want %q and %q", c.band, c.basis, got, c.name, c.about)
		}
	}
}

func TestNoBandIsPraisedPastItsEvidence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		basis := result.Basis{Seconds: rapid.Float64Range(0, 60).Draw(t, "seconds"), Words: rapid.IntRange(1, 100).Draw(t, "words")}
		basis.Marked = rapid.IntRange(0, basis.Words).Draw(t, "marked")
		basis.Wrong = rapid.IntRange(0, basis.Marked).Draw(t, "wrong")
		got := Band(result.Band(rapid.IntRange(1, 6).Draw(t, "band")), basis)
		if basis.Seconds < 10 && !strings.Contains(got.Meaning, "short sample") {
			t.Fatalf("got %q, want words about the sample alone", got.Meaning)
		}
		praised := got.Name == "Effortless" || strings.HasPrefix(got.Name, "Very clear")
		if praised && 5*basis.Marked > basis.Words {
			t.Fatalf("got %q, want less for so many marks", got.Name)
		}
	})
}
