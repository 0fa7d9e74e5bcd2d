package verdict

// Thresholds turn scores and evidence into verdicts. They are a file of the model bundle, which training writes.
type Thresholds struct {
	// A sound is good from SoundGood up, and wrong under SoundWrong. The scorer places each sound on that scale.
	SoundGood  float64 `json:"sound_good"`
	SoundWrong float64 `json:"sound_wrong"`
	// OtherWord is the log odds with which a word that stands alone counts as another word, one sound away.
	OtherWord float32 `json:"other_word"`
	// Added is the log odds that an added sound needs.
	Added float32 `json:"added"`
	// RuledOut is the log probability under which a sound is taken not to have been made at all.
	RuledOut float32 `json:"ruled_out"`
	// Missing is the log probability of no sound above which a sound is not there. A word with none of its sounds
	// is skipped if together they have a log probability under Absent.
	Missing float32 `json:"missing"`
	Absent  float32 `json:"absent"`

	// A word is good from WordGood up if its sounds are. It is wrong under WordWrong with any marked sound, and under
	// WordWithError with a red one.
	WordGood      float64 `json:"word_good"`
	WordWrong     float64 `json:"word_wrong"`
	WordWithError float64 `json:"word_with_error"`
	// WordShare is how much of a red sound's loss its word bears, and AddedLoss what a faint added sound counts as.
	WordShare float64 `json:"word_share"`
	AddedLoss float64 `json:"added_loss"`
	// Fluent is the fluency from which the judge of stress may not overrule the probe. The raters who taught the judge
	// heard hardly anybody so fluent.
	Fluent float64 `json:"fluent"`
	// Excused is the score of a name, or of a word whose pronunciation is a guess, when it was said.
	Excused float64 `json:"excused"`
}
