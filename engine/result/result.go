// Package result is the assessment of one recording. It holds measures and codes, and no sentences: package messages
// words it. Its JSON is the stored form, which the database and archives keep; the command line makes its own.
package result

import "clearsay/engine/phone"

// Status says whether a recording was scored and, if not, why.
type Status string

// The statuses. Only Scored has a band.
const (
	Scored          Status = "scored"
	NoSpeech        Status = "no_speech"
	PoorAudio       Status = "poor_audio"
	TooLittleSpeech Status = "too_little_speech"
	WrongText       Status = "wrong_text"
	NotEnglish      Status = "not_english"
	Error           Status = "error"
)

// Mode says where the text came from.
type Mode string

// The modes: a prompt read aloud, or free speech with a transcript.
const (
	Read Mode = "read"
	Free Mode = "free"
)

// Verdict is the judgement of a word or a sound.
type Verdict string

// The verdicts.
const (
	Good     Verdict = "good"
	Accented Verdict = "accented"
	Wrong    Verdict = "wrong"
	Skipped  Verdict = "skipped"
	Added    Verdict = "added"
)

// Marked reports whether the verdict is anything but Good.
func (v Verdict) Marked() bool { return v != Good }

// Red reports whether the verdict is an error rather than an accent.
func (v Verdict) Red() bool { return v == Wrong || v == Skipped || v == Added }

// Stress is the judgement of a word's stressed syllable.
type Stress string

// The judgements of stress.
const (
	StressOK    Stress = "ok"
	StressWrong Stress = "wrong"
)

// Result is the assessment of one recording. Times are in seconds from its start, and scores run from 0 to 100.
type Result struct {
	Audio    string  `json:"audio"`
	Status   Status  `json:"status"`
	Mode     Mode    `json:"mode"`
	Text     string  `json:"text"`
	Duration float64 `json:"duration"`
	// SpeechSeconds is the time that the scored words take, without the pauses.
	SpeechSeconds float64 `json:"speech_seconds"`

	// Reason says why there is no band. ReasonArgs fill the gaps in its message, such as a file's name.
	Reason     Reason            `json:"reason,omitempty"`
	ReasonArgs map[string]string `json:"reason_args,omitempty"`

	// Band is 0 where there is none. BandRange is then empty, and otherwise the lowest and the highest likely band.
	Band      Band   `json:"band,omitempty"`
	BandRange []Band `json:"band_range,omitempty"`

	Score        float64 `json:"score"`
	Accuracy     float64 `json:"accuracy"`
	Fluency      float64 `json:"fluency"`
	Prosody      float64 `json:"prosody"`
	Completeness float64 `json:"completeness"`

	// ModelScore is the score before a calibration's refitted layer changed it.
	ModelScore float64 `json:"model_score,omitempty"`

	Baselines    Baselines    `json:"baselines"`
	Words        []Word       `json:"words"`
	Disfluencies []Disfluency `json:"disfluencies,omitempty"`
	Delivery     *Delivery    `json:"delivery,omitempty"`
	Advice       []Advice     `json:"advice,omitempty"`

	// Stretches are the parts of the recording that were left out of the scores.
	Stretches []Stretch `json:"stretches,omitempty"`
	// Speakers is filled when more than one person speaks at length.
	Speakers []Speaker `json:"speakers,omitempty"`
	// OwnVoice names the app's own voice that the take is, if it is one. It changes no status, score or band.
	OwnVoice string `json:"own_voice,omitempty"`

	Model       string            `json:"model"`
	Calibration string            `json:"calibration"`
	Extra       map[string]string `json:"extra,omitempty"`

	// Embedding is the input of the scorer's last layer, which a calibration may refit.
	Embedding []float32 `json:"-"`
}

// Baselines are the paper's two simple scorers.
type Baselines struct {
	// GOP is the mean log posterior of the expected phones.
	GOP float64 `json:"gop"`
	// ASRConfidence is the mean log probability of Whisper's tokens, when its decoder ran.
	ASRConfidence *float64 `json:"asr_confidence,omitempty"`
}

// Word is a typed token that is said aloud, or an added word.
type Word struct {
	Text    string  `json:"text"`
	Start   float64 `json:"start"`
	End     float64 `json:"end"`
	Score   float64 `json:"score"`
	Verdict Verdict `json:"verdict"`
	Stress  Stress  `json:"stress"`
	Guessed bool    `json:"guessed,omitempty"`
	// Unsure is set for a word of free speech that may have been misheard.
	Unsure bool `json:"unsure,omitempty"`
	// Misstressed is positive if listeners would hear the stress as misplaced, negative if not, and 0 if it is not known.
	Misstressed float32 `json:"-"`
	// SoundedLike is another word that a listener would take this one for.
	SoundedLike string `json:"sounded_like,omitempty"`
	// Token is the word's index among the text's tokens, or -1 for an added word.
	Token  int     `json:"token"`
	Phones []Phone `json:"phones"`
}

// StrongSyllable returns which syllable the dictionary stresses, counting from 1, or 0 if it stresses none.
func (w Word) StrongSyllable() int {
	n := 0
	for _, p := range w.Phones {
		if p.Verdict == Added || !p.Phone.IsVowel() {
			continue
		}
		n++
		if p.LexicalStress == int(phone.Primary) {
			return n
		}
	}
	return 0
}

// SpeechSeconds returns the time that some words take, without the pauses.
func SpeechSeconds(words []Word) float64 {
	sum := 0.0
	for _, w := range words {
		sum += w.End - w.Start
	}
	return sum
}

// Phone is an expected sound, or an added one.
type Phone struct {
	Phone   phone.Phone `json:"phone"`
	IPA     string      `json:"ipa"`
	Start   float64     `json:"start"`
	End     float64     `json:"end"`
	Score   float64     `json:"score"`
	Verdict Verdict     `json:"verdict"`
	// Heard is the sound that was said: the expected one when it is good, and phone.None when it was skipped.
	Heard phone.Phone `json:"heard,omitempty"`
	// Evidence is the graded evidence of an error, in standard deviations from right speech.
	Evidence float32 `json:"evidence,omitempty"`
	// LexicalStress is the dictionary's: 1 for primary, 2 for secondary.
	LexicalStress int `json:"lexical_stress,omitempty"`
	// WordStart marks the first sound of each spoken word.
	WordStart bool `json:"word_start,omitempty"`
}

// Mistake returns the sound that was expected and the one that was heard, for a marked phone. Expected is phone.None
// for a sound that was added, and heard for one that was left out. They are equal for one that was only unclear.
func (p Phone) Mistake() (expected, heard phone.Phone) {
	switch {
	case p.Verdict == Added:
		return phone.None, p.Phone
	case p.Verdict == Skipped:
		return p.Phone, phone.None
	case p.Heard == phone.None:
		return p.Phone, p.Phone
	}
	return p.Phone, p.Heard
}

// DisfluencyKind tells fillers from repairs.
type DisfluencyKind string

// The kinds of disfluency.
const (
	Filler     DisfluencyKind = "filler"
	Repetition DisfluencyKind = "repetition"
	Restart    DisfluencyKind = "restart"
)

// Disfluency is speech outside the text that counts against fluency alone.
type Disfluency struct {
	Kind  DisfluencyKind `json:"kind"`
	Start float64        `json:"start"`
	End   float64        `json:"end"`
}

// Span is a part of the recording.
type Span struct {
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// StretchKind says why a stretch was not scored.
type StretchKind string

// The kinds of stretch.
const (
	OtherLanguage StretchKind = "other_language"
	OtherSpeaker  StretchKind = "other_speaker"
)

// Stretch is speech that is not the learner's English.
type Stretch struct {
	Start float64     `json:"start"`
	End   float64     `json:"end"`
	Kind  StretchKind `json:"kind"`
}

// Speaker is one of several people in a recording.
type Speaker struct {
	Spans []Span `json:"spans"`
	// Seconds is the length of their speech.
	Seconds float64 `json:"seconds"`
	// Scored is set for the speaker whom the result is about.
	Scored bool `json:"scored"`
}
