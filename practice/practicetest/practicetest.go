// Package practicetest makes histories with known contents, for tests of what is done with results.
package practicetest

import (
	"math"
	"strings"
	"testing"
	"time"

	"clearsay/audio"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Think is a sentence, in the form that Result reads, in which "think" sounds like "sink".
const Think = "I=AY think=TH>S,IH,NG,K it=IH,T is=IH,Z red.=R,EH,D"

// PhoneSeconds is the length of each phone in a Result.
const PhoneSeconds = 0.1

// Result returns a scored result of words such as "think=TH>S,IH~,NG,K>", in which TH is heard as S, IH is
// accented and K is left out.
func Result(level string, score float64, words string) result.Result {
	var band result.Band
	Check(band.UnmarshalText([]byte(level)))
	r := result.Result{
		Status: result.Scored, Mode: result.Read, Band: band, BandRange: []result.Band{band, band}, Model: "test", Calibration: "default",
		Score: score, Accuracy: score - 1, Fluency: score - 2, Prosody: score - 3, Completeness: 100, Embedding: []float32{0.5, -2},
	}
	var texts []string
	at := 0.25
	for i, field := range strings.Fields(words) {
		text, sounds, _ := strings.Cut(field, "=")
		w := result.Word{Text: text, Start: at, Score: 90, Verdict: result.Good, Stress: result.StressOK, Token: i}
		for sound := range strings.SplitSeq(sounds, ",") {
			p := parsePhone(sound)
			if p.Start = at; p.Verdict != result.Skipped {
				at += PhoneSeconds
			}
			if p.End = at; p.Verdict.Red() {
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

// Open opens a store that is closed when the test ends.
func Open(t testing.TB, dir string) *store.Store {
	t.Helper()
	st, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = st.Close() })
	return st
}

// Save keeps a take of a result's text, with a tone of its length.
func Save(st *store.Store, t history.Take, r result.Result) history.Take {
	if r.Mode == result.Read {
		t.Prompt = r.Text
	}
	return Must(st.Save(t, Tone(r.Duration), r))
}

// Fill adds n takes of a ten-word sentence, one every hour up to now. Vary sets each one's owner.
func Fill(st *store.Store, n int, vary func(i int, t *history.Take)) {
	r := Result("B1", 70, Think+" She=SH,IY measured=M,EH,ZH>Z,ER,D very=V>W,EH,R~,IY young=Y,AH,NG boys.=B,OY,Z>")
	takes := make([]store.Addition, n)
	for i := range takes {
		takes[i].Record = history.Record{Take: history.Take{Prompt: r.Text, Created: time.Now().Add(time.Duration(i-n) * time.Hour)}, Result: r}
		vary(i, &takes[i].Take)
	}
	Must(st.Add(takes...))
}
