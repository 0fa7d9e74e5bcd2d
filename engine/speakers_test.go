package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/chunk"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/tools/training/degrade"
)

const (
	libraryHours = "The library opens at nine and closes at five."
	roomTalk     = "My brother bought a yellow bicycle last week, and he rides it to the market every morning before breakfast."
)

// amidTalk returns speech with some talk 18 dB under it, from before its start until after its end.
func amidTalk(speech, talk audio.Samples) audio.Samples {
	mixed := slices.Concat(silence(3), atOneLevel(speech), silence(3))
	talk = degrade.Gain(atOneLevel(talk), -18)
	for t := range mixed {
		mixed[t] += talk[t%len(talk)]
	}
	return mixed
}

func atOneLevel(samples audio.Samples) audio.Samples {
	return degrade.Gain(samples, -26-chunk.Decibels(samples))
}

func inTurn(turns ...audio.Samples) (all audio.Samples) {
	for _, turn := range turns {
		all = slices.Concat(all, atOneLevel(turn), silence(0.6))
	}
	return all
}

func TestFaintTalkIsLeftOutOfAReadingAndOfATranscript(t *testing.T) {
	mixed := amidTalk(say(t, libraryHours), sayAs(t, voice.British, roomTalk))
	for _, text := range []string{libraryHours, ""} {
		r := scored(t, mixed, text)
		if len(r.Words) != len(strings.Fields(libraryHours)) || r.Band < result.C1 {
			t.Errorf("got %d words of %q and %v, want those of %q and C1 or more", len(r.Words), r.Text, r.Band, libraryHours)
		}
		if len(r.Stretches) < 2 || r.Stretches[0].Kind != result.OtherSpeaker {
			t.Errorf("got the stretches %v, want the talk before and after", r.Stretches)
		}
	}
}

func TestOurOwnVoiceIsNeverTheLearnerWhicheverComesFirst(t *testing.T) {
	learner, model := espeak(t, "en-us", libraryHours), say(t, libraryHours)
	for first, samples := range map[bool]audio.Samples{true: inTurn(learner, model), false: inTurn(model, learner)} {
		r := scored(t, samples, libraryHours)
		if len(r.Speakers) != 2 || r.Speakers[0].Scored != first || r.Speakers[1].Scored == first || r.OwnVoice != "" {
			t.Errorf("learner first=%v: got %+v and own voice %q, want the learner scored", first, r.Speakers, r.OwnVoice)
		}
	}
}

func TestTwoWhoSpeakAtLengthGetNoBandUntilOneIsChosen(t *testing.T) {
	samples := inTurn(say(t, libraryHours), sayAs(t, voice.British, roomTalk))
	text := libraryHours + " " + roomTalk
	stream := must[*engine.Stream](t)(theEngine(t).Start(text))
	err := stream.Feed(samples)
	if err != nil {
		t.Fatal(err)
	}
	r := must[result.Result](t)(stream.Finish(t.Context()))
	if r.Band != 0 || r.Reason != result.SeveralSpeakers || len(r.Speakers) != 2 {
		t.Fatalf("got %v, %q and %d speakers, want no band, for two speakers", r.Band, r.Reason, len(r.Speakers))
	}
	stream.Choose(r.Speakers[1].Spans)
	chosen := must[result.Result](t)(stream.Finish(t.Context()))
	if chosen.Band == 0 || !chosen.Speakers[1].Scored || chosen.Words[0].Verdict != result.Skipped {
		t.Errorf("got %v, %+v and %s, want a band for the second part", chosen.Band, chosen.Speakers, verdicts(chosen))
	}
	again := must[result.Result](t)(theEngine(t).AssessSpeaker(t.Context(), samples, text, r.Speakers[1].Spans))
	if !reflect.DeepEqual(again, chosen) {
		t.Errorf("from the stored spans got the score %v, want the same result as before, with %v", again.Score, chosen.Score)
	}
}

func TestAnothersTurnIsNotTheLearnersPause(t *testing.T) {
	const text = "The library opens at nine. It closes at five."
	samples := inTurn(say(t, "The library opens at nine."), sayAs(t, voice.British, roomTalk), say(t, "It closes at five."))
	voices := assess(t, samples, text).Speakers
	if len(voices) != 2 {
		t.Fatalf("got %d speakers, want 2", len(voices))
	}
	r := must[result.Result](t)(theEngine(t).AssessSpeaker(t.Context(), samples, text, voices[0].Spans))
	if r.Completeness != 100 || len(r.Delivery.Pauses) != 0 || len(r.Stretches) != 1 {
		t.Errorf("got %.0f%% said, pauses %v and stretches %v, want all, none and one", r.Completeness, r.Delivery.Pauses, r.Stretches)
	}
}

func TestOnePersonWhoRepeatsSoftlyIsOnePerson(t *testing.T) {
	once := say(t, libraryHours)
	r := scored(t, slices.Concat(once, silence(0.5), degrade.Gain(once, -18)), libraryHours)
	if len(r.Speakers) != 0 || r.Completeness != 100 {
		t.Errorf("got %d speakers listed and completeness %.0f, want none and 100", len(r.Speakers), r.Completeness)
	}
}

func TestOurOwnVoicesAreNamedEvenInARoom(t *testing.T) {
	for _, name := range []voice.Name{voice.American, voice.British} {
		clean := sayAs(t, name, libraryHours)
		for _, samples := range []audio.Samples{clean, withHiss(degrade.Room(clean, 0.4, 5, rand.New(rand.NewPCG(1, 1))), 0.003)} {
			if got := scored(t, samples, libraryHours).OwnVoice; got != string(name) {
				t.Errorf("got own voice %q, want %q", got, name)
			}
		}
	}
	if got := assess(t, espeak(t, "en-us", libraryHours), libraryHours).OwnVoice; got != "" {
		t.Errorf("got own voice %q for eSpeak, want none", got)
	}
}
