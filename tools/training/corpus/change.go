package corpus

import (
	"math/rand/v2"
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// confusions are pairs of phones that learners of many first languages mix up.
var confusions = lexicon.MustParse("TH S,TH F,TH T,DH D,DH Z,DH V,L R,L N,L W,R W,V W,V B,V F,F P,F HH,B P,D T,G K,Z S,SH S,SH CH," +
	"CH JH,JH Y,JH Z,JH ZH,ZH SH,CH T,N NG,N M,HH K,IY IH,IH EH,EH AE,AE AH,AE AA,AH AA,UH UW,EY EH,EY IY,OW AO,AO AH,ER AO," +
	"ER AH,AY EY,AW OW,AW AA,OY AY,UH AH,OW UW")

// Partners returns the phones that learners confuse with one.
func Partners(p phone.Phone) (partners []phone.Phone) {
	for _, pair := range confusions {
		i := slices.IndexFunc(pair, func(s phone.Sound) bool { return s.Phone == p })
		if i >= 0 {
			partners = append(partners, pair[1-i].Phone)
		}
	}
	return partners
}

// Other returns a phone to put in another's place: four times in five one that is often confused with it, and otherwise
// any other vowel for a vowel or consonant for a consonant.
func Other(p phone.Phone, rng *rand.Rand) phone.Phone {
	var choices []phone.Phone
	if rng.IntN(5) > 0 {
		choices = Partners(p)
	}
	if len(choices) == 0 {
		for q := phone.AA; q <= phone.ZH; q++ {
			if q != p && q.IsVowel() == p.IsVowel() {
				choices = append(choices, q)
			}
		}
	}
	return choices[rng.IntN(len(choices))]
}

// Substitute returns the sounds with the one at i changed.
func Substitute(sounds []phone.Sound, i int, rng *rand.Rand) []phone.Sound {
	changed := slices.Clone(sounds)
	changed[i] = lexicon.NewSound(Other(sounds[i].Phone, rng), sounds[i].Stress)
	changed[i].WordStart = sounds[i].WordStart
	return changed
}

// Insert returns the sounds with a consonant added, and its place. Half the time it is an ending, as in "bugs".
func Insert(sounds []phone.Sound, rng *rand.Rand) (changed []phone.Sound, at int) {
	at, p := 1+rng.IntN(len(sounds)), phone.AA
	for p.IsVowel() {
		p = phone.Phone(1 + rng.IntN(phone.Count-1)) //nolint:gosec // under 40
	}
	if rng.IntN(2) == 0 {
		at, p = len(sounds), []phone.Phone{phone.S, phone.Z, phone.T, phone.D}[rng.IntN(4)]
	}
	return slices.Insert(slices.Clone(sounds), at, lexicon.NewSound(p, phone.Unstressed)), at
}

// Accepted reports whether the sounds are one of the token's readings.
func Accepted(token prompt.Token, sounds []phone.Sound) bool {
	return slices.ContainsFunc(token.Readings, func(r prompt.Reading) bool {
		return slices.EqualFunc(r.Sounds, sounds, func(a, b phone.Sound) bool { return a.Phone == b.Phone })
	})
}

// Braces returns a token with its pronunciation in braces, keeping the punctuation after it.
func Braces(token prompt.Token, sounds []phone.Sound) string {
	word := strings.TrimRight(token.Text, `.,;:!?"”’'`)
	return word + "{" + lexicon.Pronunciation(sounds).String() + "}" + token.Text[len(word):]
}

// Syllables counts the vowels among some sounds.
func Syllables(sounds []phone.Sound) (n int) {
	for _, sound := range sounds {
		if sound.Phone.IsVowel() {
			n++
		}
	}
	return n
}

// Phones returns the phone of each sound.
func Phones(sounds []phone.Sound) []phone.Phone {
	phones := make([]phone.Phone, len(sounds))
	for i, sound := range sounds {
		phones[i] = sound.Phone
	}
	return phones
}
