package degrade

import (
	"math"
	"math/rand/v2"
	"testing"

	"clearsay/audio"
	"clearsay/engine/chunk"
)

func tone(hz float64) audio.Samples {
	out := make(audio.Samples, audio.Rate)
	for i := range out {
		out[i] = float32(0.1 * math.Sin(2*math.Pi*hz*float64(i)/audio.Rate))
	}
	return out
}

func TestNoiseIsAddedAtTheLevelAskedFor(t *testing.T) {
	speech := tone(300)
	noise := Noises{}.Add(speech, 15, rand.New(rand.NewPCG(1, 2)))
	for i := range noise {
		noise[i] -= speech[i]
	}
	if got := chunk.Decibels(speech) - chunk.Decibels(noise); math.Abs(got-15) > 0.01 {
		t.Errorf("got %.2f dB, want 15", got)
	}
}

func TestAMicrophoneKeepsOnlyItsBand(t *testing.T) {
	for hz, kept := range map[float64]bool{80: false, 1000: true, 5000: false} {
		loss := chunk.Decibels(tone(hz)) - chunk.Decibels(Microphone(tone(hz), 300, 3400, 0, rand.New(rand.NewPCG(1, 2))))
		if kept && math.Abs(loss) > 0.5 || !kept && loss < 25 {
			t.Errorf("%v Hz: got a loss of %.1f dB, want kept %v", hz, loss, kept)
		}
	}
}

func TestARoomsEchoHasThePowerAskedFor(t *testing.T) {
	click := make(audio.Samples, audio.Rate)
	click[0] = 1
	echo := Room(click, 0.5, 6, rand.New(rand.NewPCG(1, 2)))
	echo[0]--
	if got := chunk.Decibels(click) - chunk.Decibels(echo); math.Abs(got-6) > 0.1 {
		t.Errorf("got an echo %.2f dB under the click, want 6", got)
	}
}
