package spoken

import "strings"

var grammarNames = map[string]string{
	"n": "noun", "v": "verb", "vb": "verb", "vt": "transitive verb", "vi": "intransitive verb", "adj": "adjective", "adv": "adverb",
	"prep": "preposition", "pron": "pronoun", "conj": "conjunction", "det": "determiner", "interj": "interjection", "phr": "phrase",
	"pl": "plural", "sing": "singular", "aux": "auxiliary", "abbr": "abbreviation", "inf": "informal", "infml": "informal",
	"fml": "formal", "bre": "british english", "ame": "american english", "irreg": "irregular", "opp": "opposite", "syn": "synonym",
}

// Grammar returns the ways to say a dictionary's abbreviation, such as "adj.", or nil for any other token.
func Grammar(t Token) Wordings {
	name := grammarNames[t.Word()]
	if name == "" {
		return nil
	}
	return Wordings{name, spell(t.Core)}
}

// ListMarker returns the ways to say a list's number or letter, or nil if it is said like any other token.
func ListMarker(t Token) Wordings {
	var ways Wordings
	n := max(value(t.Core), numeral(strings.ToUpper(t.Core)))
	if n > 0 {
		ways = Wordings{count(n, false), "number " + count(n, false), nth(n)[0]}
	}
	if len(t.Core) == 1 && !t.startsWithDigit() {
		ways = ways.or(spell(t.Core))
	}
	return ways
}
