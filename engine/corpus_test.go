//go:build corpus

package engine_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/validity/speechocean"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

func TestSixYearOldsAreScoredLikeAnyoneElse(t *testing.T) {
	all := must[[]speechocean.Utterance](t)(speechocean.Read(filepath.Join(os.Getenv("CLEARSAY_CORPORA"), "speechocean762"), "train"))
	young := slices.DeleteFunc(all, func(u speechocean.Utterance) bool { return u.Age > 6 })
	var got, want []float64
	for i := 0; i < len(young); i += len(young) / 40 {
		r := scored(t, must[audio.Samples](t)(file.Read(young[i].Audio)), young[i].Text)
		got, want = append(got, r.Score), append(want, 10*young[i].Total)
	}
	if shift := stat.Mean(got, nil) - stat.Mean(want, nil); shift < -3 || shift > 3 {
		t.Errorf("got a mean %.1f points from the experts', want within 3", shift)
	}
}

// The shipped model never heard these speakers.
func TestStrongAccentsAreScoredOnTheirOwnTextAndOnNoOther(t *testing.T) {
	clips := must[[]corpus.Clip](t)(corpus.Manifest(filepath.Join(os.Getenv("CLEARSAY_CORPORA"), "l2-arctic", "manifest.csv"), corpus.Learner))
	for i := 0; i+1 < len(clips); i += 16 {
		samples := must[audio.Samples](t)(file.Read(clips[i].Path))
		if r := scored(t, samples, clips[i].Text); r.Completeness < 80 {
			t.Errorf("%s: got completeness %.0f, want at least 80", clips[i].Path, r.Completeness)
		}
		if r := assess(t, samples, clips[i+1].Text); r.Status != result.WrongText {
			t.Errorf("%s with another text: got %s, want %s", clips[i].Path, r.Status, result.WrongText)
		}
	}
}
