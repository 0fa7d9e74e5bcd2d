//go:build corpus

package engine_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/result"
)

func inCorpora(t *testing.T, path string) audio.Samples {
	t.Helper()
	return must[audio.Samples](t)(file.Read(filepath.Join(os.Getenv("CLEARSAY_CORPORA"), path)))
}

func TestAChildCountingIsScoredAsEnglish(t *testing.T) {
	r := scored(t, inCorpora(t, "speechocean762/WAVE/SPEAKER1439/014390045.WAV"), "")
	if len(r.Stretches) > 0 || !strings.HasPrefix(plain(r.Text), "five") {
		t.Errorf("got %q with %v left out, want counting from five, with nothing left out", r.Text, r.Stretches)
	}
}

func TestRealSpeechReversedIsNotUnderstood(t *testing.T) {
	for _, path := range []string{"fluent-sentences/audio/bdl_arctic_a0001.wav", "l2-arctic/audio/ASI_12.wav"} {
		samples := inCorpora(t, path)
		slices.Reverse(samples)
		if r := assess(t, samples, ""); r.Band != 0 || r.Reason != result.NotUnderstood {
			t.Errorf("%s: got %q at %q for the reason %q, want no band, as not understood", path, r.Text, r.Band, r.Reason)
		}
	}
}
