package main

import (
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// publicResult is the JSON that docs/command-line.md promises. It has types of its own, so that the stored form of a
// result can change without changing what other programs read.
type publicResult struct {
	Audio         string        `json:"audio"`
	Status        result.Status `json:"status"`
	Message       string        `json:"message"`
	Reason        result.Reason `json:"reason,omitempty"`
	Mode          result.Mode   `json:"mode"`
	Text          string        `json:"text"`
	Duration      float64       `json:"duration"`
	SpeechSeconds float64       `json:"speech_seconds"`

	Band      result.Band   `json:"band,omitempty"`
	BandRange []result.Band `json:"band_range,omitempty"`

	Score        float64 `json:"score"`
	Accuracy     float64 `json:"accuracy"`
	Fluency      float64 `json:"fluency"`
	Prosody      float64 `json:"prosody"`
	Completeness float64 `json:"completeness"`
	ModelScore   float64 `json:"model_score,omitempty"`

	Baselines    result.Baselines    `json:"baselines"`
	Words        []publicWord        `json:"words"`
	Disfluencies []result.Disfluency `json:"disfluencies,omitempty"`
	Delivery     *result.Delivery    `json:"delivery,omitempty"`
	Advice       []publicAdvice      `json:"advice,omitempty"`
	Stretches    []result.Stretch    `json:"stretches,omitempty"`
	Speakers     []result.Speaker    `json:"speakers,omitempty"`
	OwnVoice     string              `json:"own_voice,omitempty"`

	Model       string            `json:"model"`
	Calibration string            `json:"calibration"`
	Extra       map[string]string `json:"extra,omitempty"`
}

type publicWord struct {
	Text        string         `json:"text"`
	Start       float64        `json:"start"`
	End         float64        `json:"end"`
	Score       float64        `json:"score"`
	Verdict     result.Verdict `json:"verdict"`
	Stress      result.Stress  `json:"stress"`
	Guessed     bool           `json:"guessed,omitempty"`
	Unsure      bool           `json:"unsure,omitempty"`
	SoundedLike string         `json:"sounded_like,omitempty"`
	Token       int            `json:"token"`
	Phones      []publicPhone  `json:"phones"`
}

type publicPhone struct {
	Phone         phone.Phone    `json:"phone"`
	IPA           string         `json:"ipa"`
	Start         float64        `json:"start"`
	End           float64        `json:"end"`
	Score         float64        `json:"score"`
	Verdict       result.Verdict `json:"verdict"`
	Heard         phone.Phone    `json:"heard,omitempty"`
	LexicalStress int            `json:"lexical_stress,omitempty"`
	WordStart     bool           `json:"word_start,omitempty"`
}

type publicAdvice struct {
	Kind  string            `json:"kind"`
	Code  result.AdviceCode `json:"code"`
	Title string            `json:"title"`
	Tip   string            `json:"tip"`
	Phone phone.Phone       `json:"phone,omitempty"`
	Heard phone.Phone       `json:"heard,omitempty"`
	Words []int             `json:"words,omitempty"`
}

// publish returns a result in its public form, with its codes put into words.
func publish(r result.Result) publicResult {
	p := publicResult{
		Audio: r.Audio, Status: r.Status, Message: messages.Message(r), Reason: r.Reason, Mode: r.Mode, Text: r.Text,
		Duration: r.Duration, SpeechSeconds: r.SpeechSeconds, Band: r.Band, BandRange: r.BandRange,
		Score: r.Score, Accuracy: r.Accuracy, Fluency: r.Fluency, Prosody: r.Prosody,
		Completeness: r.Completeness, ModelScore: r.ModelScore, Baselines: r.Baselines,
		Words: []publicWord{}, Disfluencies: r.Disfluencies, Delivery: r.Delivery,
		Stretches: r.Stretches, Speakers: r.Speakers, OwnVoice: r.OwnVoice,
		Model: r.Model, Calibration: r.Calibration, Extra: r.Extra,
	}
	for _, w := range r.Words {
		p.Words = append(p.Words, publishWord(w))
	}
	for _, a := range r.Advice {
		title, tip := messages.Advice(a, r.Words)
		p.Advice = append(p.Advice, publicAdvice{a.Code.Kind(), a.Code, title, tip, a.Phone, a.Heard, a.Words})
	}
	return p
}

func publishWord(w result.Word) publicWord {
	word := publicWord{
		Text: w.Text, Start: w.Start, End: w.End, Score: w.Score, Verdict: w.Verdict, Stress: w.Stress,
		Guessed: w.Guessed, Unsure: w.Unsure, SoundedLike: w.SoundedLike, Token: w.Token, Phones: []publicPhone{},
	}
	for _, p := range w.Phones {
		word.Phones = append(word.Phones, publicPhone{
			Phone: p.Phone, IPA: p.IPA, Start: p.Start, End: p.End, Score: p.Score, Verdict: p.Verdict,
			Heard: p.Heard, LexicalStress: p.LexicalStress, WordStart: p.WordStart,
		})
	}
	return word
}
