package corpus

import (
	"math/rand/v2"
	"testing"

	"clearsay/engine/lexicon"
)

func TestASubstitutionChangesOnePhoneToAnotherOfItsKind(t *testing.T) {
	rng, sounds := rand.New(rand.NewPCG(1, 2)), lexicon.MustParse("TH IH1 NG K ER0 Z")[0]
	for n := range 300 {
		at := n % len(sounds)
		for i, got := range Substitute(sounds, at, rng) {
			if want := sounds[i]; (got.Phone != want.Phone) != (i == at) || got.Phone.IsVowel() != want.Phone.IsVowel() || got.Stress != want.Stress {
				t.Fatalf("changing sound %d: got %+v for %+v, want only that one changed, within its kind", at, got, want)
			}
		}
	}
}
