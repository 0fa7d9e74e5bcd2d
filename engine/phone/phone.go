// Package phone is the inventory of the 39 scored English phones, as ARPAbet names them.
package phone

import (
	"fmt"
	"strings"
)

// Phone is one of the 39 scored phones. The zero value is no phone, and doubles as the recogniser's blank.
type Phone uint8

// The phones, in the order of the recogniser's outputs.
const (
	None Phone = iota
	AA
	AE
	AH
	AO
	AW
	AY
	B
	CH
	D
	DH
	EH
	ER
	EY
	F
	G
	HH
	IH
	IY
	JH
	K
	L
	M
	N
	NG
	OW
	OY
	P
	R
	S
	SH
	T
	TH
	UH
	UW
	V
	W
	Y
	Z
	ZH
)

// Count is the number of phones, None included.
const Count = int(ZH) + 1

var (
	names = strings.Split(" AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH", " ")
	ipa   = strings.Split(" ɑ æ ʌ ɔ aʊ aɪ b tʃ d ð ɛ ɝ eɪ f ɡ h ɪ i dʒ k l m n ŋ oʊ ɔɪ p ɹ s ʃ t θ ʊ u v w j z ʒ", " ")
)

// Parse returns the phone with an upper-case ARPAbet name that has no stress digit.
func Parse(name string) (Phone, bool) {
	for p := AA; p <= ZH; p++ {
		if names[p] == name {
			return p, true
		}
	}
	return None, false
}

// String returns the ARPAbet name, or "" for None.
func (p Phone) String() string { return names[p] }

// MarshalText returns the ARPAbet name, so that what is stored does not depend on the order of the phones.
func (p Phone) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *Phone) UnmarshalText(name []byte) error {
	parsed, ok := Parse(string(name))
	if !ok && len(name) > 0 {
		return fmt.Errorf("%q is not a phone", name)
	}
	*p = parsed
	return nil
}

// IPA returns the phone's usual symbol.
func (p Phone) IPA() string { return ipa[p] }

// IsVowel reports whether the phone is the nucleus of a syllable.
func (p Phone) IsVowel() bool {
	return p != None && strings.ContainsRune("AEIOU", rune(names[p][0]))
}

// Stress is a vowel's lexical stress, numbered as ARPAbet's digits are. Consonants are Unstressed.
type Stress uint8

// The degrees of stress.
const (
	Unstressed Stress = iota
	Primary
	Secondary
)

// Sound is a phone in its place in a word.
type Sound struct {
	Phone  Phone
	Stress Stress
	// IPA is the symbol shown and spoken. It may be finer than Phone: ə or ʌ, ɒ or ɑ.
	IPA string
	// WordStart marks the first sound of each spoken word; "$260" has several.
	WordStart bool
}
