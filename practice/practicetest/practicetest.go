// Package practicetest makes histories with known contents, for tests of what is done with results.
package practicetest

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"clearsay/audio"
	"clearsay/engine/band"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/engine/stats"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Think is a sentence, in the form that Result reads, in which "think" sounds like "sink".
const Think = "I=AY think=TH>S,IH,NG,K it=IH,T is=IH,Z red.=R,EH,D"

// PhoneSeconds is the length of each phone in a Result.
const PhoneSeconds = 0.1

// Model names the scorer of a Result.
const Model = "test"

// Calibration is the one that Open puts to use. It gives A1 to 10, A2 to 40, B1 to 65, B2 to 80, C1 to 90 and C2 to 99.
var Calibration = band.Calibration{
	Version: band.Version, Name: "default", Seconds: 1,
	Map: stats.Isotonic{X: []float64{10, 40, 65, 80, 90, 99}, Y: []float64{1, 2, 3, 4, 5, 6}},
}

// Result returns a scored result of words such as "think=TH>S,IH~,NG,K>", in which TH is heard as S, IH is
// accented and K is left out.
func Result(level string, score float64, words string) result.Result {
	var b result.Band
	Check(b.UnmarshalText([]byte(level)))
	r := result.Result{
		Status: result.Scored, Mode: result.Read, Band: b, BandRange: []result.Band{b, b},
		Model: Model, Calibration: "default",
		Score: score, Accuracy: score - 1, Fluency: score - 2, Prosody: score - 3, Completeness: 100, Embedding: []float32{0.5, -2},
	}
	var texts []string
	at := 0.25
	for i, field := range strings.Fields(words) {
		text, sounds, _ := strings.Cut(field, "=")
		w := result.Word{Text: text, Start: at, Score: 90, Verdict: result.Good, Stress: result.StressOK, Token: i}
		for sound := range strings.SplitSeq(sounds, ",") {
			p := parsePhone(sound)
			p.Start = at
			if p.Verdict != result.Skipped {
				at += PhoneSeconds
			}
			p.End = at
			if p.Verdict.Red() {
				w.Verdict, w.Score = result.Wrong, 30
			} else if p.Verdict.Marked() && w.Verdict == result.Good {
				w.Verdict, w.Score = result.Accented, 60
			}
			w.Phones = append(w.Phones, p)
		}
		w.End = at
		r.Words, texts = append(r.Words, w), append(texts, text)
	}
	r.Text, r.Duration, r.SpeechSeconds = strings.Join(texts, " "), at+0.25, result.SpeechSeconds(r.Words)
	return r
}

func parsePhone(spec string) result.Phone {
	name, heard, changed := strings.Cut(strings.TrimSuffix(spec, "~"), ">")
	sound, _ := phone.Parse(name)
	p := result.Phone{Phone: sound, IPA: sound.IPA()}
	p.Heard, _ = phone.Parse(heard)
	switch {
	case strings.HasSuffix(spec, "~"):
		p.Verdict, p.Score, p.Heard = result.Accented, 55, sound
	case changed && heard == "":
		p.Verdict = result.Skipped
	case changed:
		p.Verdict, p.Score = result.Wrong, 10
	default:
		p.Verdict, p.Score, p.Heard = result.Good, 95, sound
	}
	return p
}

// Tone returns a sound that a 16-bit WAV file holds exactly.
func Tone(seconds float64) audio.Samples {
	samples := make(audio.Samples, int(seconds*audio.Rate))
	for i := range samples {
		samples[i] = float32(math.Round(8000*math.Sin(float64(i)/7)) / audio.FullScale16)
	}
	return samples
}

// Noise is like Tone, but is another recording for each seed.
func Noise(seconds float64, seed uint64) audio.Samples {
	random := rand.New(rand.NewPCG(seed, 0))
	samples := make(audio.Samples, int(seconds*audio.Rate))
	for i := range samples {
		samples[i] = float32(random.IntN(16000)-8000) / audio.FullScale16
	}
	return samples
}

// Must returns a call's value, and panics with its error: it is for the steps that set a test up.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check is Must for a call with no value.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Open opens a store that is closed when the test ends. A folder with no scale gets that of Model and Calibration.
func Open(t testing.TB, dir string) *store.Store {
	t.Helper()
	st, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = st.Close() })
	if st.Scale().Model == "" {
		st.UseScale(Model, Calibration)
	}
	return st
}

var takesSaved atomic.Uint64

// Save keeps a take of a result's text, with a sound of its length. A Result counts as the work of the model in use.
func Save(st *store.Store, t history.Take, r result.Result) history.Take {
	if r.Model == Model {
		r.Model = cmp.Or(st.Scale().Model, Model)
	}
	if r.Mode == result.Read {
		t.Prompt = r.Text
	}
	sound := Tone(r.Duration)
	if t.Class != "" {
		// The same sound from several pupils would be flagged.
		sound = Noise(r.Duration, takesSaved.Add(1))
	}
	return Must(st.Save(t, sound, r))
}

// Fill adds n takes of a ten-word sentence, one every hour up to now. Vary sets each one's owner.
func Fill(st *store.Store, n int, vary func(i int, t *history.Take)) {
	r := Result("B1", 70, Think+" She=SH,IY measured=M,EH,ZH>Z,ER,D very=V>W,EH,R~,IY young=Y,AH,NG boys.=B,OY,Z>")
	r.Model = cmp.Or(st.Scale().Model, Model)
	takes := make([]store.Addition, n)
	for i := range takes {
		takes[i].Record = history.Record{Take: history.Take{Prompt: r.Text, Created: time.Now().Add(time.Duration(i-n) * time.Hour)}, Result: r}
		vary(i, &takes[i].Take)
	}
	Must(st.Add(takes...))
}
