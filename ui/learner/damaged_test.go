package learner_test

import (
	"os"
	"slices"
	"testing"

	"clearsay/app/apptest"
	"clearsay/engine/result"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/view"
)

func TestACutOffRecordingSaysSoAndBlamesNobody(t *testing.T) {
	a := start(t)
	typePrompt(a, prompt)
	path := recording(t, apptest.Speech(t, prompt))
	pt.Check(os.Truncate(path, pt.Must(os.Stat(path)).Size()*3/4))
	a.Drop(path)
	_, words := a.Words()
	a.See("The file is cut off at")
	if slices.ContainsFunc(words, func(w view.Word) bool { return w.Verdict == result.Skipped }) {
		t.Errorf("got %+v, want no word left out", words)
	}
}
