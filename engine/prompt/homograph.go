package prompt

import (
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt/homograph"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// readHomograph gives tokens[i] the readings that its sentence allows, and reports whether it is a homograph.
func (s *sequence) readHomograph(i int, spelling string, around variant.Context) bool {
	if !homograph.Listed(spelling) {
		return false
	}
	fixed := func(forms []lexicon.Pronunciation) []Reading {
		return s.derive([][]variant.Word{{{Spelling: spelling, Forms: forms, Fixed: true}}}, around)
	}
	sentence, at := s.sentence(i)
	sentence[at] = spelling
	fitting, rival := homograph.Choose(s.lex, sentence, at)
	shown := stressShown(s.entries[i].plain.Core, slices.Concat(fitting, rival))
	if shown != nil {
		fitting, rival = shown, slices.Concat(fitting, rival)
	}
	t := &s.tokens[i]
	t.Readings = fixed(fitting)
	if rival != nil {
		t.Rivals = slices.DeleteFunc(fixed(rival), t.accepts)
	}
	return true
}

// stressShown returns the forms that have the stress which a word's capitals show, as in "REcord" and "re-CORD".
func stressShown(typed string, forms []lexicon.Pronunciation) []lexicon.Pronunciation {
	first := typed[:2] == strings.ToUpper(typed[:2])
	if typed[1:] == strings.ToLower(typed[1:]) || typed == strings.ToUpper(typed) {
		return nil
	}
	var shown []lexicon.Pronunciation
	for _, sounds := range forms {
		if (sounds[slices.IndexFunc(sounds, isVowel)].Stress == phone.Primary) == first {
			shown = append(shown, sounds)
		}
	}
	return shown
}

// sentence returns the words and punctuation around tokens[i] as the tagger takes them, and its place among them.
func (s *sequence) sentence(i int) (words []string, at int) {
	const reach = 20
	for k := max(i-reach, 0); k < min(i+reach, len(s.tokens)); k++ {
		t := s.tokens[k]
		if !s.said(k) && !t.Gap {
			continue
		}
		if k == i {
			at = len(words)
		}
		words = append(words, taggerWord(s.entries[k].plain, t))
		switch {
		case t.Break >= SentenceBreak && k < i:
			words = nil
		case t.Break == QuestionBreak:
			return append(words, "?"), at
		case t.Break == SentenceBreak:
			return words, at
		case s.endsPhrase(k) && k+1 < len(s.tokens):
			words = append(words, ",")
		}
	}
	return words, at
}

func taggerWord(plain spoken.Token, t Token) string {
	switch {
	case t.Gap:
		return homograph.Unknown
	case t.Name && !strings.HasSuffix(plain.Word(), "'s"):
		return homograph.Name
	}
	return plain.Word()
}
