package messages

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"clearsay/assets"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

const (
	// mostQuoted is the most words that a title names.
	mostQuoted = 3
	// lastOrdinal is the last syllable that the catalogue has a word for.
	lastOrdinal = 6
)

// Advice says what to work on, and how. Words are those of the result that the advice belongs to.
func Advice(a result.Advice, words []result.Word) (title, tip string) {
	var about []result.Word
	var texts []string
	for _, i := range a.Words {
		if i >= 0 && i < len(words) {
			about, texts = append(about, words[i]), append(texts, words[i].Text)
		}
	}
	key, gaps := "advice."+string(a.Code), args{"Words": quote(texts)}
	if a.Code == result.MendSound {
		return soundAdvice(a, gaps)
	}
	title, tip = text(key+".title", gaps), text(key+".tip", nil)
	switch {
	case a.Code == result.MoveStress && len(about) > 0:
		tip = StressTip(about[0])
	case (a.Code == result.SayEveryWord || a.Code == result.ReadToEnd) && len(about) > mostQuoted:
		title = text(key+".count", args{"Count": len(about)})
	}
	return title, tip
}

// StressTip says how to stress a word.
func StressTip(w result.Word) string {
	n := w.StrongSyllable()
	if n == 0 || n > lastOrdinal {
		return text("advice.move_stress.tip", nil)
	}
	ordinal := text("ordinal."+strconv.Itoa(n), nil)
	return text("advice.move_stress.syllable", args{"Word": quote([]string{w.Text}), "Ordinal": ordinal})
}

func soundAdvice(a result.Advice, gaps args) (title, tip string) {
	guide := assets.GuideAs(a.Phone, a.IPA)
	gaps["Sound"], gaps["Heard"] = inSentence(guide), inSentence(assets.Guide(a.Heard))
	form := "replaced"
	switch {
	case a.Phone == phone.None && a.Heard.IsVowel():
		form = "added_vowel"
	case a.Phone == phone.None:
		form = "added"
	case a.Heard == phone.None:
		form = "missing"
	case a.Heard == a.Phone:
		form = "unclear"
	}
	tip = assets.Tip(a.Phone, a.Heard)
	if a.Heard != phone.None && a.Phone != phone.None && (a.IPA == "ə" || a.IPA == "ɚ") {
		tip = guide.How
	}
	return text("advice.mend_sound."+form, gaps), tip
}

func inSentence(s assets.Sound) string {
	return text("sound.in_sentence", args{"Letters": s.Letters, "Keyword": s.Keyword})
}

// quote names the first few different words, without their punctuation, as in `“think” and “three”`.
func quote(words []string) string {
	var names []string
	for _, word := range words {
		word = strings.TrimFunc(word, func(r rune) bool { return unicode.IsPunct(r) && r != '%' && r != '&' })
		if len(names) < mostQuoted && !slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, word) }) {
			names = append(names, word)
		}
	}
	list := ""
	for i, name := range names {
		name = text("list.quoted", args{"Word": name})
		switch i {
		case 0:
			list = name
		case len(names) - 1:
			list = text("list.and", args{"First": list, "Second": name})
		default:
			list = text("list.comma", args{"First": list, "Second": name})
		}
	}
	return list
}
