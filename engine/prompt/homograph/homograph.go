// Package homograph picks the readings of words such as "record", "live" and "read" that a sentence allows.
//
// A logistic regression over the words nearby tells a verb from a noun or an adjective, and the present of "read"
// from its past. Where it is not sure, both readings are right. Senses that share a part of speech, such as the two
// nouns "bow", are told apart by the words that go with each.
package homograph

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"clearsay/engine/lexicon"
)

//go:embed senses.txt
var senseList string

// sense is one way to say a spelling, as senses.txt describes.
type sense struct {
	verb, rare bool
	forms      string
	cues       []string
}

var senses = sync.OnceValue(func() map[string][]sense {
	all := map[string][]sense{}
	for line := range strings.Lines(senseList) {
		head, rest, found := strings.Cut(line, ":")
		if !found || line[0] == '#' {
			continue
		}
		forms, cues, _ := strings.Cut(rest, "|")
		tags := strings.Fields(head)
		all[tags[0]] = append(all[tags[0]], sense{tags[1] == "v", len(tags) > 2, forms, strings.Fields(cues)})
	}
	return all
})

// stem returns the listed spelling that a word is, or is the plural or third person of.
func stem(word string) (listed string, plural bool) {
	if senses()[word] != nil {
		return word, false
	}
	listed, plural = strings.CutSuffix(word, "s")
	if !plural || senses()[listed] == nil || tensed(listed) {
		return "", false
	}
	return listed, true
}

// Listed reports whether a lower-case word is a homograph.
func Listed(word string) bool {
	listed, _ := stem(word)
	return listed != ""
}

// VerbForms returns the pronunciations of a listed verb's other forms, such as "exported", or nothing.
func VerbForms(word string) []lexicon.Pronunciation {
	if !strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "er") && !strings.HasSuffix(word, "ers") {
		return nil
	}
	return lexicon.Inflect(word, func(verb string) []lexicon.Pronunciation {
		i := slices.IndexFunc(senses()[verb], func(s sense) bool { return s.verb })
		// Only a verb that is stressed in two ways adds anything to the dictionary.
		if i < 0 || !strings.Contains(senses()[verb][i].forms, "2") || !strings.Contains(senses()[verb][i].forms, ",") {
			return nil
		}
		return lexicon.MustParse(senses()[verb][i].forms)
	})
}

// Choose returns the forms of the homograph sentence[i] that fit, the likeliest first, and those that do not.
// The sentence is lower-case words, Name, Unknown, "," for any break inside it and "?" at the end of a question.
func Choose(lex *lexicon.Lexicon, sentence []string, i int) (fitting, rival []lexicon.Pronunciation) {
	listed, plural := stem(sentence[i])
	all := slices.Clone(senses()[listed])
	// A word on its own, as in a list, has no sentence to settle it.
	alone := isBreak(at(sentence, i-1)) && isBreak(at(sentence, i+1))
	verb := Shipped().Verb(Features(lex, sentence, i))
	if !slices.ContainsFunc(all, func(s sense) bool { return s.verb }) {
		verb = 0
	}
	if alone {
		verb = map[bool]float64{true: 0.6, false: 0.4}[all[0].verb]
	}
	rank := func(s sense) int {
		return 2*count(s.verb == (verb > 0.5)) + count(s.cued(sentence, i)) + 2*count(s.cuedBeside(sentence, i))
	}
	slices.SortStableFunc(all, func(a, b sense) int { return rank(b) - rank(a) })
	for _, s := range all {
		ruledOut := s.verb && verb < 1-Sure || !s.verb && verb > Sure
		outdone := !s.cued(sentence, i) && (s.rare && !alone || slices.ContainsFunc(all, func(other sense) bool {
			return other.verb == s.verb && other.cued(sentence, i) && (!other.rare || other.cuedBeside(sentence, i))
		}))
		forms := lexicon.MustParse(s.forms)
		for k := range forms {
			if plural {
				forms[k] = lexicon.Plural(forms[k])
			}
		}
		if ruledOut && !s.cuedBeside(sentence, i) || outdone {
			rival = append(rival, forms...)
		} else {
			fitting = append(fitting, forms...)
		}
	}
	if fitting == nil {
		return rival, nil
	}
	return fitting, rival
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// cuedBeside reports whether the word straight before or after sentence[i] is one that calls for the sense.
func (s sense) cuedBeside(sentence []string, i int) bool {
	next := at(sentence, i+1)
	return slices.Contains(s.cues, "<"+at(sentence, i-1)) || slices.Contains(s.cues, ">"+next) ||
		slices.Contains(s.cues, ">"+strings.TrimSuffix(next, "s"))
}

// cued reports whether the sentence has a word that goes with the sense.
func (s sense) cued(sentence []string, i int) bool {
	return s.cuedBeside(sentence, i) || slices.ContainsFunc(sentence, func(word string) bool {
		return slices.Contains(s.cues, word) || slices.Contains(s.cues, strings.TrimSuffix(word, "s"))
	})
}
