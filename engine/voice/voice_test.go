package voice

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"clearsay/audio"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/whisper"
	"clearsay/models"
	"clearsay/models/bundle"
	"clearsay/models/modeltest"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func parse(t testing.TB, text string) []prompt.Token {
	t.Helper()
	return must(prompt.Parse(must(lexicon.Open(modeltest.Dir(t)))(t), text))(t)
}

func open(t testing.TB, name Name) *Voice {
	t.Helper()
	v := must(Open(modeltest.Dir(t), name))(t)
	t.Cleanup(v.Close)
	return v
}

// listener returns a function that gives Whisper's transcript, in lower case and without punctuation.
func listener(t *testing.T) func(audio.Samples) string {
	t.Helper()
	encoder := must(whisper.OpenEncoder(modeltest.Dir(t), 0))(t)
	t.Cleanup(encoder.Close)
	transcriber := must(whisper.OpenTranscriber(modeltest.Dir(t), must(bundle.Shipped())(t), encoder, 0))(t)
	t.Cleanup(transcriber.Close)
	return func(s audio.Samples) string {
		transcript := must(transcriber.Transcribe(t.Context(), s, must(encoder.Encode(t.Context(), s))(t)))(t)
		return strings.Join(strings.FieldsFunc(strings.ToLower(transcript.Text()), func(r rune) bool { return !unicode.IsLetter(r) }), " ")
	}
}

func TestWhisperHearsWhatTheVoicesWereGiven(t *testing.T) {
	hear := listener(t)
	for _, name := range []Name{American, British} {
		v := open(t, name)
		for text, want := range map[string]string{
			"The teacher saw a black bird near the water.": "the teacher saw a black bird near the water",
			"I like my cat{D AO1 G}.":                      "i like my dog",
			"think, light":                                 "think light",
		} {
			if got := hear(must(v.Say(t.Context(), parse(t, text), Normal))(t)); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestSpeechIsRepeatableAndSlowIsSlower(t *testing.T) {
	v, tokens := open(t, American), parse(t, "Please say that again for me.")
	say := func(speed float64) audio.Samples { return must(v.Say(t.Context(), tokens, speed))(t) }
	normal := say(Normal)
	if !slices.Equal(say(Normal), normal) {
		t.Error("got different samples from the same tokens, want the same")
	}
	if got := say(Slow).Seconds() / normal.Seconds(); got < 1.2 || got > 1.6 {
		t.Errorf("got slow speech %.2f times as long, want 1.2 to 1.6", got)
	}
	if v.Noise = 1; slices.Equal(say(Normal), normal) {
		t.Error("got the same samples with noise, want others")
	}
}

func TestWhatCannotBeSaidIsAnError(t *testing.T) {
	v, tokens := open(t, American), parse(t, "Hello there.")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := v.Say(cancelled, tokens, Normal); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
	if _, err := v.Say(t.Context(), tokens, 0); err == nil {
		t.Error("got no error for a speed of 0, want one")
	}
	if _, err := v.Say(t.Context(), []prompt.Token{{Text: "—"}}, Normal); err == nil {
		t.Error("got no error for a token that is not said, want one")
	}
	if _, err := Open(models.Dir(t.TempDir()), British); !errors.As(err, new(*models.Error)) {
		t.Errorf("got %v for a missing voice, want an error that says how to mend it", err)
	}
}

func TestEachAccentGetsItsOwnForms(t *testing.T) {
	tokens := parse(t, "Is the tomato in her car?")
	for british, want := range map[bool]string{false: "ɪz ðə təmˈeɪtˌəʊ ɪn hɜː kˈɑːɹ?", true: "ɪz ðə təmˈɑːtəʊ ɪn hɜː kˈɑː?"} {
		if got := transcribe(tokens, british); strings.ReplaceAll(got, "ˌ", "") != strings.ReplaceAll(want, "ˌ", "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlySymbolsFromTrainingAreWritten(t *testing.T) {
	const trained = "abdefhijklmnpstuvwzðŋɐɑɒɔəɛɜɡɪɹʃʊʌʒθˈˌː ."
	rapid.Check(t, func(t *rapid.T) {
		sounds := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) phone.Sound {
			return lexicon.NewSound(phone.Phone(rapid.IntRange(1, phone.Count-1).Draw(t, "phone")), phone.Stress(rapid.IntRange(0, 2).Draw(t, "stress")))
		}), 1, 8).Draw(t, "sounds")
		got := transcribe([]prompt.Token{{Readings: []prompt.Reading{{Sounds: sounds}}}}, rapid.Bool().Draw(t, "british"))
		if strings.Trim(got, trained) != "" {
			t.Fatalf("got %q, want only %s", got, trained)
		}
	})
}

func TestAPassageIsCutIntoShortSentencesAndLosesNothing(t *testing.T) {
	tokens := parse(t, "Dr. Lee came. "+strings.Repeat("and then we walked along the river, ", 30)+strings.Repeat("on and ", 100)+"on")
	all := sentences(tokens)
	if got := len(slices.Concat(all...)); got != len(tokens) || len(all[0]) != 3 {
		t.Errorf("got %d tokens with %d in the first sentence, want %d and 3", got, len(all[0]), len(tokens))
	}
	for _, sentence := range all {
		if got := length(sentence); got > maxSounds+10 {
			t.Errorf("got a sentence of %d sounds, want about %d at most", got, maxSounds)
		}
	}
}

func BenchmarkSay(b *testing.B) {
	for _, name := range []Name{American, British} {
		v := open(b, name)
		for kind, text := range map[string]string{"word": "ship", "sentence": "I think the ship will leave before the light goes."} {
			tokens := parse(b, text)
			b.Run(string(name)+"/"+kind, func(b *testing.B) {
				for b.Loop() {
					must(v.Say(b.Context(), tokens, Normal))(b)
				}
			})
		}
	}
}
