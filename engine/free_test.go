package engine_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/result"
)

var story = []string{
	"Last summer I travelled to the mountains with my family.",
	"We had a small house near a beautiful lake.",
	"Every morning we walked through the forest and listened to the birds.",
	"In the evening my father cooked fish and we played cards.",
	"I hope that we can go back there again next year.",
}

func plain(text string) string {
	return strings.NewReplacer(".", "", ",", "", "travelled", "traveled").Replace(strings.ToLower(text))
}

func TestFreeSpeechLosesAndInventsNothingAroundPauses(t *testing.T) {
	samples := withHiss(slices.Concat(silence(3), sayApart(t, 0.1, story[:4]...), silence(12), say(t, story[4]), silence(35)), 3e-4)
	r := scored(t, samples, "")
	if got, want := plain(r.Text), plain(strings.Join(story, " ")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if r.Mode != result.Free || r.Baselines.ASRConfidence == nil || r.Baselines.GOP >= 0 || r.Band < result.C1 {
		t.Errorf("got %s, %+v and %s, want free speech with both baselines at C1 or C2", r.Mode, r.Baselines, r.Band)
	}
	if got, want := r.Words[len(r.Words)-1].End, samples.Seconds()-35; got < want-0.6 || got > want+0.1 {
		t.Errorf("got the last word ending at %.1f s, want about %.1f", got, want)
	}
}

func TestStronglyAccentedEnglishIsScoredAsEnglish(t *testing.T) {
	accented := "I think{S IY1 NG K} this{D IY1 S} is{IY1 S} a very{B EH1 R IY0} good{G UW1 D} school{EH0 S K UW1 L} " +
		"because{B IY0 K OW1 S} the{D EH0} teachers{T IY1 CH EH0 R S} are{AA1 R} really{L IY1 L IY0} friendly{F L EH1 N L IY0}."
	got, fluent := scored(t, say(t, accented), ""), scored(t, say(t, "I think this is a very good school because the teachers are really friendly."), "")
	if got.Score >= fluent.Score {
		t.Errorf("got %.0f for %q, want less than the %.0f without the accent", got.Score, got.Text, fluent.Score)
	}
}

// spokenFreely returns a finished take of free speech, with its result.
func spokenFreely(t *testing.T, samples audio.Samples) (*engine.Stream, result.Result) {
	t.Helper()
	take := must[*engine.Stream](t)(theEngine(t).Start(""))
	if err := take.Feed(samples); err != nil {
		t.Fatal(err)
	}
	return take, must[result.Result](t)(take.Finish(t.Context()))
}

func TestScoringATranscriptAgainChangesOnlyWhatWasCorrected(t *testing.T) {
	const words = 7
	take, first := spokenFreely(t, say(t, "The sheep is standing in the field."))
	rescore := func(text string) result.Result { return must[result.Result](t)(take.Rescore(t.Context(), text)) }
	if got := rescore(first.Text); !reflect.DeepEqual(got, first) {
		t.Errorf("unchanged: got %+v, want %+v", got, first)
	}
	got := rescore("The shop is standing in the field.")
	if got.Mode != result.Free || !got.Words[1].Verdict.Marked() || !strings.HasSuffix(marks(got.Words...), ">IY") {
		t.Errorf("got %q in mode %s, want the vowel of \"shop\" heard as IY in free speech", marks(got.Words...), got.Mode)
	}
	if moved := math.Abs(got.Score - first.Score); moved > first.Score/words+1e-9 {
		t.Errorf("got the score moved by %.1f, want at most one word's share of %.1f", moved, first.Score)
	}
	if got := rescore("Nobody knows how much money we paid."); got.Status != result.WrongText {
		t.Errorf("another text: got %s, want %s", got.Status, result.WrongText)
	}
}

func TestCountingIsEnglish(t *testing.T) {
	const said = "five five seven one"
	if got := plain(scored(t, say(t, said), "").Text); got != said {
		t.Errorf("got %q, want %q", got, said)
	}
}

func TestARemarkInAnotherLanguageIsLeftOutAndShown(t *testing.T) {
	before := say(t, "Last summer I visited my uncle in the country, and we worked on his farm.")
	remark := espeak(t, "es", "No sé cómo se dice esto en inglés.")
	after := say(t, "Then we went home and cooked dinner for the whole family.")
	take, r := spokenFreely(t, slices.Concat(before, remark, after))
	want := "last summer i visited my uncle in the country and we worked on his farm " +
		"then we went home and cooked dinner for the whole family"
	if plain(r.Text) != want || r.Band < result.C1 || len(r.Disfluencies) > 0 {
		t.Errorf("got %q at %s with %v, want only the English, at C1 or C2 and with no repair", r.Text, r.Band, r.Disfluencies)
	}
	start, end := before.Seconds(), before.Seconds()+remark.Seconds()
	if len(r.Stretches) != 1 || r.Stretches[0].Kind != result.OtherLanguage ||
		math.Abs(r.Stretches[0].Start-start) > 0.5 || math.Abs(r.Stretches[0].End-end) > 0.5 {
		t.Errorf("got %+v, want another language from about %.1f s to %.1f s", r.Stretches, start, end)
	}
	if again := must[result.Result](t)(take.Rescore(t.Context(), r.Text)); !reflect.DeepEqual(again, r) {
		t.Errorf("scored again: got %+v, want %+v", again, r)
	}
}

func TestGibberishGetsNoBandAndSaysSo(t *testing.T) {
	backwards := say(t, story[0])
	slices.Reverse(backwards)
	madeUp := say(t, "a{SH N UW1 V AH0 L P} b{G L OY1 Z IY0} c{P R AE1 JH UH0 G} d{V UW1 B L IH0 SH} "+
		"e{Z OY1 M AH0 K} f{D R IY1 G OW0 V} g{N AW1 P IH0 JH}")
	for name, samples := range map[string]audio.Samples{"backwards": backwards, "made-up words": madeUp} {
		r := assess(t, samples, "")
		if r.Band != 0 || !strings.Contains(messages.Reason(r), "could not be understood") {
			t.Errorf("%s: got %q at %q for the reason %q, want no band, as not understood", name, r.Text, r.Band, r.Reason)
		}
	}
}

func TestAWordThatCannotBeMadeOutIsMarkedWithNoSoundBlamed(t *testing.T) {
	r := scored(t, say(t, "On Saturday we went to the market and bought a large a{G W OY1 SH P UH0 V} for my sister."), "")
	missed := slices.IndexFunc(r.Advice, func(a result.Advice) bool { return a.Code == result.MayBeMissed })
	if missed < 0 {
		t.Fatalf("got %+v for %q, want a word that a listener may miss", r.Advice, r.Text)
	}
	for _, i := range r.Advice[missed].Words {
		if w := r.Words[i]; i < 11 || i >= len(r.Words)-3 || marks(w) != "" {
			t.Errorf("got %q named, with the marks %q, want only the made-up word, with none", w.Text, marks(w))
		}
	}
}

func TestFluencyRanksLongTurnsByTheirPausesFillersAndRepeats(t *testing.T) {
	text := strings.Join(story[:3], " ")
	var middling, halting []string
	for phrase := range slices.Chunk(strings.Fields(text), 5) {
		middling = append(middling, strings.Join(phrase, " "))
	}
	for i, phrase := range slices.Collect(slices.Chunk(strings.Fields(text), 2)) {
		halting = append(halting, [][]string{nil, {"um{AH1 M}"}, {phrase[0]}}[i%3]...)
		halting = append(halting, strings.Join(phrase, " "))
	}
	high, middle, low := scored(t, say(t, text), ""), scored(t, sayApart(t, 0.6, middling...), ""), scored(t, sayApart(t, 0.6, halting...), "")
	if high.Fluency < middle.Fluency+5 || middle.Fluency < low.Fluency+5 {
		t.Errorf("got fluency %.0f, %.0f and %.0f, want them to fall", high.Fluency, middle.Fluency, low.Fluency)
	}
}
