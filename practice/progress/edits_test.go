package progress_test

import (
	"fmt"
	"slices"
	"testing"

	"clearsay/engine/result"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

func TestAnEditStaysWithItsSoundWhenATakeIsScoredAgain(t *testing.T) {
	before := pt.Result("B1", 70, "The=DH,AH sisters=S,IH,S>SH,T,ER,Z the=DH>D,AH end=EH,N,D")
	edits := progress.EditsAt(before, progress.Marks{{Word: 1, Phone: 2}, {Word: 2, Phone: progress.WholeWord}})

	extra := pt.Result("B1", 70, "The=DH,AH sisters=S,S,IH,S,T,ER,Z the=DH,AH end=EH,N,D")
	extra.Words[1].Phones[0].Verdict = result.Added
	extra.Words = slices.Insert(extra.Words, 0, result.Word{Text: "the", Token: -1, Verdict: result.Added})
	for name, c := range map[string]struct {
		after result.Result
		want  string
	}{
		"the same":                 {before, "[{1 2} {2 -1}]"},
		"an added word and sound":  {extra, "[{2 3} {3 -1}]"},
		"a word put into the text": {pt.Result("B1", 70, "So=S The=DH sisters,=S,IH,S the=DH end=EH"), "[{2 2} {3 -1}]"},
		"a word taken out":         {pt.Result("B1", 70, "The=DH sisters=S,IH,S end=EH"), "[{1 2}]"},
		"another word":             {pt.Result("B1", 70, "The=DH systems=S,IH,S the=DH end=EH"), "[{2 -1}]"},
	} {
		if got := fmt.Sprint(edits.Follow(before, c.after).In(c.after)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
