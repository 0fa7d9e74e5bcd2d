package homograph

import (
	"slices"
	"strings"
	"sync"

	"clearsay/engine/lexicon"
)

// The words that stand in a sentence for a person's name, and for a word that is not known.
const (
	Name    = "NAME"
	Unknown = "_"
)

// classWords are the closed classes and the commonest members of the open ones.
var classWords = map[string]string{
	"det":    "a an the my your our their its every another each no his whose",
	"quant":  "some any many much more most few several such other both enough one two three four five six ten these those all",
	"this":   "this that her",
	"subj":   "i we they",
	"you":    "you",
	"he":     "he she who nobody everyone everybody someone somebody",
	"it":     "it",
	"obj":    "me him us them myself yourself himself herself themselves everything something anything nothing",
	"modal":  "will would can could shall should may might must",
	"do":     "do does did",
	"dont":   "won't wouldn't can't cannot couldn't shouldn't mustn't don't doesn't didn't please let's",
	"be":     "am is are was were be been being isn't aren't wasn't weren't i'm you're we're they're it's that's he's she's there's",
	"have":   "have has had haven't hasn't hadn't having",
	"to":     "to",
	"prep":   "of in on at by for from with without about into through over under after before during near against between across",
	"part":   "up down out off away back here there alone together abroad now today again",
	"and":    "and or but",
	"sub":    "if because while although until unless since as than",
	"wh":     "what which where when why how",
	"adv":    "not never always often usually sometimes also just still really ever already seldom then only even soon",
	"degree": "very too so quite pretty fairly",
	"adj": "new old good bad big small little great long short nice lovely beautiful important special strong cold warm fresh first " +
		"second last next whole same main large huge high low young best favourite favorite own real poor rough deep daily early heavy",
	"let": "let lets help helps helped",
	"verb": "make makes take takes get gets keep keeps see sees buy buys give gives like likes love loves need needs want wants enjoy " +
		"enjoys watch watches play plays sell sells stay stays look looks seem seems feel feels go goes come comes know knows think " +
		"thinks say says find finds bring brings show shows prefer prefers sit sits stand stands blows",
	"past": "made took got kept saw bought gave sold went came knew thought said found brought felt sat stood wrote ate drank told " +
		"left lost won broke heard met ran fell blew began became sent spoke slept woke paid held built understood forgot",
}

var classes = sync.OnceValue(func() map[string]string {
	all := map[string]string{"": "edge", ",": "comma", "?": "edge", Name: "name", Unknown: "unknown"}
	for class, words := range classWords {
		for word := range strings.FieldsSeq(words) {
			all[word] = class
		}
	}
	return all
})

// endings give the class of a word that is in no list. The first that fits counts.
var endings = [][2]string{
	{"'ll", "dont"}, {"'ve", "have"}, {"'d", "'d"}, {"'s", "det"}, {"ss", "noun"}, {"ous", "adj"}, {"s", "plural"}, {"eed", "noun"},
	{"ed", "past"}, {"ing", "ing"}, {"mily", "noun"}, {"ly", "adv"}, {"ful", "adj"}, {"ive", "adj"}, {"able", "adj"}, {"ic", "adj"},
}

// class returns a word's rough part of speech, from the word alone.
func class(lex *lexicon.Lexicon, word string) string {
	listed := classes()[word]
	switch {
	case listed != "":
		return listed
	case word[0] >= '0' && word[0] <= '9':
		return "quant"
	case slices.Contains([]string{"people", "children", "men", "women", "police"}, word):
		return "plural"
	case slices.Contains([]string{"music", "news", "christmas", "bus", "gas", "tennis"}, word):
		return "noun"
	}
	for _, ending := range endings {
		if strings.HasSuffix(word, ending[0]) && len(word) > len(ending[0]) {
			return ending[1]
		}
	}
	if len(word) > 3 && lex.Common(word+"ly") {
		return "adj"
	}
	return "noun"
}

func at(sentence []string, i int) string {
	if i < 0 || i >= len(sentence) {
		return ""
	}
	return sentence[i]
}

func isBreak(word string) bool { return word == "" || word == "," || word == "?" }

// tensed reports whether a homograph's two readings are tenses, and not parts of speech.
func tensed(word string) bool { return strings.HasSuffix(word, "read") }

// Features describes the surroundings of sentence[i] to the model.
func Features(lex *lexicon.Lexicon, sentence []string, i int) []string {
	tags := make([]string, len(sentence))
	for k, word := range sentence {
		tags[k] = class(lex, word)
	}
	tag := func(k int) string {
		if k < 0 || k >= len(tags) {
			return "edge"
		}
		return tags[k]
	}
	// An adverb says little, so the words before it count as the neighbours.
	left := i - 1
	for tag(left) == "adv" {
		left--
	}
	word, before, next := sentence[i], at(sentence, left), at(sentence, i+1)
	l1, l2, r1, r2 := tag(left), tag(left-1), tag(i+1), tag(i+2)
	question := map[bool]string{true: "?", false: "."}[sentence[len(sentence)-1] == "?"]
	features := []string{
		"l " + l1, "ll " + l2 + " " + l1, "r " + r1, "lr " + l1 + " " + r1, "before " + before,
		"before2 " + at(sentence, left-1) + " " + l1, "asks " + question + " " + l2 + " " + l1,
	}
	if tensed(word) {
		return prefixed("tense ", append(features, tenseFeatures(sentence, tags, i, l1)...))
	}
	number := map[bool]string{true: "s", false: "base"}[strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")]
	verbBefore, verbAfter := hasVerb(tags, i, -1), hasVerb(tags, i, 1)
	return append(features,
		"word "+word, "word-l "+word+" "+l1, "word-r "+word+" "+r1, "word-next "+word+" "+next, "next "+next,
		"rr "+r1+" "+r2, "number "+number+" "+l1, "number2 "+number+" "+l2+" "+l1, "adverb "+tag(i-1),
		"verb-before "+verbBefore+" "+l1, "verb-after "+verbAfter+" "+l1, "verbs "+verbBefore+" "+verbAfter,
		"phrase "+number+" "+phraseOpener(sentence, tags, i)+" "+l1)
}

func prefixed(prefix string, features []string) []string {
	for i := range features {
		features[i] = prefix + features[i]
	}
	return features
}

// phraseOpener returns what stands before the nouns and adjectives that lead up to sentence[i]. After "a", they and a
// word with no ending can only be one noun phrase.
func phraseOpener(sentence, tags []string, i int) string {
	k := i - 1
	for k >= 0 && slices.Contains([]string{"noun", "adj", "plural", "ing"}, tags[k]) {
		k--
	}
	switch {
	case k < 0:
		return "edge"
	case slices.Contains([]string{"a", "an", "another", "every", "each"}, sentence[k]):
		return "a"
	}
	return tags[k]
}

// hasVerb says whether the clause has a verb in one direction from tags[i]. A clause with none needs this word to be it.
func hasVerb(tags []string, i, step int) string {
	for k := i + step; k >= 0 && k < len(tags); k += step {
		switch tags[k] {
		case "comma", "and", "sub", "wh", "to":
			return "no"
		case "subj", "he":
			if step > 0 {
				return "no"
			}
		case "be", "have", "verb", "past":
			return "yes"
		case "modal", "do", "dont":
			return map[bool]string{true: "yes", false: "auxiliary"}[step > 0]
		}
	}
	return "no"
}

// tenseFeatures are the signs of time in the sentence, and the auxiliary that a question puts before its subject.
func tenseFeatures(sentence, tags []string, i int, left string) []string {
	var signs []string
	for k, word := range sentence {
		switch {
		case k == i:
		case word == "yesterday" || word == "ago" || word == "earlier" || len(word) == 4 && (word[:2] == "19" || word[:2] == "20"),
			word == "last" && at(sentence, k-1) != "the" && !isBreak(at(sentence, k+1)):
			signs = append(signs, "dated")
		case tags[k] == "past" || word == "was" || word == "were" || word == "had" || word == "didn't" || word == "couldn't":
			signs = append(signs, "past-verb")
		case slices.Contains([]string{"every", "usually", "always", "often", "sometimes", "nowadays", "tomorrow"}, word):
			signs = append(signs, "habit")
		case tags[k] == "verb" || word == "is" || word == "am" || word == "are":
			signs = append(signs, "present-verb")
		}
	}
	slices.Sort(signs)
	signs = slices.Compact(signs)
	auxiliary := "none"
	for k := i - 1; k >= max(i-5, 0) && auxiliary == "none" && !slices.Contains([]string{"comma", "sub", "wh"}, tags[k]); k-- {
		if slices.Contains([]string{"modal", "do", "dont", "have", "be", "to", "let"}, tags[k]) {
			auxiliary = tags[k]
		}
		if tags[k] == "subj" && k > 1 && tags[k-2] != "wh" && tags[k-2] != "comma" {
			break
		}
	}
	features := []string{"auxiliary " + auxiliary, "auxiliary " + auxiliary + " " + left}
	// Only a verb with no auxiliary takes its tense from the time.
	if auxiliary == "none" {
		features = append(features, "signs "+strings.Join(signs, "+"))
		features = append(features, signs...)
	}
	return features
}
