package refusal

import (
	"testing"

	"clearsay/models/bundle"
)

func TestARecordingIsJudgedByTheChunksThatHoldItsSpeech(t *testing.T) {
	var limits Thresholds
	b, err := bundle.Shipped()
	if err == nil {
		err = b.Decode(bundle.Refusal, &limits)
	}
	if err != nil {
		t.Fatal(err)
	}
	type chunk struct {
		phones            int
		contrast, clipped float64
	}
	for name, c := range map[string]struct {
		chunks []chunk
		want   Refusal
	}{
		"nothing":                    {nil, Silence},
		"clean speech":               {[]chunk{{40, 35, 0}}, Refusal{}},
		"speech, and then a fan":     {[]chunk{{40, 35, 0}, {0, 5, 0}}, Refusal{}},
		"speech, and then a bang":    {[]chunk{{40, 35, 0}, {0, 60, 0.9}}, Refusal{}},
		"speech lost in noise":       {[]chunk{{0, 5, 0}}, Noisy},
		"noisy speech, and one word": {[]chunk{{60, 6, 0}, {3, 90, 0}}, Noisy},
		"clipped speech":             {[]chunk{{40, 35, 0.4}}, Distorted},
		"a tune":                     {[]chunk{{0, 35, 0}}, OtherSound},
	} {
		var sound Sound
		for _, k := range c.chunks {
			sound.Add(200, k.phones, k.contrast, k.clipped)
		}
		if got := limits.OfSound(sound); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
