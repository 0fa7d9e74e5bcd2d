//go:build corpus

package engine_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/validity/speechocean"
	"clearsay/engine/result"
	"clearsay/engine/voice"
)

// learnersTake returns a take of speechocean762's train split, and its text.
func learnersTake(t *testing.T, id string) (audio.Samples, string) {
	t.Helper()
	all := must[[]speechocean.Utterance](t)(speechocean.Read(filepath.Join(os.Getenv("CLEARSAY_CORPORA"), "speechocean762"), "train"))
	u := all[slices.IndexFunc(all, func(u speechocean.Utterance) bool { return u.ID == id })]
	return must[audio.Samples](t)(file.Read(u.Audio)), strings.ToLower(u.Text)
}

func TestLearnersAmidFaintTalkKeepTheirScores(t *testing.T) {
	talk := sayAs(t, voice.British, roomTalk)
	for _, id := range []string{"005600180", "011970092", "030680140"} {
		samples, text := learnersTake(t, id)
		alone, amid := scored(t, samples, text), scored(t, amidTalk(samples, talk), text)
		if math.Abs(amid.Score-alone.Score) > 10 {
			t.Errorf("%s: got %.0f amid talk, want within 10 of %.0f", id, amid.Score, alone.Score)
		}
	}
}

func TestTheModelVoiceDoesNotLiftALearner(t *testing.T) {
	learner, text := learnersTake(t, "096130005")
	model, alone := say(t, text), scored(t, learner, text)
	for _, samples := range []audio.Samples{slices.Concat(model, learner), slices.Concat(learner, model)} {
		r := scored(t, samples, text)
		if math.Abs(r.Score-alone.Score) > 10 || r.OwnVoice != "" {
			t.Errorf("got %.0f and own voice %q, want within 10 of the learner's %.0f", r.Score, r.OwnVoice, alone.Score)
		}
	}
}

func TestFaintTalkDoesNotLiftAFreeAnswer(t *testing.T) {
	learner, _ := learnersTake(t, "096130005")
	alone, amid := assess(t, learner, ""), assess(t, amidTalk(learner, sayAs(t, voice.British, roomTalk)), "")
	if amid.Status == result.Scored && amid.Score > alone.Score+10 || strings.Contains(amid.Text, "bicycle") {
		t.Errorf("got %.0f for %q, want at most 10 over %.0f, and none of the talk", amid.Score, amid.Text, alone.Score)
	}
}
