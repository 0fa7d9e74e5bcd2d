package export

import (
	"strings"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/progress"
)

// Describe says in a learner's words how a sound went wrong.
func Describe(c progress.Confusion) string {
	name := "“" + assets.GuideAs(c.Sound, c.IPA).Name() + "”"
	switch c.Heard {
	case phone.None:
		return name + " was left out"
	case c.Sound:
		return name + " was unclear"
	default:
		return name + " sounded like “" + assets.Guide(c.Heard).Name() + "”"
	}
}

// Examples names the words that an error was made in.
func Examples(e classroom.Error) string { return "In “" + strings.Join(e.Words, "”, “") + "”" }

// tip says how to mend a confusion. The tips for a phone are about its full vowel, not its weak one.
func tip(c progress.Confusion) string {
	if c.IPA != c.Sound.IPA() {
		return assets.GuideAs(c.Sound, c.IPA).How
	}
	return assets.Tip(c.Sound, c.Heard)
}

// Refusal says in a few words why a recording has no score.
func Refusal(status result.Status) string {
	switch status {
	case result.NoSpeech:
		return "No speech was heard"
	case result.PoorAudio:
		return "The recording is not clear enough"
	case result.TooLittleSpeech:
		return "Too little speech to score"
	case result.WrongText:
		return "It did not sound like the text"
	case result.NotEnglish:
		return "It did not sound like English"
	case history.Waiting:
		return "Not scored yet"
	default:
		return "The recording could not be scored"
	}
}
