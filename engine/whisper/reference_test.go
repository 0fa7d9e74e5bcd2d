package whisper

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"clearsay/audio"
	"clearsay/audio/file"
)

// reference is what transformers makes of a clip, in float32. tools/training/reference_whisper.py writes it.
type reference struct {
	Stride         int              `json:"stride"`
	Transcript     string           `json:"transcript"`
	LogProbability float64          `json:"log_probability"`
	Tokens         map[string][]int `json:"tokens"`
	WholePieces    string           `json:"whole_pieces_sha256"`

	clip   audio.Samples
	layers []float32
}

func readReference(t *testing.T) (r reference) {
	t.Helper()
	text, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &r); err != nil {
		t.Fatal(err)
	}
	if r.clip, err = file.Read("testdata/coat.wav"); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile("testdata/coat.f32")
	if err != nil {
		t.Fatal(err)
	}
	r.layers = make([]float32, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, r.layers); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEncoderMatchesTheReference(t *testing.T) {
	r := readReference(t)
	got, err := transcriber(t).encoder.Encode(t.Context(), r.clip)
	if want := Frames(len(r.clip)) * FrameSize; err != nil || len(got) != want {
		t.Fatalf("got %d values and error %v, want %d", len(got), err, want)
	}
	frames := len(r.layers) / FrameSize
	for layer := range Layers {
		mean := 0.0
		for i := range frames {
			mean += cosine(got[i*r.Stride*FrameSize+layer*Width:][:Width], r.layers[i*FrameSize+layer*Width:][:Width]) / float64(frames)
		}
		if mean < 0.99 {
			t.Errorf("layer %d: got a cosine of %.4f, want at least 0.99", layer, mean)
		}
	}
}

func TestDecoderMatchesTheReference(t *testing.T) {
	r := readReference(t)
	got, err := transcriber(t).Transcribe(t.Context(), r.clip, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got.Text() != r.Transcript || math.Abs(got.LogProbability-r.LogProbability) > 0.05 {
		t.Errorf("got %q at %.3f, want %q at %.3f", got.Text(), got.LogProbability, r.Transcript, r.LogProbability)
	}
}

func TestVocabularyMatchesTheReference(t *testing.T) {
	r, v := readReference(t), transcriber(t).vocabulary
	for want, ids := range r.Tokens {
		var got strings.Builder
		for _, id := range ids {
			got.WriteString(v[id])
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
	whole := slices.DeleteFunc(slices.Clone(v), func(piece string) bool { return strings.ContainsRune(piece, utf8.RuneError) })
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(whole, "\n")))); got != r.WholePieces {
		t.Errorf("the hash of all pieces: got %s, want %s", got, r.WholePieces)
	}
}
