package delivery

// Parameters are what training learned about delivery. They are a file of the model bundle.
type Parameters struct {
	// Vowels are fluent speakers' lengths inside a run, by ARPAbet name.
	Vowels map[string]VowelLengths `json:"vowels"`
	// FinalLengthening is how many times longer they make the last vowel of a run.
	FinalLengthening float64 `json:"final_lengthening"`
	// MisplacedOdds is the natural log of the odds by which another syllable must beat the dictionary's to have the
	// stress. One with secondary stress needs SecondaryOdds, since fluent speakers move the stress there to keep two
	// stresses apart: "thirTEEN", but "THIRteen men".
	MisplacedOdds float64 `json:"misplaced_odds"`
	SecondaryOdds float64 `json:"secondary_odds"`
	// TimingShare is how much the timing score counts in fluency, at each of the TimingSeconds of speech.
	TimingShare   Ends `json:"timing_share"`
	TimingSeconds Ends `json:"timing_seconds"`
	// BrokenFluency is the most that fluency may score with no pause inside a phrase, and with one after every word.
	BrokenFluency Ends `json:"broken_fluency"`
	// ProsodyLead is the most that prosody may score above fluency.
	ProsodyLead float64 `json:"prosody_lead"`
	// FlatProsody is the most that prosody may score on one note, and at the limit of what counts as monotone.
	FlatProsody Ends `json:"flat_prosody"`
}

// VowelLengths are geometric means, in milliseconds.
type VowelLengths struct {
	Unstressed float64 `json:"unstressed"`
	Stressed   float64 `json:"stressed"`
}
