package spoken

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed people.txt
	peopleList string
	//go:embed places.txt
	placesList string

	people = wordSet(&peopleList)
	places = wordSet(&placesList)
)

func wordSet(list *string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for line := range strings.Lines(*list) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			for word := range strings.FieldsSeq(line) {
				set[word] = true
			}
		}
		return set
	})
}

// GivenName reports whether a lower-case word is a well-known name for a person.
func GivenName(word string) bool { return people()[word] }

// PersonsName reports whether tokens[i] names a person. A title or an introduction shows it, and so does a capital
// on a word that is no place, people or date. At a sentence's start, where every word has a capital, the word must be
// a known name, be unknown altogether, or be a rare word that acts as a subject.
func PersonsName(d Dictionary, tokens []Token, i int) bool {
	r := &reader{Dictionary: d, tokens: tokens, i: i}
	t := r.at(0)
	word, _, _ := strings.Cut(strings.TrimSuffix(t.Word(), "'s"), "-")
	switch {
	case len(word) < 2 || strings.ContainsAny(word, "0123456789./@") || inFull(word) != nil || among(word, "im mr mrs ms miss dr"):
		return false
	case r.introduced():
		proper := t.Capitalised() && !capitals(t.Core) && !among(word, Openers)
		return proper || GivenName(word) || !d.Common(word)
	case !t.Capitalised() || capitals(t.Core) || r.title(0) || abbreviations[word] != nil && !GivenName(word):
		return false
	case r.opensSentence() && d.Common(word):
		surnamed := r.after().Capitalised() && !d.Common(r.after().Word())
		return GivenName(word) && (!among(word, wordNames) || r.actsAsSubject() || surnamed)
	case GivenName(word):
		return r.calendarName(0) == "" || !r.dated(0)
	case r.before().Capitalised() && GivenName(r.before().Word()) && !among(r.before().Word(), wordNames):
		return !among(word, "street road avenue park square station school college university hospital airport")
	case d.Common(word) || places()[word] || places()[strings.TrimSuffix(word, "s")] || r.calendarName(0) != "" ||
		slices.Contains(weekdays, strings.TrimSuffix(word, "s")):
		return false
	case r.opensSentence():
		return !d.Listed(word) || r.actsAsSubject() && !inflected(word)
	}
	return !among(r.before().Word(), "the a an in") && (!inflected(word) || !r.inTitle())
}

// wordNames are names that open sentences as ordinary words too.
const wordNames = "will may mark bill rose grace hope joy pat sue rob jack frank ray dawn summer april june august art guy " +
	"max chase drew grant lily holly ivy ruby amber faith penny carol martin robin victor nick bob don sandy sunny"

// introduced reports whether the words before this one announce a name.
func (r *reader) introduced() bool {
	before, earlier := r.before().Word(), r.at(-2).Word()
	title := r.before().Capitalised() && !capitals(r.before().Core) && r.at(0).Capitalised()
	return among(before, "mr mrs ms dr prof name's") || title && among(before, "miss sir aunt uncle professor doctor") ||
		among(before, "is was") && among(earlier, "name surname") && (r.at(0).Capitalised() || GivenName(r.at(0).Word()))
}

func (r *reader) opensSentence() bool {
	before := r.at(-1)
	return before.Core == "" || strings.ContainsAny(r.at(0).Lead, `"'`) ||
		strings.ContainsAny(before.Trail, ".!?:\n") && !PointOfAbbreviation(r.tokens, r.i-1)
}

// actsAsSubject reports whether a verb or a partner follows, as one does a name: "Kofi lives", "Kofi and I".
func (r *reader) actsAsSubject() bool {
	next := r.after().Word()
	return strings.HasSuffix(r.at(0).Word(), "'s") || r.at(0).Trail == "," && GivenName(r.at(0).Word()) ||
		next == "and" && r.at(2).Capitalised() || strings.HasSuffix(next, "ed") ||
		among(next, "is was has had will can does did said says went came got took gave made saw met "+
			"likes loves lives works wants goes plays")
}

// inTitle reports whether a neighbour is an ordinary word with a capital, as in a heading.
func (r *reader) inTitle() bool {
	titled := func(t Token) bool { return t.Capitalised() && t.Core != "I" && r.Common(t.Word()) }
	return titled(r.before()) || titled(r.after())
}

func inflected(word string) bool {
	for _, ending := range strings.Fields("s ing ed ly tion ment ness ity") {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}
