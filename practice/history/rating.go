package history

import "time"

// Flag is a rater's reason for giving no band.
type Flag string

// The paper's two flags.
const (
	PoorAudio         Flag = "poor_audio"
	TooLittleLanguage Flag = "too_little_language"
)

// RatingKind says what a rater knew and meant. One kind never replaces another.
type RatingKind string

// The kinds of rating.
const (
	// Unknown is the kind of version 1's ratings, which began blind but may have been changed after a colleague's.
	Unknown RatingKind = ""
	// Blind is given without the learner's name, the scorer's band or a colleague's rating.
	Blind RatingKind = "blind"
	// Agreed is the band that raters settled on together.
	Agreed RatingKind = "agreed"
	// Teacher is a teacher's own band for a take, which is shown in place of the scorer's.
	Teacher RatingKind = "teacher"
)

// Independent reports whether a rating of this kind is one rater's first opinion.
func (k RatingKind) Independent() bool { return k == Blind || k == Unknown }

// Rating is one rater's judgement of one clip or, for a Teacher's, of any take: a band or a flag.
type Rating struct {
	Clip    string     `json:"clip"`
	Rater   string     `json:"rater"`
	Kind    RatingKind `json:"kind,omitempty"`
	Band    string     `json:"band,omitempty"`
	Flag    Flag       `json:"flag,omitempty"`
	Created time.Time  `json:"created"`
}
