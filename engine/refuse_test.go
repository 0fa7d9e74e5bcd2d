package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine/chunk"
	"clearsay/engine/result"
	"clearsay/tools/training/degrade"
)

func refused(t *testing.T, name string, r result.Result, cause string, want ...result.Status) {
	t.Helper()
	if !slices.Contains(want, r.Status) || r.Band != 0 || len(r.Words) > 0 || !strings.Contains(messages.Reason(r), cause) {
		t.Errorf("%s (%s): got %s with band %q and %q, want %v and a message about %q", name, r.Mode, r.Status, r.Band, messages.Reason(r), want, cause)
	}
	if r.Mode == result.Free && r.Text != "" {
		t.Errorf("%s: got the transcript %q, want none", name, r.Text)
	}
}

func TestSoundThatIsNotUsableSpeechGetsNoBandOrTranscript(t *testing.T) {
	speech := slices.Concat(silence(0.5), say(t, tenWords), silence(0.5))
	speech = degrade.Gain(speech, -20-chunk.Decibels(speech))
	click := silence(3)
	click[20000] = 0.8
	for _, text := range []string{tenWords, ""} {
		refused(t, "nothing", assess(t, nil, text), "microphone", result.NoSpeech)
		refused(t, "silence", assess(t, silence(3), text), "microphone", result.NoSpeech)
		refused(t, "a click", assess(t, withHiss(click, 1e-4), text), "No speech", result.NoSpeech)
		refused(t, "hiss", assess(t, withHiss(silence(3), 0.05), text), "noise", result.NoSpeech)
		refused(t, "lost in hiss", assess(t, withHiss(speech, 0.2), text), "noise", result.NoSpeech, result.PoorAudio)
		refused(t, "clipped", assess(t, degrade.Quantise(degrade.Gain(speech, 40), 16), text), "clipped", result.PoorAudio)
		refused(t, "a tune", assess(t, degrade.Tune(4*audio.Rate, rand.New(rand.NewPCG(1, 2))), text), "music", result.NoSpeech)
	}
}

func TestAnotherSentenceIsTheWrongText(t *testing.T) {
	for _, said := range []string{"We usually walk to school when the weather is fine.", "Please close the window."} {
		refused(t, said, assess(t, say(t, said), tenWords), "different text", result.WrongText)
	}
}

func TestAnotherLanguageIsNamed(t *testing.T) {
	for language, said := range map[string]string{
		"es": "Mañana por la tarde vamos a visitar a mis abuelos en el pueblo y después cenaremos juntos.",
		"de": "Morgen früh fahre ich mit dem Zug nach Berlin, um meine Schwester zu besuchen.",
	} {
		for _, text := range []string{tenWords, ""} {
			refused(t, language, assess(t, espeak(t, language, said), text), "another language", result.NotEnglish)
		}
	}
}

func TestATranslationIsNotScoredThoughWhisperCannotNameItsLanguage(t *testing.T) {
	r := assess(t, espeak(t, "pt-br", "Eu não sei como se fala isso em inglês."), "")
	refused(t, "Portuguese", r, "another language", result.NotEnglish)
}

func TestOneWordOfFreeSpeechIsTooLittle(t *testing.T) {
	if r := assess(t, say(t, "Hello."), ""); r.Status != result.TooLittleSpeech || r.Band != 0 {
		t.Errorf("got %s with band %q, want too little speech", r.Status, r.Band)
	}
}
