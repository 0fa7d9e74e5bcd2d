//go:build corpus

package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/edits"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

// checkTranscripts transcribes an even sample of some clips. A refused one has lost all its words.
func checkTranscripts(t *testing.T, clips []corpus.Clip, n int, mostErrors, mostRefused float64) {
	t.Helper()
	words := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
	}
	var expected, wrong, refused float64
	for i := range n {
		clip := clips[i*len(clips)/n]
		r := assess(t, must[audio.Samples](t)(file.Read(clip.Path)), "")
		want, got := words(clip.Text), words(r.Text)
		if r.Status != result.Scored {
			got, refused = nil, refused+1
		}
		expected += float64(len(want))
		for _, step := range edits.Words(want, got) {
			if step.A == edits.Gap || step.B == edits.Gap || want[step.A] != got[step.B] {
				wrong++
			}
		}
	}
	t.Logf("word error rate %.3f, %v of %d refused", wrong/expected, refused, n)
	if wrong/expected > mostErrors || refused/float64(n) > mostRefused {
		t.Errorf("want a word error rate of at most %v, and at most %v refused", mostErrors, mostRefused)
	}
}

func TestL2ArcticIsTranscribedAsEnglish(t *testing.T) {
	manifest := filepath.Join(os.Getenv("CLEARSAY_CORPORA"), "l2-arctic", "manifest.csv")
	checkTranscripts(t, must[[]corpus.Clip](t)(corpus.Manifest(manifest, corpus.Learner)), 60, 0.15, 0.02)
}

func TestChildrenAndBeginnersAreTranscribedAsEnglish(t *testing.T) {
	var learners []corpus.Clip
	for _, clip := range must[[]corpus.Clip](t)(corpus.Load(os.Getenv("CLEARSAY_CORPORA"))) {
		if clip.Set == corpus.Learner {
			learners = append(learners, clip)
		}
	}
	checkTranscripts(t, learners, 100, 0.35, 0.01)
}
