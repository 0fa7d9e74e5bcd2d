package mel

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clearsay/audio"
	"clearsay/audio/file"
)

// tools/training/reference_whisper.py writes the reference.
func TestMatchesTheReferenceImplementation(t *testing.T) {
	samples, err := file.Read("../whisper/testdata/coat.wav")
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile("testdata/coat.f32")
	if err != nil {
		t.Fatal(err)
	}
	want := make([]float32, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, want); err != nil {
		t.Fatal(err)
	}
	steps := len(want) / Bands
	for i, got := range Spectrogram(samples, steps) {
		if math.Abs(float64(got-want[i])) > 1e-3 {
			t.Fatalf("band %d, step %d: got %v, want %v", i/steps, i%steps, got, want[i])
		}
	}
}

func TestStepsPastTheEndHearSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		samples := rapid.SliceOfN(rapid.Float32Range(-1, 1), 0, 600).Draw(t, "samples")
		steps := rapid.IntRange(0, 8).Draw(t, "steps")
		got, want := Spectrogram(samples, steps), Spectrogram(append(slices.Clone(samples), make([]float32, 2000)...), steps)
		if len(got) != Bands*steps || !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func BenchmarkFourSeconds(b *testing.B) {
	samples := make(audio.Samples, 4*audio.Rate)
	for i := range samples {
		samples[i] = float32(math.Sin(float64(i)))
	}
	for b.Loop() {
		Spectrogram(samples, len(samples)/Hop)
	}
}
