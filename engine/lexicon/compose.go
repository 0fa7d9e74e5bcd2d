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

// Compose returns the pronunciations of a word that Find lacks but that is made of words it knows: by a prefix or a
// suffix, or as a compound. It returns nothing for what may be a common word mistyped.
func (l *Lexicon) Compose(word string) []Pronunciation {
	found := l.joined(word)
	if found == nil {
		found = Inflect(word, l.joined)
	}
	if found == nil {
		found = l.derived(word)
	}
	if found == nil || l.mistyped(word) != nil {
		return nil
	}
	return found
}

// suffixes are rarer than the endings of Inflect, and leave a stem's stress alone too. Each replaces an ending of the
// stem's spelling, and as many of its sounds as are to be dropped.
var suffixes = []struct {
	spelling, replaces, sounds string
	dropped                    int
}{
	{"ably", "able", "L IY0", 2}, {"ibly", "ible", "L IY0", 2}, {"ence", "ent", "S", 1}, {"ance", "ant", "S", 1},
	{"ous", "y", "AH0 S", 1}, {"like", "", "L AY2 K", 0}, {"ship", "", "SH IH2 P", 0}, {"hood", "", "HH UH2 D", 0},
	{"ism", "", "IH2 Z AH0 M", 0}, {"ist", "", "IH0 S T", 0}, {"y", "", "IY0", 0},
}

func (l *Lexicon) derived(word string) []Pronunciation {
	const shortest = 5
	for _, suffix := range suffixes {
		base, found := strings.CutSuffix(word, suffix.spelling)
		if !found || len(word) <= shortest {
			continue
		}
		stems := l.Find(base + suffix.replaces)
		for i, stem := range stems {
			stems[i] = slices.Concat(stem[:max(len(stem)-suffix.dropped, 0)], MustParse(suffix.sounds)[0])
		}
		if stems != nil && (suffix.replaces != "" || l.Common(base)) {
			return stems
		}
	}
	return nil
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
