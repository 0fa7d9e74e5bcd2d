package transcript

// Parameters are the bundle's transcript.json, which is set by hand, and free.json, which training fits.
type Parameters struct {
	Rules Rules
	Fit   Fit
}

// Rules are the numbers that there is too little speech to fit.
type Rules struct {
	// FewestPhones is the number of phones that the recogniser must hear in a chunk for Whisper to be asked about it.
	// Whisper invents words for a cough or a tune, and the recogniser does not.
	FewestPhones int `json:"fewest_phones"`
	// SpeechPhones is the number of phones with which a chunk is speech, even if Whisper thinks that it is none.
	SpeechPhones int `json:"speech_phones"`
	// TellingPhones is the number of phones from which a poor transcript shows that speech is unintelligible.
	// Whisper often mistakes the whole of a short phrase, however clear.
	TellingPhones int `json:"telling_phones"`
	// ClearOdds are the log odds against being unintelligible with which speech is clear.
	ClearOdds float64 `json:"clear_odds"`
	// FewestWords is the shortest free speech that is scored.
	FewestWords int `json:"fewest_words"`

	Remark Remark `json:"remark"`

	// MisheardCost is the share of its score that a word loses for being misheard. The experts knew what each word
	// was meant to be, and a listener does not.
	MisheardCost float64 `json:"misheard_cost"`
	// WrongBelow and AccentedBelow are the word scores under which a word is red and amber.
	WrongBelow    float64 `json:"wrong_below"`
	AccentedBelow float64 `json:"accented_below"`
	// UnblamedSound is the least score of a sound whose mark is taken away.
	UnblamedSound float64 `json:"unblamed_sound"`
}

// Remark holds the thresholds for a stretch to be left out as another language.
type Remark struct {
	// Explained is the share of a phrase's phones under which the transcript does not account for it.
	Explained float64 `json:"explained"`
	// FewestPhones is the shortest stretch whose language can be told.
	FewestPhones int `json:"fewest_phones"`
	// Odds are Whisper's log odds against English that it takes. They are long, since its likeliest language for a
	// strong accent is often the speaker's first.
	Odds float64 `json:"odds"`
	// DoubtfulOdds are enough where the transcript explains the share ClearEnglish of the phones around the stretch.
	DoubtfulOdds float64 `json:"doubtful_odds"`
	ClearEnglish float64 `json:"clear_english"`
	// A transcript is a translation if its mean log probability is above SureWords, and it explains less than the
	// share Translated of the phones.
	SureWords  float64 `json:"sure_words"`
	Translated float64 `json:"translated"`
	// Sound with LongPhones or more may hold some English, unless its odds against it reach SureOdds.
	LongPhones int     `json:"long_phones"`
	SureOdds   float64 `json:"sure_odds"`
	// LeastEnglish is the share of a take's phones that must be left for it to count as English.
	LeastEnglish float64 `json:"least_english"`
}

// Fit is the second stage, which turns the evidence on a take into its scores.
type Fit struct {
	// Total, Accuracy, Fluency and Prosody estimate the experts' ratings of a take.
	Total    Aspect `json:"total"`
	Accuracy Aspect `json:"accuracy"`
	Fluency  Aspect `json:"fluency"`
	Prosody  Aspect `json:"prosody"`
	// Fault estimates the log odds that the experts fault a word.
	Fault Linear `json:"fault"`
	// Misheard estimates the log odds that a word is not the one that the speaker meant.
	Misheard Linear `json:"misheard"`
	// NoLanguage is above zero for sound that is no language at all. Unintelligible is above zero where Whisper made
	// out too little for a band.
	NoLanguage     Linear `json:"no_language"`
	Unintelligible Linear `json:"unintelligible"`
}
