//go:build corpus

package whisper

import (
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/validity/speechocean"
)

var update = flag.Bool("update", false, "rewrite silence.bin")

func corpus(name string) string { return filepath.Join(os.Getenv("CLEARSAY_CORPORA"), name) }

func read(t *testing.T, path string) audio.Samples {
	t.Helper()
	samples, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// learners returns n of speechocean762's sentences, spread evenly over its speakers.
func learners(t *testing.T, n int) []speechocean.Utterance {
	t.Helper()
	all, err := speechocean.Read(corpus("speechocean762"), "train")
	if err != nil {
		t.Fatal(err)
	}
	some := make([]speechocean.Utterance, n)
	for i := range some {
		some[i] = all[i*len(all)/n]
	}
	return some
}

// TestStoredSilence checks silence.bin against the mean encoding of the padding after real sentences. With -update
// it writes that mean, from more of them. The encoding of a window with no speech at all is too unlike it to serve.
func TestStoredSilence(t *testing.T) {
	n := 4
	if *update {
		n = 64
	}
	want := make([]float32, (MaxFrames-leastFrames)/pooled*Width)
	for _, u := range learners(t, n) {
		samples := chunks(read(t, u.Audio))[0].Samples
		layers, err := transcriber(t).encoder.encode(t.Context(), samples[:min(len(samples), leastFrames*FrameSamples)], MaxFrames)
		if err != nil {
			t.Fatal(err)
		}
		for frame := leastFrames; frame < MaxFrames; frame++ {
			for i, v := range lastLayer(layers, frame) {
				want[(frame-leastFrames)/pooled*Width+i] += v / float32(n*pooled)
			}
		}
	}
	if *update {
		if _, err := binary.Encode(silence, binary.LittleEndian, want); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile("silence.bin", silence, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := make([]float32, len(want))
	if _, err := binary.Decode(silence, binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}
	if c := cosine(got, want); c < 0.95 {
		t.Errorf("got a cosine of %.3f to the padding of real sentences, want at least 0.95", c)
	}
}
