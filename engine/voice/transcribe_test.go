package voice

import (
	"testing"

	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/prompt"
)

func TestTheVoiceReadsPastedTextAsItsPlainWords(t *testing.T) {
	lex := lexicontest.Open(t)
	symbols := func(text string, british bool) (all string) {
		tokens, err := prompt.Parse(lex, text)
		if err != nil {
			t.Fatal(err)
		}
		for _, sentence := range sentences(tokens) {
			all += transcribe(sentence, british)
		}
		return all
	}
	for typed, plain := range map[string]string{
		"1. Tom: It is <b>late</b>.[2] (sighs)": "It is late.",
		"It was after-\nnoon in the gar-\nden.": "It was afternoon in the garden.",
		"Boats come home\nGulls fly low":        "Boats come home, gulls fly low.",
		"We go by ____. It is late.":            "We go by. It is late.",
	} {
		for _, british := range []bool{false, true} {
			got, want := symbols(typed, british), symbols(plain, british)
			if got != want {
				t.Errorf("%q: got %s, want %s", typed, got, want)
			}
		}
	}
}
