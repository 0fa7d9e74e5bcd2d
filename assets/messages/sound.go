package messages

import (
	"cmp"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// weakVowels are the catalogue's keys for the two vowels that share a phone with a full one.
var weakVowels = map[string]string{"ə": "AX", "ɚ": "AXR"}

// SoundLabel names a sound for a learner who knows no IPA, as in "th as in think". The symbol may be empty.
func SoundLabel(p phone.Phone, ipa string) string { return text("sound.label", spelling(p, ipa)) }

// SoundName is SoundLabel for use inside a sentence, as in `“th” (as in think)`.
func SoundName(p phone.Phone, ipa string) string { return text("sound.in_sentence", spelling(p, ipa)) }

func spelling(p phone.Phone, ipa string) args {
	guide := assets.GuideAs(p, ipa)
	return args{"Letters": guide.Letters, "Keyword": guide.Keyword}
}

// How says how to make a sound. The symbol may be empty.
func How(p phone.Phone, ipa string) string {
	return text("how."+cmp.Or(weakVowels[ipa], p.String()), nil)
}

// Sound says what happened to one sound of a word, and how to mend it.
func Sound(p result.Phone) (title, tip string) {
	m := MistakeOf(p)
	switch {
	case !p.Verdict.Marked():
		return text("mistake.clear", m.names()), ""
	case p.Verdict == result.Accented && m.Heard == m.Sound:
		return text("mistake.nearly", m.names()), m.Tip()
	}
	return m.Title(), m.Tip()
}

// Mistake is one way in which a sound goes wrong. Sound is phone.None for a sound that was added, and Heard for one
// that was left out. They are equal for one that was only unclear.
type Mistake struct {
	Sound phone.Phone
	// IPA is Sound's symbol, which tells a weak vowel from a full one. It may be empty.
	IPA   string
	Heard phone.Phone
}

// MistakeOf returns the mistake in a marked phone.
func MistakeOf(p result.Phone) Mistake {
	expected, heard := p.Mistake()
	return Mistake{expected, p.IPA, heard}
}

// form is the last part of the keys that word the mistake.
func (m Mistake) form() string {
	switch {
	case m.Sound == phone.None && m.Heard.IsVowel():
		return "added_vowel"
	case m.Sound == phone.None:
		return "added"
	case m.Heard == phone.None:
		return "missing"
	case m.Heard == m.Sound:
		return "unclear"
	}
	return "replaced"
}

func (m Mistake) names() args {
	return args{"Sound": SoundName(m.Sound, m.IPA), "Heard": SoundName(m.Heard, "")}
}

// Title says what happened, as in `“th” (as in think) sounded like “s” (as in sun)`.
func (m Mistake) Title() string { return text("mistake."+m.form(), m.names()) }

// Brief is Title with symbols for names, as in "/θ/ sounded like /s/".
func (m Mistake) Brief() string {
	symbols := args{"Sound": "/" + cmp.Or(m.IPA, m.Sound.IPA()) + "/", "Heard": "/" + m.Heard.IPA() + "/"}
	return text("mistake."+m.form(), symbols)
}

// If heads the mistake's tip in a guide to the sound, as in "If you leave it out".
func (m Mistake) If() string {
	if m.Heard == phone.None {
		return text("mistake.if_missing", nil)
	}
	return text("mistake.if_replaced", m.names())
}

// Tip says how to mend the mistake. One with no tip of its own gets the way to make the expected sound.
func (m Mistake) Tip() string {
	own := m.ownTip()
	switch {
	case own != "":
		return own
	case m.Sound == phone.None:
		return text("tip."+m.form(), spelling(m.Heard, ""))
	case m.Heard == phone.None:
		return text("tip.missing", args{"How": How(m.Sound, m.IPA)})
	}
	return How(m.Sound, m.IPA)
}

// ownTip returns the tip that was written for this very mistake, or "". Those of a phone are about its full vowel.
func (m Mistake) ownTip() string {
	if m.Sound != phone.None && weakVowels[m.IPA] != "" {
		return ""
	}
	tip, _ := lookUp("confusion."+cmp.Or(m.Sound.String(), "none")+"."+cmp.Or(m.Heard.String(), "none"), nil)
	return tip
}

// CommonMistakes returns the mistakes in a sound that have a tip of their own. Leaving it out comes last.
func CommonMistakes(sound phone.Phone) []Mistake {
	var common []Mistake
	for i := 1; i <= phone.Count; i++ {
		m := Mistake{Sound: sound, Heard: phone.Phone(i % phone.Count)}
		if m.ownTip() != "" {
			common = append(common, m)
		}
	}
	return common
}

// Examples names the words that a mistake was made in, as in `In “think” and “three”`.
func Examples(words []string) string { return text("mistake.examples", args{"Words": quoteAll(words)}) }
