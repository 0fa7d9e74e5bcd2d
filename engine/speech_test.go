package engine_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/models/modeltest"
)

var shared struct {
	sync.Mutex
	engine *engine.Engine
	voices map[voice.Name]*voice.Voice
}

func must[T any](t testing.TB) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func theEngine(t testing.TB) *engine.Engine {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.engine == nil {
		shared.engine = must[*engine.Engine](t)(engine.Open(modeltest.Dir(t), engine.Options{}))
		shared.voices = map[voice.Name]*voice.Voice{}
	}
	return shared.engine
}

func sayAs(t testing.TB, name voice.Name, text string) audio.Samples {
	t.Helper()
	lex, err := theEngine(t).Lexicon()
	if err != nil {
		t.Fatal(err)
	}
	shared.Lock()
	defer shared.Unlock()
	if shared.voices[name] == nil {
		shared.voices[name] = must[*voice.Voice](t)(voice.Open(modeltest.Dir(t), name))
	}
	tokens := must[[]prompt.Token](t)(prompt.Parse(lex, text))
	return must[audio.Samples](t)(shared.voices[name].Say(t.Context(), tokens, voice.Normal))
}

// recorded returns speech from testdata/clear, for tests that turn on single sounds. The app's own voices blur some
// sounds, and a sound that is on the line is marked on one processor and not on another.
func recorded(t testing.TB, accent, text string) audio.Samples {
	t.Helper()
	name := fmt.Sprintf("%s-%08x.flac", accent, crc32.ChecksumIEEE([]byte(text)))
	samples, err := file.Read(filepath.Join("testdata", "clear", name))
	if err != nil {
		t.Fatalf("add %q to testdata/clear/texts.txt, and run tools/training/clear: %v", accent+" app "+text, err)
	}
	return samples
}

// The accents of the recorded speech.
const american, british = "american", "british"

func say(t testing.TB, text string) audio.Samples {
	t.Helper()
	return sayAs(t, voice.American, text)
}

// sayApart says each piece alone, with a pause after it.
func sayApart(t testing.TB, pause float64, pieces ...string) (samples audio.Samples) {
	t.Helper()
	for _, piece := range pieces {
		samples = slices.Concat(samples, say(t, piece), silence(pause))
	}
	return samples
}

func espeak(t testing.TB, language, text string) audio.Samples {
	t.Helper()
	path := filepath.Join(t.TempDir(), "speech.wav")
	must[[]byte](t)(exec.CommandContext(t.Context(), "espeak-ng", "-v", language, "-s", "150", "-w", path, text).Output())
	return must[audio.Samples](t)(file.Read(path))
}

func silence(seconds float64) audio.Samples { return make(audio.Samples, int(seconds*audio.Rate)) }

func withHiss(samples audio.Samples, size float64) audio.Samples {
	rng, out := rand.New(rand.NewPCG(1, 2)), slices.Clone(samples)
	for i := range out {
		out[i] += float32(size * rng.NormFloat64())
	}
	return out
}

func assess(t testing.TB, samples audio.Samples, text string) result.Result {
	t.Helper()
	return must[result.Result](t)(theEngine(t).Assess(t.Context(), samples, text))
}

func scored(t testing.TB, samples audio.Samples, text string) result.Result {
	t.Helper()
	r := assess(t, samples, text)
	if r.Status != result.Scored || r.Band == 0 {
		t.Fatalf("%q: got %s (%s), want a band", text, r.Status, r.Reason)
	}
	return r
}

// marks lists the marked sounds: TH>S for one heard as another, -Z for a missing one and +EH for an added one.
func marks(words ...result.Word) string {
	var all []string
	for _, word := range words {
		for _, p := range word.Phones {
			switch {
			case p.Verdict == result.Skipped:
				all = append(all, "-"+p.Phone.String())
			case p.Verdict == result.Added:
				all = append(all, "+"+p.Phone.String())
			case p.Verdict.Marked():
				all = append(all, fmt.Sprint(p.Phone, ">", p.Heard))
			}
		}
	}
	return strings.Join(all, " ")
}

func verdicts(r result.Result) string {
	var all []string
	for _, word := range r.Words {
		all = append(all, string(word.Verdict))
	}
	return strings.Join(all, " ")
}
