package messages

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
		m := Mistake{a.Phone, a.IPA, a.Heard}
		maps.Copy(gaps, m.names())
		return text(key+"."+m.form(), gaps), m.Tip()
	}
	title, tip = text(key+".title", gaps), text(key+".tip", nil)
	switch {
	case a.Code == result.MoveStress && len(about) > 0:
		tip = strongSyllableTip(about[0])
	case (a.Code == result.SayEveryWord || a.Code == result.ReadToEnd) && len(about) > mostQuoted:
		title = text(key+".count", args{"Count": len(about)})
	}
	return title, tip
}

func strongSyllableTip(w result.Word) string {
	n := w.StrongSyllable()
	if n == 0 || n > lastOrdinal {
		return text("advice.move_stress.tip", nil)
	}
	ordinal := text("ordinal."+strconv.Itoa(n), nil)
	return text("advice.move_stress.syllable", args{"Word": quote([]string{w.Text}), "Ordinal": ordinal})
}

// quote names the first few different words, without their punctuation, as in `“think” and “three”`.
func quote(words []string) string {
	var names []string
	for _, word := range words {
		if len(names) == mostQuoted {
			break
		}
		word = strings.TrimFunc(word, func(r rune) bool { return unicode.IsPunct(r) && r != '%' && r != '&' })
		if !slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, word) }) {
			names = append(names, word)
		}
	}
	return quoteAll(names)
}

func quoteAll(names []string) string {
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
