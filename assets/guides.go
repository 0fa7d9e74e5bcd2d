package assets

import (
	"slices"
	"strings"

	"clearsay/engine/phone"
)

// Sound has the English words that show one phone. Package messages says how to make it.
type Sound struct {
	Phone phone.Phone
	// Letters are its best-known spelling, and Keyword a word that spells it so.
	Letters, Keyword string
	// Examples are words that have it in both accents.
	Examples []string
}

var sounds = load("sounds.txt", func(r record) Sound {
	return Sound{named(r.fields[0]), r.fields[1], r.fields[2], strings.Fields(r.fields[3])}
})

// Sounds returns the guides to all 39 phones, vowels first, with like sounds side by side.
func Sounds() []Sound { return sounds() }

// Guide returns the guide to a phone, or the zero Sound for phone.None.
func Guide(p phone.Phone) Sound {
	i := slices.IndexFunc(sounds(), func(s Sound) bool { return s.Phone == p })
	if i < 0 {
		return Sound{}
	}
	return sounds()[i]
}

// GuideAs is Guide for a phone with its finer symbol, so that the weak vowel of "about" is not called "u as in cup".
func GuideAs(p phone.Phone, ipa string) Sound {
	s := Guide(p)
	switch ipa {
	case "ə":
		s.Letters, s.Keyword, s.Examples = "a", "about", []string{"about", "banana", "support", "lemon"}
	case "ɚ":
		s.Letters, s.Keyword, s.Examples = "er", "teacher", []string{"teacher", "doctor", "sugar", "forget"}
	case "ɑː":
		s.Letters, s.Keyword, s.Examples = "a", "father", []string{"father", "car", "start", "calm"}
	}
	return s
}
