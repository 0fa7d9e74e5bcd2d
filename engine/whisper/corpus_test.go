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
	"clearsay/batch/sheet"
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

func edits(a, b []string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for _, x := range a {
		diagonal := row[0]
		row[0]++
		for j, y := range b {
			if x != y {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// tally transcribes sentences. A refused one has lost all its words.
type tally struct{ sentences, refused, words, errors, unsure, heard float64 }

func (c *tally) add(t *testing.T, path, text string) {
	t.Helper()
	got, languages := listen(t, read(t, path))
	if len(got.Words) == 0 || NotEnglish(languages) {
		t.Logf("refused %s: %+v %q", filepath.Base(path), languages, got.Text())
		got.Words = nil
		c.refused++
	}
	for _, w := range got.Words {
		if c.heard++; w.Unsure {
			c.unsure++
		}
	}
	c.sentences++
	c.words += float64(len(bare(text)))
	c.errors += float64(edits(bare(text), bare(got.Text())))
}

func (c *tally) check(t *testing.T, mostErrors, mostRefused float64) {
	t.Helper()
	t.Logf("%v sentences: word error rate %.3f, refused %.3f, unsure words %.3f", c.sentences, c.errors/c.words, c.refused/c.sentences, c.unsure/c.heard)
	if c.errors/c.words > mostErrors || c.refused/c.sentences > mostRefused {
		t.Errorf("want a word error rate of at most %v, and at most %v refused", mostErrors, mostRefused)
	}
}

func TestL2ArcticIsTranscribedAsEnglish(t *testing.T) {
	table, err := sheet.Read(corpus("l2-arctic/manifest.csv"), "audio", "text")
	if err != nil {
		t.Fatal(err)
	}
	var c tally
	for _, row := range table.Rows {
		c.add(t, row.Path("audio"), row.Get("text"))
	}
	c.check(t, 0.15, 0.02)
}

func TestChildrenAndBeginnersAreTranscribedAsEnglish(t *testing.T) {
	var c tally
	for _, u := range learners(t, 200) {
		c.add(t, u.Audio, u.Text)
	}
	c.check(t, 0.35, 0.01)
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
