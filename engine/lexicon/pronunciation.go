package lexicon

import (
	"strings"

	"clearsay/engine/phone"
)

// Pronunciation is the sounds of one word.
type Pronunciation []phone.Sound

// NewSound returns a phone with its usual American symbol at that stress.
func NewSound(p phone.Phone, stress phone.Stress) phone.Sound {
	s := phone.Sound{Phone: p, Stress: stress, IPA: p.IPA()}
	if stress == phone.Unstressed && p == phone.AH {
		s.IPA = "ə"
	}
	if stress == phone.Unstressed && p == phone.ER {
		s.IPA = "ɚ"
	}
	return s
}

// ParseARPAbet reads upper-case phone names between spaces. A vowel with no stress digit is unstressed.
func ParseARPAbet(text string) (Pronunciation, error) {
	var sounds Pronunciation
	for field := range strings.FieldsSeq(text) {
		name, stress := field, phone.Unstressed
		if last := field[len(field)-1]; last >= '0' && last <= '2' {
			name, stress = field[:len(field)-1], phone.Stress(last-'0')
		}
		p, ok := phone.Parse(name)
		if !ok || name != field && !p.IsVowel() {
			return nil, &SymbolError{Symbol: field, Notation: ARPAbet}
		}
		sounds = append(sounds, NewSound(p, stress))
	}
	return sounds, nil
}

// MustParse reads pronunciations in ARPAbet between commas, from the program's own tables. It panics on a mistake.
func MustParse(list string) []Pronunciation {
	var all []Pronunciation
	for text := range strings.SplitSeq(list, ",") {
		sounds, err := ParseARPAbet(text)
		if err != nil {
			panic(err)
		}
		if len(sounds) > 0 {
			all = append(all, sounds)
		}
	}
	return all
}

// String returns the sounds in ARPAbet, with stress digits.
func (p Pronunciation) String() string {
	names := make([]string, len(p))
	for i, s := range p {
		names[i] = s.Phone.String()
		if s.Phone.IsVowel() {
			names[i] += string('0' + rune(s.Stress))
		}
	}
	return strings.Join(names, " ")
}
