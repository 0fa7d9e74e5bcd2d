package kokoro

import (
	"strings"

	"clearsay/engine/phone"
)

// Word is a word to say.
type Word struct {
	Sounds []phone.Sound
	// Weak words, such as "the", get no stress.
	Weak bool
	// Comma asks for a pause after the word.
	Comma bool
}

// The phones that Kokoro writes in another way than IPA does.
var (
	sharedSymbols = map[phone.Phone]string{
		phone.EY: "A", phone.AY: "I", phone.AW: "W", phone.OY: "Y", phone.CH: "ʧ", phone.JH: "ʤ",
	}
	americanSymbols = map[phone.Phone]string{phone.OW: "O", phone.ER: "ɜɹ"}
	britishSymbols  = map[phone.Phone]string{
		phone.OW: "Q", phone.ER: "ɜː", phone.AE: "a", phone.AA: "ɑː", phone.AO: "ɔː", phone.IY: "iː", phone.UW: "uː",
	}
)

// transcribe writes a sentence in Kokoro's symbols, with each stress mark before its vowel.
func transcribe(words []Word, british bool) string {
	spelt := make([]string, len(words))
	for w, word := range words {
		for _, sound := range word.Sounds {
			if !word.Weak {
				spelt[w] += [...]string{"", "ˈ", "ˌ"}[sound.Stress]
			}
			spelt[w] += symbol(sound, british)
		}
		if word.Comma {
			spelt[w] += ","
		}
	}
	return strings.TrimSuffix(strings.Join(spelt, " "), ",") + "."
}

func symbol(s phone.Sound, british bool) string {
	accent, weak := americanSymbols, s.Stress == phone.Unstressed
	if british {
		accent = britishSymbols
	}
	switch {
	case s.Phone == phone.AH && weak:
		return "ə"
	case s.Phone == phone.ER && weak:
		return "əɹ"
	case s.Phone == phone.IY && weak:
		return "i"
	case s.IPA == "ɒ" && british:
		return "ɒ"
	case accent[s.Phone] != "":
		return accent[s.Phone]
	case sharedSymbols[s.Phone] != "":
		return sharedSymbols[s.Phone]
	}
	return s.Phone.IPA()
}
