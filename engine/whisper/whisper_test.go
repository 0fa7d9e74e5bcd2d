package whisper

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"clearsay/audio"
	"clearsay/engine/chunk"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/models/bundle"
	"clearsay/models/modeltest"
)

// shared holds the models, which take too long to load for each test.
var shared struct {
	once        sync.Once
	err         error
	transcriber *Transcriber
	lexicon     *lexicon.Lexicon
	voice       *voice.Voice
}

func transcriber(t testing.TB) *Transcriber {
	t.Helper()
	dir := modeltest.Dir(t)
	shared.once.Do(func() {
		var encoder *Encoder
		if encoder, shared.err = OpenEncoder(dir, 0); shared.err != nil {
			return
		}
		if shared.lexicon, shared.err = lexicon.Open(dir); shared.err != nil {
			return
		}
		if shared.voice, shared.err = voice.Open(dir, voice.American); shared.err != nil {
			return
		}
		shared.transcriber, shared.err = OpenTranscriber(dir, shipped(t), encoder, 0)
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.transcriber
}

func shipped(t testing.TB) *bundle.Bundle {
	t.Helper()
	b, err := bundle.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func say(t testing.TB, text string) audio.Samples {
	t.Helper()
	transcriber(t)
	tokens, err := prompt.Parse(shared.lexicon, text)
	if err != nil {
		t.Fatal(err)
	}
	samples, err := shared.voice.Say(context.Background(), tokens, voice.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

func pause(seconds float64) audio.Samples { return make(audio.Samples, int(seconds*audio.Rate)) }

func chunks(samples audio.Samples) []chunk.Chunk {
	var cutter chunk.Cutter
	return append(cutter.Feed(samples), cutter.Finish()...)
}

// listen transcribes a recording chunk by chunk, as the engine does.
func listen(t testing.TB, samples audio.Samples) (whole Transcript) {
	t.Helper()
	for _, c := range chunks(samples) {
		part, err := transcriber(t).Transcribe(context.Background(), c.Samples, nil)
		if err != nil {
			t.Fatal(err)
		}
		whole.Words = append(whole.Words, part.Words...)
	}
	return whole
}

// bare returns a text's words in lower case, without punctuation.
func bare(text string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "'", "")), func(r rune) bool { return !isWordy(r) })
}

func wantWords(t *testing.T, got Transcript, want string) {
	t.Helper()
	if !slices.Equal(bare(got.Text()), bare(want)) {
		t.Errorf("got %q, want %q", got.Text(), want)
	}
}

func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+float64(a[i]*b[i]), aa+float64(a[i]*a[i]), bb+float64(b[i]*b[i])
	}
	return ab / math.Sqrt(aa*bb)
}
