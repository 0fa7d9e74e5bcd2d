// Package refusal decides when a recording cannot be scored, and names the cause.
package refusal

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/result"
)

// Refusal is a reason to give no scores. The zero value is no refusal.
type Refusal struct {
	Status result.Status
	Reason result.Reason
}

// Refused reports whether there is a refusal.
func (r Refusal) Refused() bool { return r.Status != "" }

// The refusals.
var (
	Silence    = Refusal{result.NoSpeech, result.Silence}
	OnlyNoise  = Refusal{result.NoSpeech, result.OnlyNoise}
	OtherSound = Refusal{result.NoSpeech, result.OtherSound}
	Noisy      = Refusal{result.PoorAudio, result.Noisy}
	Distorted  = Refusal{result.PoorAudio, result.Distorted}
	TooLittle  = Refusal{result.TooLittleSpeech, result.TooLittle}
	OtherText  = Refusal{result.WrongText, result.OtherText}
	NotEnglish = Refusal{result.NotEnglish, result.AnotherLanguage}
	// NotUnderstood is for speech that has no words in it.
	NotUnderstood = Refusal{result.TooLittleSpeech, result.NotUnderstood}
)

// Thresholds are the bundle's refusal.json.
type Thresholds struct {
	// LeastContrast is in decibels from the background to the peaks; 9 is speech about 2 dB above steady noise.
	LeastContrast float64 `json:"least_contrast"`
	// ClearContrast is the contrast under which the noise is blamed for speech that does not fit its text.
	ClearContrast float64 `json:"clear_contrast"`
	// MostClipped is the share of samples near the top; clean speech has under 3%.
	MostClipped float64 `json:"most_clipped"`
	// LeastPhoneRate is the number of phones to a frame under which sound that fits no text is not speech.
	LeastPhoneRate float64 `json:"least_phone_rate"`
	// FewestPhones is the number of phones under which speech that does not fit its text is too little.
	FewestPhones int `json:"fewest_phones"`

	Match Match `json:"match"`

	// ForeignOdds is the log odds against English that refuse speech. They are long, since Whisper's likeliest
	// language for a strong accent is often the speaker's first.
	ForeignOdds float64 `json:"foreign_odds"`
	// DoubtfulOdds are enough for speech that does not fit its text, if it has DoubtfulPhones or more. Whisper
	// doubts many a weak learner's English in a few words.
	DoubtfulOdds   float64 `json:"doubtful_odds"`
	DoubtfulPhones int     `json:"doubtful_phones"`
}

// Match holds the thresholds for speech to count as an attempt at a text.
type Match struct {
	// Chance is the share of the phones heard that chance explains when a few words are picked out of a long text.
	// It falls by ChanceFall for each phone heard, and is kept from LeastChance to MostChance.
	Chance      float64 `json:"chance"`
	ChanceFall  float64 `json:"chance_fall"`
	LeastChance float64 `json:"least_chance"`
	MostChance  float64 `json:"most_chance"`
	// A text of up to ShortText phones is too short to tell, so any attempt with up to ExtraPhones more is scored.
	ShortText   int `json:"short_text"`
	ExtraPhones int `json:"extra_phones"`
	// AllFound is the share of the text's phones at which all of it is there, perhaps among other talk.
	AllFound float64 `json:"all_found"`
	// A weak attempt explains WeakExplained of the phones heard, and that share and the one found sum to WeakSum.
	WeakExplained float64 `json:"weak_explained"`
	WeakSum       float64 `json:"weak_sum"`
}

// Sound describes a recording, whatever was said in it.
type Sound struct {
	// Frames and Phones count what the recogniser was given, and what it heard.
	Frames, Phones int
	// Steady is set if audible sound was passed over because it was too steady to be speech.
	Steady bool
	// contrast and clipped sum each chunk's measures, weighted by its speech, and weight sums those weights.
	contrast, clipped, weight float64
}

// Add takes in a chunk. Its contrast is in decibels, and clipped is a share of its samples.
func (s *Sound) Add(frames, phones int, contrast, clipped float64) {
	// One clean chunk must not hide a noisy one, so contrast counts only up to this.
	const cleanContrast = 30
	// A chunk with no speech still counts a little, so that speech lost in noise is blamed on the noise.
	weight := float64(phones) + float64(frames)/1000
	s.Frames += frames
	s.Phones += phones
	s.weight += weight
	s.contrast += min(contrast, cleanContrast) * weight
	s.clipped += clipped * weight
}

// OfSound judges a recording before any text is considered.
func (t Thresholds) OfSound(s Sound) Refusal {
	switch {
	case s.Frames == 0 && s.Steady:
		return OnlyNoise
	case s.Frames == 0:
		return Silence
	case s.contrast/s.weight < t.LeastContrast:
		return Noisy
	case s.Phones == 0:
		return OtherSound
	case s.clipped/s.weight > t.MostClipped:
		return Distorted
	}
	return Refusal{}
}

// MatchesText reports whether speech is an attempt at a text, however weak.
func (t Thresholds) MatchesText(a align.Alignment) bool {
	m := t.Match
	chance := min(max(m.Chance-m.ChanceFall*float64(a.Heard), m.LeastChance), m.MostChance)
	switch {
	case !SaysText(a):
		return false
	case a.Expected <= m.ShortText && a.Heard <= a.Expected+m.ExtraPhones, a.Found >= m.AllFound:
		return true
	}
	return a.Explained >= chance || a.Explained >= m.WeakExplained && a.Explained+a.Found >= m.WeakSum
}

// SaysText reports whether any word of the text was found.
func SaysText(a align.Alignment) bool {
	return slices.ContainsFunc(a.Words, func(w align.Word) bool { return w.Token >= 0 })
}

// OfMismatch explains why speech does not fit its text. Where it says OtherText, SeemsForeign may know better.
func (t Thresholds) OfMismatch(s Sound) Refusal {
	switch {
	case float64(s.Phones) < t.LeastPhoneRate*float64(s.Frames):
		return OtherSound
	case s.Phones < t.FewestPhones:
		return TooLittle
	case s.contrast/s.weight < t.ClearContrast:
		return Noisy
	}
	return OtherText
}

// SeemsForeign reports whether speech that does not fit its text is in another language, given Whisper's log odds
// against English for a stretch of so many phones.
func (t Thresholds) SeemsForeign(odds float64, phones int) bool {
	return odds > t.ForeignOdds || odds > t.DoubtfulOdds && phones >= t.DoubtfulPhones
}
