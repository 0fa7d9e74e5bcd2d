package variant

import (
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
)

// place is one sound of a dictionary form, with all that a rule may look at.
type place struct {
	Context
	word    string
	sounds  []phone.Sound
	letters []int
	i       int
}

// at returns the sound at an offset from this one, or the zero Sound outside the word.
func (p place) at(offset int) phone.Sound {
	if i := p.i + offset; i >= 0 && i < len(p.sounds) {
		return p.sounds[i]
	}
	return phone.Sound{}
}

func (p place) is(offset int, phones ...phone.Phone) bool {
	return slices.Contains(phones, p.at(offset).Phone)
}

func (p place) vowel(offset int) bool { return p.at(offset).Phone.IsVowel() }

func (p place) consonant(offset int) bool { return !p.vowel(offset) && !p.is(offset, phone.None) }

func (p place) weakVowel(offset int) bool {
	return p.vowel(offset) && p.at(offset).Stress == phone.Unstressed
}

func (p place) last() bool { return p.i == len(p.sounds)-1 }

// afterStress reports whether the main stress is on an earlier syllable.
func (p place) afterStress() bool {
	return slices.ContainsFunc(p.sounds[:p.i], func(s phone.Sound) bool { return s.Stress == phone.Primary })
}

// spelt reports whether the spelling from this sound on starts with one of the prefixes. A "$" is the word's end.
func (p place) spelt(prefixes ...string) bool {
	rest := p.word[p.letters[p.i]:] + "$"
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(rest, prefix) })
}

// as is the choice of other phones in this sound's place. The first vowel among them takes its stress.
func (p place) as(cost int, phones ...phone.Phone) Form {
	f, stress := Form{cost: cost}, p.at(0).Stress
	for _, ph := range phones {
		if ph.IsVowel() {
			f.Sounds, stress = append(f.Sounds, lexicon.NewSound(ph, stress)), phone.Unstressed
		} else {
			f.Sounds = append(f.Sounds, lexicon.NewSound(ph, phone.Unstressed))
		}
	}
	return f
}

func (p place) same(cost int) Form { return p.as(cost, p.at(0).Phone) }

func (f Form) reduced() Form {
	f.Reduced = true
	return f
}

// written gives the first sound a finer symbol.
func (f Form) written(ipa string) Form {
	f.Sounds[0].IPA = ipa
	return f
}

func weak(cost int, ph phone.Phone) Form {
	return Form{Sounds: []phone.Sound{lexicon.NewSound(ph, phone.Unstressed)}, cost: cost}
}

// firstLetters are the letters with which each phone's spellings begin.
var firstLetters = [phone.Count]string{
	phone.AA: "aoe", phone.AE: "a", phone.AH: "aeiouy", phone.AO: "ao", phone.AW: "oa", phone.AY: "iyea", phone.EH: "ea", phone.ER: "aeiouyr",
	phone.EY: "ae", phone.IH: "ieyaou", phone.IY: "eiy", phone.OW: "oe", phone.OY: "o", phone.UH: "uoe", phone.UW: "uoe",
	phone.B: "b", phone.CH: "ct", phone.D: "d", phone.DH: "t", phone.F: "fpg", phone.G: "gx", phone.HH: "hw", phone.JH: "jgd", phone.K: "ckqx",
	phone.L: "l", phone.M: "m", phone.N: "n", phone.NG: "n", phone.P: "p", phone.R: "r", phone.S: "sc", phone.SH: "sct", phone.T: "td",
	phone.TH: "t", phone.V: "vf", phone.W: "wu", phone.Y: "yi", phone.Z: "zs", phone.ZH: "sgz",
}

// alignLetters returns where each sound's spelling starts, from a longest common subsequence of sounds and letters.
func alignLetters(word string, sounds []phone.Sound) []int {
	width := len(word) + 1
	matched := make([]int, (len(sounds)+1)*width)
	fits := func(i, j int) bool { return strings.IndexByte(firstLetters[sounds[i].Phone], word[j]) >= 0 }
	for i := len(sounds) - 1; i >= 0; i-- {
		for j := len(word) - 1; j >= 0; j-- {
			best := max(matched[(i+1)*width+j], matched[i*width+j+1])
			if fits(i, j) {
				best = max(best, matched[(i+1)*width+j+1]+1)
			}
			matched[i*width+j] = best
		}
	}
	starts := make([]int, len(sounds))
	j := 0
	for i := range sounds {
		for j < len(word) && !fits(i, j) && matched[i*width+j+1] == matched[i*width+j] {
			j++
		}
		starts[i] = j
		if j < len(word) && fits(i, j) {
			j++
		}
	}
	return starts
}

// SoundsOf returns how many of a word's sounds its first letters spell, leaving at least one sound on each side.
// It is 0 for a word of one sound.
func SoundsOf(word string, sounds []phone.Sound, letters int) int {
	n := 0
	for _, start := range alignLetters(word, sounds) {
		if start < letters {
			n++
		}
	}
	return min(max(n, 1), len(sounds)-1)
}
