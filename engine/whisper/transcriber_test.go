package whisper

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/models"
	"clearsay/models/graphs"
	"clearsay/models/modeltest"
)

const (
	market  = "On Saturday I went to the market with my sister."
	apples  = "We bought some apples, a loaf of bread and a little cheese."
	rain    = "Then it started to rain, so we took the bus home."
	evening = "In the evening we cooked dinner and watched an old film together."
)

func TestALongChunkLosesNothingAtItsPausesOrEdges(t *testing.T) {
	samples := slices.Concat(say(t, "Well."), pause(1.2), say(t, market), pause(1.2), say(t, apples+" "+rain+" "+evening), pause(1.2), say(t, "Thanks."))
	layers, err := transcriber(t).encoder.Encode(t.Context(), samples)
	if err != nil {
		t.Fatal(err)
	}
	got, err := transcriber(t).Transcribe(t.Context(), samples, layers)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got, strings.Join([]string{"Well", market, apples, rain, evening, "Thanks"}, " "))
	unsure := slices.DeleteFunc(got.Words, func(w Word) bool { return w.Probability >= 0.7 })
	if len(unsure) > 2 {
		t.Errorf("got the unsure words %v, want at most two in clear speech", unsure)
	}
}

func TestASentenceSaidAgainIsWrittenEachTime(t *testing.T) {
	got, err := transcriber(t).Transcribe(t.Context(), slices.Repeat(slices.Concat(say(t, market), pause(0.3)), 4), nil)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got, strings.Repeat(market+" ", 4))
}

func TestAWordOrTwoIsHeard(t *testing.T) {
	for _, text := range []string{"Yesterday.", "Thank you."} {
		got := listen(t, say(t, text))
		wantWords(t, got, text)
	}
}

func TestNumbersAreWrittenAsTheyWereSaid(t *testing.T) {
	for _, text := range []string{"Seven four zero two.", "five five seven one", "In nineteen ninety it cost two hundred dollars."} {
		wantWords(t, listen(t, say(t, text)), text)
	}
}

func sound(seconds float64, at func(second float64) float64) audio.Samples {
	samples := pause(seconds)
	for i := range samples {
		samples[i] = float32(at(float64(i) / audio.Rate))
	}
	return samples
}

func TestNothingIsInventedWhereNobodySpeaks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	notes := []float64{0, 4, 7, 4, 5, 9, 7, 2, 0, 7, 12, 7}
	for name, samples := range map[string]audio.Samples{
		"silence": pause(3),
		"hiss":    sound(3, func(float64) float64 { return 0.07 * random.NormFloat64() }),
		"knocks":  sound(4, func(s float64) float64 { return 0.5 * random.NormFloat64() * math.Exp(-40*math.Mod(s, 0.7)) }),
		"a tune": sound(12, func(s float64) float64 {
			phase := 2 * math.Pi * 262 * math.Exp2(notes[int(s*2.5)%len(notes)]/12) * s
			return 0.15 * (math.Sin(phase) + math.Sin(2*phase)/2 + math.Sin(3*phase)/3) * math.Exp(-5*math.Mod(s, 0.4))
		}),
	} {
		got, err := transcriber(t).Transcribe(t.Context(), samples, nil)
		if err != nil || len(got.Words) > 0 && !got.Invented {
			t.Errorf("%s: got %q and error %v, want no words", name, got.Text(), err)
		}
	}
}

func espeak(t *testing.T, language, text string) audio.Samples {
	t.Helper()
	path := filepath.Join(t.TempDir(), "speech.wav")
	if out, err := exec.CommandContext(t.Context(), "espeak-ng", "-v", language, "-w", path, text).CombinedOutput(); err != nil {
		t.Fatalf("espeak-ng: %v: %s", err, out)
	}
	samples, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestOtherLanguagesAreToldFromEnglish(t *testing.T) {
	for _, c := range []struct {
		voice, text string
		foreign     bool
	}{
		{"fr", "Je voudrais acheter du pain et du fromage au marché demain matin.", true},
		{"de", "Ich möchte morgen früh auf dem Markt Brot und Käse kaufen.", true},
		{"es", "Me gustaría comprar pan y queso en el mercado mañana por la mañana.", true},
		{"cmn-latn-pinyin", "我明天早上想去市场买一些面包和奶酪。", true},
		{"en-us", market, false},
		// English with French sounds.
		{"fr", "Aïe ouente tou ze markète ouiz maïe sisteur one Sateurdé.", false},
	} {
		language, err := transcriber(t).Language(t.Context(), chunks(espeak(t, c.voice, c.text))[0].Samples, nil)
		got := language.Against > transcriber(t).thresholds.ForeignOdds
		if err != nil || got != c.foreign {
			t.Errorf("%s: got not English = %v from %+v and error %v, want %v", c.text, got, language, err, c.foreign)
		}
	}
}

func TestCancellingAndSharingLeaveNoTrace(t *testing.T) {
	tr, samples := transcriber(t), say(t, rain)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	if _, err := tr.Transcribe(ctx, samples, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want %v", err, context.DeadlineExceeded)
	}
	var takes sync.WaitGroup
	for text, samples := range map[string]audio.Samples{rain: samples, market: say(t, market)} {
		takes.Go(func() {
			got, err := tr.Transcribe(t.Context(), samples, nil)
			if err != nil {
				t.Error(err)
			}
			wantWords(t, got, text)
		})
	}
	takes.Wait()
}

func TestSoundOfNoLengthOrTooGreatALength(t *testing.T) {
	tr := transcriber(t)
	for _, samples := range []audio.Samples{nil, pause(30.1)} {
		if _, err := tr.Transcribe(t.Context(), samples, nil); err == nil {
			t.Errorf("%v s: got no error, want one", samples.Seconds())
		}
	}
	for _, n := range []int{0, 1, FrameSamples + 1} {
		if got, err := tr.encoder.Encode(t.Context(), make(audio.Samples, n)); err != nil || len(got) != Frames(n)*FrameSize {
			t.Errorf("%d samples: got %d values and error %v, want %d", n, len(got), err, Frames(n)*FrameSize)
		}
	}
}

func TestADamagedFileIsNamed(t *testing.T) {
	encoder, dir := transcriber(t).encoder, models.Dir(t.TempDir())
	if err := os.CopyFS(dir.Path(models.Checksums), os.DirFS(modeltest.Dir(t).Path(models.Checksums))); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(dir.Path(graphs.EncoderFile), []byte("cut off"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, damaged := OpenEncoder(dir, 1)
	_, missing := OpenTranscriber(dir, shipped(t), encoder, 1)
	for name, err := range map[string]error{graphs.EncoderFile: damaged, graphs.DecoderFile: missing} {
		if problem, ok := errors.AsType[*models.Error](err); !ok || problem.Path != dir.Path(name) {
			t.Errorf("got %v, want a models.Error for %s", err, name)
		}
	}
}

func BenchmarkEncodeFourSeconds(b *testing.B) {
	samples := say(b, market+" "+apples)[:4*audio.Rate]
	for b.Loop() {
		if _, err := transcriber(b).encoder.Encode(b.Context(), samples); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkEncodeAndTranscribeThirtySeconds(b *testing.B) {
	tr := transcriber(b)
	half := say(b, strings.Join([]string{market, apples, rain, evening, "It was a good day, and we hope to do it again."}, " "))[:15*audio.Rate]
	for b.Loop() {
		for range 2 {
			layers, err := tr.encoder.Encode(b.Context(), half)
			if err != nil {
				b.Fatal(err)
			}
			if _, err := tr.Transcribe(b.Context(), half, layers); err != nil {
				b.Fatal(err)
			}
		}
	}
}
