package whisper

// thresholds are the bundle's whisper.json. Odds and probabilities are natural logs, but for Silence.
type thresholds struct {
	// TrialOdds are the odds against English above which the other language is tried out.
	TrialOdds float64 `json:"trial_odds"`
	// Passable is the mean probability in that trial that counts neither way. TrialWeight turns the rest into odds.
	Passable    float64 `json:"passable"`
	TrialWeight float64 `json:"trial_weight"`
	// ForeignOdds are the odds against English above which a chunk is not worth hearing again in parts.
	ForeignOdds float64 `json:"foreign_odds"`
	// NumberOdds favour the words for numbers where Whisper would write a figure.
	NumberOdds float32 `json:"number_odds"`
	// ObscenityOdds are how much likelier than any other word an obscenity must be for it to be written. Whisper
	// would otherwise put them in the mouths of children whom it cannot make out.
	ObscenityOdds float32 `json:"obscenity_odds"`
	// Invented is the mean probability under which words are made up. InventedInSilence takes its place when the
	// probability that nobody speaks is above Silence.
	Invented          float64 `json:"invented"`
	InventedInSilence float64 `json:"invented_in_silence"`
	Silence           float64 `json:"silence"`
}

// invented reports whether a draft is what Whisper says for sound that is no speech. There it wants to write
// "[Music]" or nothing, so the words that it is left with are far less probable than a beginner's.
func (t thresholds) invented(d draft) bool {
	confidence := meanLogProbability(d.tokens)
	return confidence < t.Invented || confidence < t.InventedInSilence && d.noSpeech > t.Silence
}
