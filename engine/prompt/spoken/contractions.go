package spoken

import "strings"

var irregularContractions = map[string]Wordings{
	"won't": {"will not"}, "can't": {"cannot", "can not"}, "shan't": {"shall not"}, "let's": {"let us"}, "cannot": {"can't", "can not"},
	"gonna": {"going to"}, "wanna": {"want to"}, "gotta": {"got to"},
}

// endings are the contracted words, each with what it stands for and the words that it is joined to.
var endings = []struct {
	short string
	full  Wordings
	hosts string
}{
	{"n't", Wordings{"not"}, "is are was were has have had do does did would could should must might need"},
	{"'m", Wordings{"am"}, "i"},
	{"'re", Wordings{"are"}, "you we they who what there"},
	{"'ve", Wordings{"have"}, "i you we they who would could should might must"},
	{"'ll", Wordings{"will", "shall"}, "i you he she it we they that there who what"},
	{"'d", Wordings{"would", "had"}, "i you he she it we they that there who"},
	{"'s", Wordings{"is", "has"}, "he she it that there here who what where when how why"},
}

// clitics may follow any word, as in "Tom'll".
var clitics = map[string]Wordings{"ll": {"will"}, "d": {"would", "had"}, "ve": {"have"}, "re": {"are"}}

// inFull returns the words that a contraction stands for, or nil for any other word.
func inFull(word string) Wordings {
	for _, ending := range endings {
		host, found := strings.CutSuffix(word, ending.short)
		if found && among(host, ending.hosts) {
			return Wordings{host}.then(ending.full)
		}
	}
	return irregularContractions[word]
}

// withApostrophe returns the contraction that a word is without its apostrophe, or "".
func withApostrophe(word string) string {
	for cut := len(word) - 1; cut >= max(len(word)-2, 1); cut-- {
		mended := word[:cut] + "'" + word[cut:]
		if inFull(mended) != nil || mended == "ain't" {
			return mended
		}
	}
	return map[string]string{"oclock": "o'clock"}[word]
}

// lookAlikes are ordinary words that are also contractions without their apostrophe.
const lookAlikes = "ill id well hell shell were wed shed its lets whore"

// afterSubject are the words that follow "I'll" and "we're", and seldom "ill" and "were".
const afterSubject = "be go come take get see do have make call meet help give tell try ask wait bring send pay buy need like love " +
	"rather better never not just probably going late ready sorry here"

// contraction reads a contraction, typed with or without its apostrophe, as itself or in full.
func (r *reader) contraction() Wordings {
	t, word := r.at(0), r.at(0).Word()
	host, clitic, _ := strings.Cut(word, "'")
	mended := withApostrophe(word)
	switch {
	case inFull(word) != nil:
		return Wordings{word}.or(inFull(word)...)
	case clitics[clitic] != nil && r.Listed(host):
		return Wordings{word}.or(Wordings{host}.then(clitics[clitic])...)
	case clitic == "s" && r.Listed(host) && !capitals(t.Core[:len(host)]) && r.opensPredicate() &&
		abbreviations[host] == nil && !among(host, "st dr"):
		return Wordings{word, host + " is", host + " has"}
	case mended == "" || capitals(t.Core) && !r.shouted():
		return nil
	case !among(word, lookAlikes):
		return Wordings{mended}.or(inFull(mended)...)
	}
	// Only "I" has a capital in the middle of a sentence, and "its" and "lets" sound the same either way.
	pronoun := t.Core[0] == 'I' && word != "its" && !capitals(t.Core) && r.after().Core != ""
	verbNext := among(r.after().Word(), afterSubject) || word == "were" && strings.HasSuffix(r.after().Word(), "ing")
	opens := r.before().Core == "" || among(r.before().Word(), "and but so then think hope because")
	switch {
	case pronoun && (verbNext || !r.opensSentence() || word == "id"):
		return Wordings{mended}.or(inFull(mended)...)
	case verbNext && opens && (word != "were" || r.opensSentence()):
		return Wordings{mended, word}.or(inFull(mended)...)
	case pronoun || r.after().Core != "" && r.dropsApostrophes():
		return Wordings{word, mended}
	}
	return nil
}

// opensPredicate reports whether the next word shows 's to be "is" or "has", and no possessive.
func (r *reader) opensPredicate() bool {
	next := r.after().Word()
	return strings.HasSuffix(next, "ing") ||
		among(next, "a an the my your his her our their not been got gone in on at from here there very so too "+
			"really always never just already late")
}

// dropsApostrophes reports whether the text nearby has a contraction that surely lost its apostrophe.
func (r *reader) dropsApostrophes() bool {
	const reach = 30
	for offset := -reach; offset <= reach; offset++ {
		word := r.at(offset).Word()
		if withApostrophe(word) != "" && !among(word, lookAlikes) {
			return true
		}
	}
	return false
}
