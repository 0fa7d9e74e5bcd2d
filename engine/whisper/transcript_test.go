package whisper

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// pieces returns sure tokens for a text whose pieces are divided by bars.
func pieces(text string) []token {
	var tokens []token
	for piece := range strings.SplitSeq(text, "|") {
		tokens = append(tokens, token{piece: piece, probability: 1})
	}
	return tokens
}

func TestHesitationsLeaveTheTranscript(t *testing.T) {
	for in, want := range map[string]string{
		" I|,| um|,| went| home|.":      "I went home.",
		" Uh|,| the|...|the| cat|...":   "the the cat",
		" -| Tom| and| Jerry| .":        "Tom and Jerry",
		" to| the| ER|.":                "to the ER.",
		" Forty|-|two|,| wasn|'t| it|?": "Forty-two, wasn't it?",
	} {
		if got := (draft{tokens: pieces(in)}).transcript().Text(); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}

func TestAWordIsAsSureAsItsWeakestLetters(t *testing.T) {
	tokens := pieces(" clear|,| mum|ble")
	tokens[1].probability, tokens[3].probability = 0.1, 0.3
	got, want := group(tokens), []Word{{"clear,", 1, 0}, {"mumble", 0.3, 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDoubtAboutCapitalsAndCommasIsNoDoubtAboutTheWord(t *testing.T) {
	tr := transcriber(t)
	logits := slices.Repeat([]float32{-50}, vocabularySize)
	for _, piece := range []string{" ship", " Ship", ",", " sheep"} {
		logits[slices.Index(tr.vocabulary, piece)] = 0
	}
	got := tr.weigh(logits, slices.Index(tr.vocabulary, " ship"))
	if math.Abs(got.probability-2.0/3) > 1e-6 || math.Abs(got.logProbability-math.Log(0.25)) > 1e-6 {
		t.Errorf("got %+v, want a probability of 2/3 and the log of 1/4", got)
	}
}

func TestOnlyWrittenSpeechCanBeChosen(t *testing.T) {
	for piece, want := range map[string]bool{" café": true, "'t": true, " $": false, " 7": false, "?": true, " [": false, " {": false, "}": false, " (": false, " ♪": false, "你": false, "\xc3": false, "\n": false} {
		if got := spoken(piece); got != want {
			t.Errorf("%q: got %v, want %v", piece, got, want)
		}
	}
}

func TestAnObscenityIsWrittenOnlyIfItIsClear(t *testing.T) {
	tr := transcriber(t)
	for lead, want := range map[float32]string{2: " sheet", 10: " shit"} {
		logits := slices.Repeat([]float32{-50}, vocabularySize)
		logits[slices.Index(tr.vocabulary, " sheet")], logits[slices.Index(tr.vocabulary, " shit")] = 0, lead
		tr.steer(logits)
		if got := tr.vocabulary[tr.likeliest(logits)]; got != want {
			t.Errorf("with a lead of %v: got %q, want %q", lead, got, want)
		}
	}
}

func TestALoopIsCutToOneDoubtedTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		distinct := pieces(" a| b| c| d| e| f| g| h| i| j")
		lead, period := rapid.IntRange(0, 4).Draw(t, "lead"), rapid.IntRange(1, 6).Draw(t, "period")
		tokens := slices.Clone(distinct[:lead])
		for i := range rapid.IntRange(2*period, 40).Draw(t, "looped") {
			tokens = append(tokens, distinct[lead+i%period])
		}
		got := group(unloop(tokens))
		if len(got) != lead+period || slices.ContainsFunc(got, func(w Word) bool { return w.Probability > 0 }) {
			t.Fatalf("got %v, want %d unsure words", got, lead+period)
		}
	})
}

func TestAChunkIsDividedWhereWordsWerePassedOver(t *testing.T) {
	speech := sound(2, func(s float64) float64 { return 0.1 * math.Sin(1000*s) })
	samples := slices.Concat(speech, pause(0.4), speech)
	heard := func(frames ...int) (d draft) {
		for _, frame := range frames {
			d.tokens = append(d.tokens, token{piece: " word", frame: frame})
		}
		return d
	}
	if got := heard(20, 60, 90, 140, 190, 210).cutPoint(samples); got != 0 {
		t.Errorf("all heard: got a cut at %d, want none", got)
	}
	for name, d := range map[string]draft{"the end lost": heard(20, 60, 90), "the start lost": heard(140, 190, 210), "a loop": {looped: true}} {
		if got := d.cutPoint(samples); got < 100 || got > 120 {
			t.Errorf("%s: got a cut at frame %d, want one in the pause from 100 to 120", name, got)
		}
	}
}
