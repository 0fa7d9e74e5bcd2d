package engine_test

import (
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/result"
)

// faults lists the words that are red or guessed.
func faults(r result.Result) string {
	var all []string
	for _, word := range r.Words {
		if word.Verdict.Red() || word.Guessed {
			all = append(all, word.Text+":"+string(word.Verdict))
		}
	}
	return strings.Join(all, " ")
}

func TestPastedTextScoresAsItsPlainWords(t *testing.T) {
	for said, texts := range map[string][]string{
		"Where is the station? It is over there.": {
			"Tom: Where is the station?\nAnna: It is over there.",
			"1. Where is the <b>station</b>?[12] (sighs)\n2. It is [over there](http://example.com/map).² [Phone rings]",
			"0:05 Where is the station /ˈsteɪʃn/ (n.)?\n0:09 It is o-\nver there.",
		},
		"Tom, where is the station? Anna, it is over there.": {"Tom: Where is the station?\nAnna: It is over there."},
		"It was a beautiful afternoon in the mountains.": {
			"It was a beau-\ntiful after-\nnoon in the moun-\ntains.",
			"It was a BEAU-ti-ful af·ter·noon in the moun\ufffetain(s).",
		},
		"He wouldn't go, and it's too late now.":             {"He would not go, and it is too late now."},
		"They will not sell the house.":                      {"They won't sell the house.", "They wont sell the house."},
		"We meet on Monday in Austin, Texas with something.": {"We meet on Mon in Austin, TX w/ sth."},
		"I go to work by bus every day.": {
			"I go to work by ____ every day.", "I go to ........ by bus every ___.", "I go to work by car / bus every day/week.",
		},
	} {
		samples := say(t, said)
		want := scored(t, samples, said)
		for _, text := range texts {
			got := scored(t, samples, text)
			if faults(got) != "" || got.Completeness != 100 || math.Abs(got.Score-want.Score) > 3 {
				t.Errorf("%q: got %q, completeness %.0f and %.0f, want no fault, 100 and %.0f", text, faults(got), got.Completeness, got.Score, want.Score)
			}
		}
	}
}

func TestAWordBesideAnAsideIsStillMissed(t *testing.T) {
	samples := say(t, "I go to work every day.")
	for text, want := range map[string]string{
		"Tom: Usually (sighs) I go to work every day.": "Usually:skipped",
		"I go to work (slowly) every day.":             "(slowly):skipped",
		"I will go to work every day.":                 "will:skipped",
		"I go to work early / late every day.":         "early:skipped",
		"I go to work by ____ every day.":              "by:skipped",
	} {
		got := faults(scored(t, samples, text))
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAPoemMayPauseAtItsLinesEnds(t *testing.T) {
	lines := []string{"The Harbour", "Boats are coming home", "Gulls fly over the water", "Lights shine in the town"}
	for _, samples := range []audio.Samples{sayApart(t, 0.8, lines...), say(t, strings.Join(lines, " "))} {
		b := scored(t, samples, strings.Join(lines, "\n")).Delivery.Breakdown
		if b.SilentInPhrase.Count > 0 || len(b.MissingBreaks) > 0 {
			t.Errorf("got %d pauses inside phrases and missing breaks %v, want none", b.SilentInPhrase.Count, b.MissingBreaks)
		}
	}
}

func TestTalkAroundAReadingChangesNoMeasureOfIt(t *testing.T) {
	const text = "The library opens at nine and closes at five."
	reading := say(t, text)
	want := scored(t, reading, text)
	for _, talk := range [][2]string{
		{"Hello teacher, this is my homework for today.", "That is all, thank you and goodbye."},
		{"Good morning. The text is about the library.", "Okay, bye."},
	} {
		got := scored(t, slices.Concat(sayApart(t, 0.6, talk[0]), reading, silence(0.6), say(t, talk[1])), text)
		d := got.Delivery
		if math.Abs(d.Speed.WordsPerMinute/want.Delivery.Speed.WordsPerMinute-1) > 0.05 || len(d.Pauses) != len(want.Delivery.Pauses) ||
			len(got.Disfluencies) > 0 || math.Abs(got.Fluency-want.Fluency) > 3 {
			t.Errorf("%s: got %+v, %v, %v and fluency %.0f, want %+v, %v, no disfluency and %.0f",
				talk[0], d.Speed, d.Pauses, got.Disfluencies, got.Fluency, want.Delivery.Speed, want.Delivery.Pauses, want.Fluency)
		}
	}
}

func TestAWhollyFlatReadingHasLowProsody(t *testing.T) {
	const text = "We waited an hour for the bus, and then we walked home in the rain."
	path := filepath.Join(t.TempDir(), "flat.wav")
	flat := `<prosody range="0">` + text + `</prosody>`
	must[[]byte](t)(exec.CommandContext(t.Context(), "espeak-ng", "-m", "-v", "en-us", "-s", "160", "-w", path, flat).Output())
	r := scored(t, must[audio.Samples](t)(file.Read(path)), text)
	advised := slices.ContainsFunc(r.Advice, func(a result.Advice) bool { return a.Code == result.VaryPitch })
	if r.Prosody > 50 || !advised {
		t.Errorf("got prosody %.0f for %+v and %v, want under 50 and advice to vary the pitch", r.Prosody, r.Delivery.Intonation, r.Advice)
	}
}
