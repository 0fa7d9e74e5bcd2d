package transcript

// Parameters are the bundle's transcript.json.
type Parameters struct {
	// FewestPhones is the number of phones that the recogniser must hear in a chunk for Whisper to be asked about it.
	// Whisper invents words for a cough or a tune, and the recogniser does not.
	FewestPhones int `json:"fewest_phones"`
	// FewestWords is the shortest free speech that is scored.
	FewestWords int `json:"fewest_words"`
	// UnsureBelow is a probability that two in three misheard words are under, and one in twelve of the others.
	UnsureBelow float64 `json:"unsure_below"`
	// Guesswork is the mean log probability under which Whisper is making a sentence up.
	Guesswork float64 `json:"guesswork"`
	// LeastShift and MostShift bound the weight of the text-free score.
	LeastShift float64 `json:"least_shift"`
	MostShift  float64 `json:"most_shift"`
	// AccentedSound and AccentedWord are the lowest scores that are not red.
	AccentedSound float64 `json:"accented_sound"`
	AccentedWord  float64 `json:"accented_word"`
}
