package result_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

func TestTheStoredFormKeepsEverything(t *testing.T) {
	sounds := rapid.Map(rapid.IntRange(0, phone.Count-1), func(i int) phone.Phone { return phone.Phone(i) })
	rapid.Check(t, func(t *rapid.T) {
		sound, heard := sounds.Draw(t, "sound"), sounds.Draw(t, "heard")
		band, text := result.Band(rapid.IntRange(0, 6).Draw(t, "band")), rapid.String().Draw(t, "text")
		want := result.Result{
			Text: text, SpeechSeconds: 2, Band: band, BandRange: []result.Band{band, result.C2}, OwnVoice: "british",
			Reason: result.Verbatim, ReasonArgs: map[string]string{"Text": text},
			Words:     []result.Word{{SoundedLike: text, Phones: []result.Phone{{Phone: sound, Heard: heard, Evidence: 1.5}}}},
			Advice:    []result.Advice{{Code: result.MendSound, Phone: sound, IPA: "ə", Heard: heard, Words: []int{0}}},
			Stretches: []result.Stretch{{Start: 1, End: 2, Kind: result.OtherLanguage}},
			Speakers:  []result.Speaker{{Spans: []result.Span{{Start: 1, End: 2}}, Seconds: 1, Scored: true}},
		}
		var got result.Result
		data, err := json.Marshal(want)
		if err == nil {
			err = json.Unmarshal(data, &got)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v and %v, want %+v", got, err, want)
		}
	})
}

func TestAResultThatCannotBeReadNamesTheCause(t *testing.T) {
	for stored, want := range map[string]string{
		`{"version": 3, "band": 4}`:                     "format 3",
		`{"band": "D1"}`:                                "not a band",
		`{"words": [{"phones": [{"phone": "THETA"}]}]}`: "not a phone",
	} {
		err := json.Unmarshal([]byte(stored), new(result.Result))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", stored, err, want)
		}
	}
}
