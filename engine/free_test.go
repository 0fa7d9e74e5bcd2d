package engine_test

import (
	"slices"
	"strings"
	"testing"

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

func TestACorrectedTranscriptIsRescored(t *testing.T) {
	take := must[*engine.Stream](t)(theEngine(t).Start(""))
	if err := take.Feed(say(t, "The sheep is standing in the field.")); err != nil {
		t.Fatal(err)
	}
	if got := must[result.Result](t)(take.Finish(t.Context())); marks(got.Words...) != "" {
		t.Errorf("got %q in %q, want nothing marked", marks(got.Words...), got.Text)
	}
	got := must[result.Result](t)(take.Rescore(t.Context(), "The ship is standing in the field."))
	if marks(got.Words...) != "IH>IY" || got.Mode != result.Free || got.Baselines.ASRConfidence == nil {
		t.Errorf("got %q in mode %s, want IH>IY in free speech with its baseline", marks(got.Words...), got.Mode)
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
