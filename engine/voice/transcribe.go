package voice

import (
	"slices"
	"strings"

	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// maxSounds is the most that the network is given at once: about twelve seconds, a little over its longest training clips.
const maxSounds = 150

// sentences cuts the tokens that are said at sentence ends, a list such as "ship, sheep" into its words, and an
// overlong sentence at its last comma.
func sentences(tokens []prompt.Token) [][]prompt.Token {
	said := readAloud(tokens)
	list := !slices.ContainsFunc(said[:max(len(said)-1, 0)], func(t prompt.Token) bool { return t.Break == prompt.NoBreak })
	var all [][]prompt.Token
	var open []prompt.Token
	for _, t := range said {
		open = append(open, t)
		cut := 0
		if list || t.Break >= prompt.SentenceBreak {
			cut = len(open)
		} else if length(open) > maxSounds {
			cut = len(open)
			for i := len(open) / 3; i < len(open); i++ {
				if open[i].Break == prompt.PhraseBreak {
					cut = i + 1
				}
			}
		}
		if cut > 0 {
			all, open = append(all, open[:cut:cut]), open[cut:]
		}
	}
	if len(open) > 0 {
		all = append(all, open)
	}
	return all
}

// readAloud returns the tokens that a reader says, with a broken word made whole and a pause at a gap or a line's end.
// Optional tokens are said only when there is nothing else.
func readAloud(tokens []prompt.Token) []prompt.Token {
	onlyOptional := !slices.ContainsFunc(tokens, prompt.Token.Expected)
	var said []prompt.Token
	for _, t := range tokens {
		if t.MayPause {
			t.Break = max(t.Break, prompt.PhraseBreak)
		}
		last := len(said) - 1
		switch {
		case t.Gap && last >= 0:
			said[last].Break = max(said[last].Break, t.Break)
		case len(t.Readings) == 0 || t.Optional && !onlyOptional:
		case last >= 0 && said[last].Broken:
			t.Readings = []prompt.Reading{
				{Sounds: slices.Concat(usual(said[last], false), usual(t, false))},
				{Sounds: slices.Concat(usual(said[last], true), usual(t, true)), British: true},
			}
			said[last] = t
		default:
			said = append(said, t)
		}
	}
	return said
}

// usual returns a token's first reading, or for a British voice its first British one.
func usual(t prompt.Token, british bool) []phone.Sound {
	i := slices.IndexFunc(t.Readings, func(r prompt.Reading) bool { return r.British })
	if british && i >= 0 {
		return t.Readings[i].Sounds
	}
	return t.Readings[0].Sounds
}

func length(tokens []prompt.Token) int {
	n := 0
	for _, t := range tokens {
		n += len(t.Readings[0].Sounds)
	}
	return n
}

// transcribe writes a sentence in the symbols of eSpeak's British English. The American voices were trained on those
// too, and make noise of æ, ɚ, ɾ and o.
func transcribe(sentence []prompt.Token, british bool) string {
	var b strings.Builder
	for n, t := range sentence {
		last := n == len(sentence)-1
		unstressed := t.Function && t.Break == prompt.NoBreak && !last
		sounds := usual(t, british)
		for start, end := 0, 1; end <= len(sounds); end++ {
			if end == len(sounds) || sounds[end].WordStart {
				b.WriteByte(' ')
				writeWord(&b, sounds[start:end], british, unstressed)
				start = end
			}
		}
		switch {
		case t.Break == prompt.QuestionBreak:
			b.WriteByte('?')
		case t.Break == prompt.PhraseBreak:
			b.WriteByte(',')
		case last:
			b.WriteByte('.')
		}
	}
	return b.String()[1:]
}

func writeWord(b *strings.Builder, word []phone.Sound, british, unstressed bool) {
	// Braces may give no stress, which the network has never seen in a word that matters.
	main := slices.IndexFunc(word, func(s phone.Sound) bool { return s.Stress == phone.Primary })
	if main < 0 {
		main = slices.IndexFunc(word, func(s phone.Sound) bool { return s.Phone.IsVowel() && s.IPA != "ə" && s.IPA != "ɚ" })
	}
	at := func(i int) phone.Sound {
		if i < 0 || i >= len(word) {
			return phone.Sound{}
		}
		return word[i]
	}
	for i, s := range word {
		switch {
		case unstressed:
		case i == main || s.Stress == phone.Primary:
			b.WriteString("ˈ")
		case s.Stress == phone.Secondary && (i < main || at(i+1).Phone != phone.None):
			b.WriteString("ˌ")
		}
		b.WriteString(symbol(at(i-1), s, at(i+1), at(i+2), british))
	}
}

var symbols = map[phone.Phone]string{phone.AE: "a", phone.AO: "ɔː", phone.IY: "iː", phone.OW: "əʊ", phone.UW: "uː", phone.ER: "ɜː"}

func symbol(before, s, next, afterNext phone.Sound, british bool) string {
	closingR := next.Phone == phone.R && !afterNext.Phone.IsVowel()
	glides := closingR || next.IPA == "ə" && next.Stress == phone.Unstressed
	switch {
	case s.IPA == "ɒ", s.Phone == phone.AA && s.IPA != "ɑː" && !closingR:
		return "ɒ"
	case s.Phone == phone.AA:
		return "ɑː"
	// To an American voice ɔː mostly meant "or", so "caught" would be "court", and an r after it is one too many.
	case s.Phone == phone.AO && !british && next.Phone != phone.R && next.Phone != phone.L:
		return "ɒ"
	case s.Phone == phone.R && before.Phone == phone.AO && next.Phone != phone.None && !next.Phone.IsVowel():
		return ""
	case s.IPA == "ə" && before.Phone == phone.None && next.Phone != phone.N, s.IPA == "ə" && next.Phone == phone.None && !british && before.Phone != phone.DH:
		return "ɐ"
	case s.IPA == "ə":
		return "ə"
	case s.IPA == "ɚ":
		return "əɹ"
	case s.Phone == phone.ER && next.Phone.IsVowel():
		return "ɜːɹ"
	case s.Phone == phone.IY && s.Stress == phone.Unstressed && next.Phone.IsVowel():
		return "ɪ"
	case s.Phone == phone.IY && s.Stress == phone.Unstressed && (next.Phone == phone.None || next.Phone == phone.Z):
		return "i"
	case s.Phone == phone.IH && glides:
		return map[bool]string{true: "iə", false: "i"}[closingR]
	case s.Phone == phone.EH && glides:
		return map[bool]string{true: "eə", false: "e"}[closingR]
	case s.Phone == phone.UH && closingR:
		return "ʊə"
	case symbols[s.Phone] != "":
		return symbols[s.Phone]
	}
	return s.Phone.IPA()
}
