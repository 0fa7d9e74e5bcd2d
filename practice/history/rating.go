package history

import "time"

// Flag is a rater's reason for giving no band.
type Flag string

// The paper's two flags.
const (
	PoorAudio         Flag = "poor_audio"
	TooLittleLanguage Flag = "too_little_language"
)

// Rating is one rater's judgement of one clip: a band or a flag.
type Rating struct {
	Clip    string    `json:"clip"`
	Rater   string    `json:"rater"`
	Band    string    `json:"band,omitempty"`
	Flag    Flag      `json:"flag,omitempty"`
	Created time.Time `json:"created"`
}
