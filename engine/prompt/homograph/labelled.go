package homograph

import (
	"strings"

	"clearsay/engine/prompt/spoken"
)

// Example is a labelled word in its sentence.
type Example struct {
	Sentence []string
	At       int
	// Verb is 1 for a verb, 0 for a noun, an adjective or a past "read", and 0.5 where both fit.
	Verb float64
}

// Examples reads labelled sentences, one on a line, in which a word may be followed by /v, /n or, for both, /b.
func Examples(text string) []Example {
	var all []Example
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var sentence []string
		first := len(all)
		for field := range strings.FieldsSeq(line) {
			t := spoken.Fold(field)
			word, label, labelled := strings.Cut(t.Word(), "/")
			if labelled {
				all = append(all, Example{At: len(sentence), Verb: map[string]float64{"v": 1, "b": 0.5}[label]})
			}
			if t.Capitalised() && spoken.GivenName(word) && word != "will" && word != "may" {
				word = Name
			}
			sentence = append(sentence, word)
			if t.Trail == "," || t.Trail == "?" {
				sentence = append(sentence, t.Trail)
			}
		}
		for i := first; i < len(all); i++ {
			all[i].Sentence = sentence
		}
	}
	return all
}
