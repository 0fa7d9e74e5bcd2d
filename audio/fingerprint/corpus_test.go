//go:build corpus

package fingerprint_test

import (
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/audio/fingerprint"
)

// takes lists the recordings of some corpora.
func takes(t *testing.T, corpora ...string) (paths []string) {
	t.Helper()
	for _, name := range corpora {
		root := filepath.Join(os.Getenv("CLEARSAY_CORPORA"), name)
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if strings.EqualFold(filepath.Ext(path), ".wav") {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func read(t *testing.T, path string) audio.Samples {
	t.Helper()
	samples, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// In rhymes and british-words one speaker says the same or nearly the same words hundreds of times.
func TestNoTwoRealTakesAreTheSame(t *testing.T) {
	paths := takes(t, "rhymes", "british-words", "speechocean762", "fluent-sentences", "l2-arctic", "accents", "stories")
	prints := make([]fingerprint.Print, len(paths))
	for i, path := range paths {
		prints[i] = fingerprint.Of(read(t, path))
	}
	for i, original := range fingerprint.Originals(prints) {
		if original != i {
			t.Errorf("got %s as a copy of %s, want different takes", paths[i], paths[original])
		}
	}
	t.Logf("%d takes, %d pairs", len(paths), len(paths)*(len(paths)-1)/2)
}

// trimmed cuts off the ends of a recording that stay 20 dB under its peak, but for a tenth of a second.
func trimmed(samples audio.Samples) audio.Samples {
	loud := func(v float32) bool { return math.Abs(float64(v)) > 0.1 }
	scaled, peak := slices.Clone(samples), max(slices.Max(samples), -slices.Min(samples))
	for i := range scaled {
		scaled[i] /= peak
	}
	start := slices.IndexFunc(scaled, loud)
	slices.Reverse(scaled)
	end := len(scaled) - slices.IndexFunc(scaled, loud)
	return samples[max(start-audio.Rate/10, 0):min(end+audio.Rate/10, len(samples))]
}

func TestCopiesAreRecognised(t *testing.T) {
	_, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Skip("ffmpeg makes the copies")
	}
	// The first input is the take, and the second is the take with its ends trimmed.
	copies := map[string]string{
		"16k.opus":         "-map 0 -c:a libopus -b:a 16k",
		"trimmed-16k.opus": "-map 1 -af volume=0.3 -c:a libopus -b:a 16k -application voip",
		"padded-32k.mp3":   "-map 0 -af adelay=1234,apad=pad_dur=2 -ar 22050 -b:a 32k",
		"trimmed-32k.m4a":  "-map 1 -b:a 32k",
		"faint-8kHz.wav":   "-map 0 -af adelay=4,volume=0.1 -ar 8000",
	}
	for _, set := range []struct {
		corpus string
		every  int
		want   float64
	}{
		{"speechocean762", 41, 0.98}, {"fluent-sentences", 71, 0.98}, {"rhymes", 31, 0.98}, {"stories", 7, 0.98},
		{"british-words", 47, 0.9},
	} {
		found, all := 0, 0
		for batch := range slices.Chunk(takes(t, set.corpus), set.every) {
			folder, samples := t.TempDir(), read(t, batch[0])
			short := filepath.Join(folder, "trimmed.wav")
			err := file.Write(short, trimmed(samples))
			if err != nil {
				t.Fatal(err)
			}
			args := []string{"-v", "error", "-i", batch[0], "-i", short}
			for name, options := range copies {
				args = slices.Concat(args, strings.Fields(options), []string{filepath.Join(folder, name)})
			}
			out, err := exec.CommandContext(t.Context(), "ffmpeg", args...).CombinedOutput()
			if err != nil {
				t.Fatalf("ffmpeg: %v: %s", err, out)
			}
			original := fingerprint.Of(samples)
			for name := range copies {
				all++
				if fingerprint.Same(original, fingerprint.Of(read(t, filepath.Join(folder, name)))) {
					found++
				} else {
					t.Logf("missed %s of %s", name, batch[0])
				}
			}
		}
		t.Logf("%s: %d of %d copies recognised", set.corpus, found, all)
		if float64(found) < set.want*float64(all) {
			t.Errorf("%s: got %d of %d copies recognised, want %.0f%%", set.corpus, found, all, 100*set.want)
		}
	}
}
