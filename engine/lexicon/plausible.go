package lexicon

import (
	"slices"
	"strings"

	"clearsay/engine/phone"
)

// Plausible returns the few ways in which a reader might say a lower-case word that is not listed, the likeliest
// first: the letter-to-sound model's, those of the word that it is a slip of the fingers for, and a foreign one.
func (l *Lexicon) Plausible(word string) []Pronunciation {
	all := guesses(word)
	for _, meant := range l.mistyped(word) {
		all = append(all, l.Lookup(meant)[0])
	}
	if strings.ContainsAny(word[len(word)-1:], "aeiou") || l.ForeignName(word) {
		all = append(all, LetterByLetter(word)...)
	}
	return all
}

// mistyped returns up to two common words that differ by a slip which keeps a word recognisable: two letters swapped,
// a vowel lost or changed, or a letter doubled or not. A changed consonant makes another word.
func (l *Lexicon) mistyped(word string) []string {
	const vowels, most, longEnough = "aeiouy", 2, 6
	var found []string
	try := func(parts ...string) {
		other := strings.Join(parts, "")
		if len(found) < most && l.Common(other) && !slices.Contains(found, other) {
			found = append(found, other)
		}
	}
	for i := range len(word) {
		before, letter, after := word[:i], word[i:i+1], word[i+1:]
		if after != "" {
			try(before, after[:1], letter, after[1:])
		}
		if len(word) >= longEnough {
			try(before, letter, letter, after)
		}
		if len(word) >= longEnough && (strings.HasPrefix(after, letter) || strings.Contains(vowels, letter)) {
			try(before, after)
		}
		for vowel := range strings.SplitSeq(vowels, "") {
			if len(word) >= longEnough || !strings.ContainsAny(word, vowels) {
				try(before, letter, vowel, after)
			}
			if len(word) >= longEnough && strings.Contains(vowels, letter) {
				try(before, vowel, after)
			}
		}
	}
	return found
}

// letterValues are what letters stand for in most languages that use them, and in the usual romanisations.
var letterValues = map[string]string{
	"a": "AA0", "e": "EH0", "i": "IY0", "o": "OW0", "u": "UW0", "ai": "AY0", "ao": "AW0", "au": "AW0", "ei": "EY0", "ou": "OW0", "ee": "IY0",
	"oo": "UW0", "b": "B", "c": "K", "d": "D", "f": "F", "g": "G", "h": "HH", "j": "JH", "k": "K", "l": "L", "m": "M", "n": "N", "p": "P",
	"q": "CH", "r": "R", "s": "S", "t": "T", "v": "V", "w": "W", "x": "SH", "y": "Y", "z": "Z", "ch": "CH", "sh": "SH", "zh": "JH",
	"th": "T", "ph": "F", "kh": "K", "gh": "G", "bh": "B", "dh": "D", "ng": "NG", "qu": "K W", "sz": "SH", "cz": "CH", "ck": "K",
}

// LetterByLetter returns a word said with its letters' continental values and stressed on its last vowel but one.
// It returns nothing for a word with no vowel.
func LetterByLetter(word string) []Pronunciation {
	var sounds Pronunciation
	var vowels []int
	for word != "" {
		size := min(2, len(word))
		if letterValues[word[:size]] == "" {
			size = 1
		}
		for _, s := range slices.Concat(MustParse(letterValues[word[:size]])...) {
			if len(sounds) > 0 && sounds[len(sounds)-1] == s {
				continue
			}
			if s.Phone.IsVowel() {
				vowels = append(vowels, len(sounds))
			}
			sounds = append(sounds, s)
		}
		word = word[size:]
	}
	if vowels == nil {
		return nil
	}
	sounds[vowels[max(len(vowels)-2, 0)]].Stress = phone.Primary
	return []Pronunciation{sounds}
}
