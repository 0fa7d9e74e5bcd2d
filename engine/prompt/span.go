package prompt

import (
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt/layout"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// A word that spans two tokens is shared out between them, so that each still has its own sounds, times and verdict.

// breakWord divides a token's readings between the two halves of its word, of which the first was typed as head.
func breakWord(whole Token, head, spelling string) (first, second Token) {
	letters := len(spoken.Fold(layout.Mend(head, "")).Core)
	first, second = whole, whole
	first.Readings, first.Rivals, first.Break, first.MayPause, first.Broken = nil, nil, NoBreak, false, true
	second.Readings, second.Rivals = nil, nil
	for _, r := range whole.Readings {
		cut := variant.SoundsOf(spelling, r.Sounds, letters)
		if cut == 0 {
			continue
		}
		for half, part := range map[*Token]Reading{
			&first:  {Sounds: r.Sounds[:cut:cut], British: r.British, Reduced: r.Reduced},
			&second: {Sounds: r.Sounds[cut:], British: r.British, Reduced: r.Reduced},
		} {
			// The usual British reading stays second in both halves, even where it is the American one over again.
			if !half.accepts(part) || len(half.Readings) == 1 && r.British {
				half.Readings = append(half.Readings, part)
			}
		}
	}
	if first.Readings == nil {
		return whole, Token{}
	}
	return first, second
}

const (
	pronouns    = "i you he she we they who"
	auxiliaries = "is are was were has have had does did would could should must might need"
)

// contractions are the pairs of words that may be said as one. Each has the sounds that the first word may then have
// besides its own, and those of the second. A host of "" is any word that the ending can follow.
var contractions = []struct{ hosts, word, first, second string }{
	{auxiliaries, "not", "", "AH0 N T, N T, AH0 N, N"},
	{"must", "not", "M AH1 S", ""},
	{"do", "not", "D OW1", "N T, N"},
	{"will", "not", "W OW1", "N T, N"},
	{"shall", "not", "SH AE1, SH AA1", "N T, N"},
	{"can", "not", "K AA1 N", "T"},
	{"we", "are", "W IH1", "R"},
	{"they", "are", "DH EH1", "R"},
	{"you", "are", "Y UH1, Y AO1, Y", "R, AO1"},
	{pronouns, "have", "", "V"},
	{pronouns + " there", "will shall", "", "L"},
	{pronouns + " there", "would had", "", "D"},
	{"let", "us", "", "S"},
	{"", "is has", "", ""},
}

// addContractions lets "would not" be said as "wouldn't". A verb that ends its phrase is never contracted: "Yes, it is."
func (s *sequence) addContractions() {
	for i := 1; i < len(s.tokens); i++ {
		host, next := s.before(i), s.entries[i].plain.Word()
		if s.previous(i) != i-1 || s.entries[i].wordings == nil || s.entries[i-1].wordings == nil || next != "not" && s.after(i) == "" {
			continue
		}
		for _, c := range contractions {
			switch {
			case !among(next, c.word):
			case c.hosts == "":
				s.tokens[i].accept(contractedIs(s.tokens[i-1].Readings[0]))
			case among(host, c.hosts):
				s.tokens[i-1].accept(reduced(c.first))
				s.tokens[i].accept(reduced(c.second))
			}
		}
	}
}

// contractedIs returns the reading of 's after a word, which is that of its plural's ending.
func contractedIs(host Reading) []Reading {
	return reduced(lexicon.Plural(host.Sounds)[len(host.Sounds):].String())
}

func reduced(list string) []Reading {
	var all []Reading
	for _, sounds := range lexicon.MustParse(strings.TrimSpace(list)) {
		sounds[0].WordStart = true
		all = append(all, Reading{Sounds: slices.Clip(sounds), Reduced: true})
	}
	return all
}
