package lexicon

import (
	"slices"
	"strings"

	"clearsay/engine/phone"
)

// prefixes leave the sounds and the main stress of the word after them alone.
var prefixes = [][2]string{
	{"un", "AH0 N"}, {"re", "R IY2"}, {"dis", "D IH0 S"}, {"mis", "M IH2 S"}, {"non", "N AA2 N"}, {"pre", "P R IY2"},
	{"over", "OW2 V ER0"}, {"under", "AH2 N D ER0"}, {"out", "AW2 T"}, {"anti", "AE2 N T IY0"}, {"semi", "S EH2 M IY0"},
	{"multi", "M AH2 L T IY0"}, {"inter", "IH2 N T ER0"}, {"super", "S UW2 P ER0"}, {"sub", "S AH2 B"}, {"micro", "M AY2 K R OW0"},
	{"eco", "IY2 K OW0"}, {"bio", "B AY2 OW0"}, {"cyber", "S AY2 B ER0"}, {"hyper", "HH AY2 P ER0"},
}

// shortParts are the words of three letters that compounds are made of. Most others are parts of words by chance.
const shortParts = " air bag bar bed box boy bus car cup day dog egg eye fly gun hat ice ink key law leg man map men net oil " +
	"pan pot sea sky sun tea top toy war way web "

// Compose returns the pronunciations of a word that Find lacks but that is made of words it knows: by a prefix, as a
// compound, or by an ending on either. It returns nothing for what may be a common word mistyped.
func (l *Lexicon) Compose(word string) []Pronunciation {
	found := l.joined(word)
	if found == nil {
		found = Inflect(word, l.joined)
	}
	if found == nil || l.mistyped(word) != nil {
		return nil
	}
	return found
}

func (l *Lexicon) joined(word string) []Pronunciation {
	const shortest = 4
	for _, prefix := range prefixes {
		stem, found := strings.CutPrefix(word, prefix[0])
		if found && len(stem) >= shortest && (l.Common(stem) || len(stem) > shortest+1) && l.Listed(stem) {
			return concat(MustParse(prefix[1])[0], l.Find(stem))
		}
	}
	part := func(text string) bool {
		return len(text) >= shortest && l.Common(text) || len(text) == 3 && strings.Contains(shortParts, " "+text+" ")
	}
	for cut := len(word) - 3; cut >= 3; cut-- {
		if !part(word[:cut]) || !part(word[cut:]) {
			continue
		}
		// A compound has its main stress on its first word.
		tails := l.Lookup(word[cut:])
		for _, tail := range tails {
			for i := range tail {
				if tail[i].Stress == phone.Primary {
					tail[i].Stress = phone.Secondary
				}
			}
		}
		return concat(l.Lookup(word[:cut])[0], tails)
	}
	return nil
}

func concat(head Pronunciation, tails []Pronunciation) []Pronunciation {
	for i, tail := range tails {
		tails[i] = slices.Concat(head, tail)
	}
	return tails
}
