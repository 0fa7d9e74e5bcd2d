package homograph_test

import (
	"os"
	"strings"
	"testing"

	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/prompt/homograph"
)

func TestHeldOutSentences(t *testing.T) {
	lex := lexicontest.Open(t)
	text, err := os.ReadFile("testdata/held-out.txt")
	if err != nil {
		t.Fatal(err)
	}
	var single, first, alone, rejected int
	examples := homograph.Examples(string(text))
	for _, e := range examples {
		p := homograph.Shipped().Verb(homograph.Features(lex, e.Sentence, e.At))
		sure, right := max(p, 1-p) > homograph.Sure, e.Verb != 0.5 && (p > 0.5) == (e.Verb == 1)
		if e.Verb != 0.5 {
			single++
		}
		switch {
		case right && sure:
			first, alone = first+1, alone+1
			continue
		case right:
			first++
		case sure:
			rejected++
		}
		t.Logf("%.2f for %v: %s", p, e.Verb, strings.Join(e.Sentence, " "))
	}
	t.Logf("of %d words, %d have one reading: it comes first in %d and alone in %d; a right one is rejected in %d",
		len(examples), single, first, alone, rejected)
	if 100*first < 93*single || 100*alone < 80*single || 100*rejected > 2*len(examples) {
		t.Errorf("got %d first, %d alone and %d rejected of %d, want 93%%, 80%% and at most 2%%", first, alone, rejected, single)
	}
}
