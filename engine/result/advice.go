package result

import "clearsay/engine/phone"

// Advice is one thing worth fixing.
type Advice struct {
	Code AdviceCode `json:"code"`
	// Phone and Heard name the mistake for MendSound, as Phone.Mistake does. IPA is the marked sound's symbol.
	Phone phone.Phone `json:"phone,omitempty"`
	IPA   string      `json:"ipa,omitempty"`
	Heard phone.Phone `json:"heard,omitempty"`
	// Words are indices into Result.Words.
	Words []int `json:"words,omitempty"`
}

// AdviceCode says what to do. Its value is stored, and is its key in the catalogue of messages.
type AdviceCode string

// The codes of advice.
const (
	MendSound          AdviceCode = "mend_sound"
	MoveStress         AdviceCode = "move_stress"
	SayEveryWord       AdviceCode = "say_every_word"
	ReadToEnd          AdviceCode = "read_to_end"
	KeepGoing          AdviceCode = "keep_going"
	FewerFillers       AdviceCode = "fewer_fillers"
	JoinPhrases        AdviceCode = "join_phrases"
	PauseAtPunctuation AdviceCode = "pause_at_punctuation"
	SpeedUp            AdviceCode = "speed_up"
	ShortenPauses      AdviceCode = "shorten_pauses"
	SlowDown           AdviceCode = "slow_down"
	VaryPitch          AdviceCode = "vary_pitch"
	FallAtEnd          AdviceCode = "fall_at_end"
	// MayBeMissed is about words of free speech that a listener may miss. It blames no sound.
	MayBeMissed AdviceCode = "may_be_missed"
)

var adviceKinds = map[AdviceCode]string{
	MendSound:          "sound",
	MoveStress:         "stress",
	SayEveryWord:       "skipped",
	ReadToEnd:          "skipped",
	KeepGoing:          "repairs",
	FewerFillers:       "pauses",
	JoinPhrases:        "pauses",
	PauseAtPunctuation: "pauses",
	SpeedUp:            "speed",
	ShortenPauses:      "speed",
	SlowDown:           "speed",
	VaryPitch:          "intonation",
	FallAtEnd:          "intonation",
	MayBeMissed:        "unsure",
}

// Kind returns the group that the code belongs to, such as "sound" or "pauses", or "" for an unknown code.
func (c AdviceCode) Kind() string { return adviceKinds[c] }
