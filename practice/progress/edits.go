package progress

import (
	"slices"
	"strings"
	"unicode"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// Edit is a dismissed mark in the form that is stored. It names its place by the text and not by a result, so it holds
// when the take is scored again, even by a model that finds other sounds or words around it.
type Edit struct {
	// Token is the word's index among the text's tokens. For an added word it is that of the word before, or -1.
	Token     int    `json:"token"`
	Word      string `json:"word"`
	AddedWord bool   `json:"added_word,omitempty"`
	// Phone is phone.None for the whole word. Before counts the word's earlier phones of the same kind.
	Phone      phone.Phone `json:"phone,omitempty"`
	Before     int         `json:"before,omitempty"`
	AddedPhone bool        `json:"added_phone,omitempty"`
}

// Edits are the edits of one take.
type Edits []Edit

// bare returns a word in lower case, with no punctuation around it.
func bare(word string) string { return strings.ToLower(strings.TrimFunc(word, unicode.IsPunct)) }

// EditAt returns the edit that dismisses a mark of a result. For a mark outside the result it is the zero Edit, which
// matches nothing.
func EditAt(r result.Result, m Mark) Edit {
	if m.Word < 0 || m.Word >= len(r.Words) || m.Phone < WholeWord || m.Phone >= len(r.Words[m.Word].Phones) {
		return Edit{}
	}
	w := r.Words[m.Word]
	e := Edit{Token: -1, Word: bare(w.Text), AddedWord: w.Verdict == result.Added}
	for _, earlier := range slices.Backward(r.Words[:m.Word+1]) {
		if earlier.Verdict != result.Added {
			e.Token = earlier.Token
			break
		}
	}
	if m.Phone == WholeWord {
		return e
	}
	e.Phone, e.AddedPhone = w.Phones[m.Phone].Phone, w.Phones[m.Phone].Verdict == result.Added
	for _, p := range w.Phones[:m.Phone] {
		if p.Phone == e.Phone && (p.Verdict == result.Added) == e.AddedPhone {
			e.Before++
		}
	}
	return e
}

// EditsAt returns the edits that dismiss some marks of a result.
func EditsAt(r result.Result, marks Marks) Edits {
	var edits Edits
	for _, m := range marks {
		edits = edits.With(EditAt(r, m), true)
	}
	return edits
}

// With returns the edits with one added or, with dismissed false, taken out.
func (edits Edits) With(e Edit, dismissed bool) Edits {
	edits = slices.DeleteFunc(slices.Clone(edits), func(other Edit) bool { return other == e })
	if dismissed && e != (Edit{}) {
		edits = append(edits, e)
	}
	return edits
}

// In returns the marks of a result that the edits dismiss.
func (edits Edits) In(r result.Result) Marks {
	if len(edits) == 0 {
		return nil
	}
	wanted := map[Edit]bool{}
	for _, e := range edits {
		wanted[e] = true
	}
	var marks Marks
	for i, w := range r.Words {
		for j := WholeWord; j < len(w.Phones); j++ {
			if wanted[EditAt(r, Mark{i, j})] {
				marks = append(marks, Mark{i, j})
			}
		}
	}
	return marks
}

// Follow returns the edits of one result for another of the same take, whose tokens may have shifted, as they do when a
// word is put into a transcript. An edit moves with its word if the word comes as often as before.
func (edits Edits) Follow(from, to result.Result) Edits {
	before, after := tokensByWord(from), tokensByWord(to)
	edits = slices.Clone(edits)
	for i, e := range edits {
		place := slices.Index(before[e.Word], e.Token)
		if !e.AddedWord && place >= 0 && len(before[e.Word]) == len(after[e.Word]) {
			edits[i].Token = after[e.Word][place]
		}
	}
	return edits
}

func tokensByWord(r result.Result) map[string][]int {
	tokens := map[string][]int{}
	for _, w := range r.Words {
		if w.Verdict != result.Added {
			word := bare(w.Text)
			tokens[word] = append(tokens[word], w.Token)
		}
	}
	return tokens
}
