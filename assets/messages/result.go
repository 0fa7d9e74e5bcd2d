package messages

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"clearsay/engine/result"
)

// Reason says why a result has no band, and what to do. It is "" for a result that gives no reason.
func Reason(r result.Result) string {
	var message string
	switch r.Reason {
	case "":
		return ""
	case result.Failed:
		message = wordFault(r.ReasonArgs, "", func(detail string) string {
			return text("error."+unexpected, args{"Detail": detail})
		})
	default:
		message = text("reason."+string(r.Reason), argsOf(r.ReasonArgs))
	}
	return cmp.Or(message, text("reason.unknown", nil))
}

// Message says why a result has no band, and what its file lost. It is "" if neither needs saying.
func Message(r result.Result) string {
	sentences := []string{Reason(r)}
	for _, s := range r.Stretches {
		if s.Kind.IsLoss() {
			sentences = append(sentences, stretch(s))
		}
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// NoBand says why a scored result is shown without a band. One that gives no reason is too short for a band.
func NoBand(r result.Result) string { return cmp.Or(Reason(r), text("take.too_short", nil)) }

// NoMeanBand says why a learner who has scores has no band.
func NoMeanBand() string { return text("take.too_short_mean", nil) }

// Refusal says in a few words why a recording has no score. The reason may be empty.
func Refusal(status result.Status, reason result.Reason) string {
	key := string(status)
	if reason == result.NotUnderstood {
		key = string(reason)
	}
	return cmp.Or(text("refusal."+key, nil), text("refusal.error", nil))
}

// Notes says what was left out of a result's scores, and whether the voice is one of the app's own.
func Notes(r result.Result) []string {
	var notes []string
	if r.OwnVoice != "" {
		notes = append(notes, text("take.own_voice", nil))
	}
	for _, s := range r.Stretches {
		notes = append(notes, stretch(s))
	}
	return notes
}

func stretch(s result.Stretch) string {
	return text("stretch."+string(s.Kind), args{"Start": clock(math.Floor(s.Start)), "End": clock(math.Ceil(s.End))})
}

func clock(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

// Score is a heading for a score, as in "Score: 68 of 100".
func Score(score float64) string { return text("take.score", args{"Score": whole(score)}) }

// ShortScore is a score for a list, as in "Score 68".
func ShortScore(score float64) string { return text("take.short_score", args{"Score": whole(score)}) }

// Said says how much of a text was said, from a result's completeness. It shows 100 only for the whole text.
func Said(completeness float64) string { return text("take.said", args{"Percent": int(completeness)}) }

func whole(score float64) string { return fmt.Sprintf("%.0f", score) }

// Label is a message with no gaps. Its value is its key in the catalogue.
type Label string

// The names of the scores.
const (
	Overall      Label = "measure.overall"
	Accuracy     Label = "measure.accuracy"
	Fluency      Label = "measure.fluency"
	Prosody      Label = "measure.prosody"
	Completeness Label = "measure.completeness"
)

// String returns the label's words.
func (l Label) String() string { return text(string(l), nil) }
