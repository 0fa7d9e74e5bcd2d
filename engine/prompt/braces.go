package prompt

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// maxSounds bounds a pronunciation in braces, well above the longest word.
const maxSounds = 200

// cutBraces takes the pronunciations out of a field. Each stands for all that was typed since the one before, and rest
// is what follows the last.
func cutBraces(field string) (text string, given []variant.Word, rest string, err error) {
	for rest = field; strings.ContainsAny(rest, "{}"); {
		before, after, opened := strings.Cut(rest, "{")
		inside, after, closed := strings.Cut(after, "}")
		switch {
		case !opened || strings.Contains(before, "}"):
			return "", nil, "", ErrUnopened
		case !closed || strings.Contains(inside, "{"):
			return "", nil, "", ErrUnclosed
		}
		sounds, err := parseBraces(inside)
		if err != nil {
			return "", nil, "", fmt.Errorf("%w; write a pronunciation like cat{K AE1 T} or cat{kæt}", err)
		}
		text, rest = text+before, after
		if ending := spoken.Fold(after); ending.Lead == "'" && ending.Word() == "s" {
			return text + after, append(given, exact(before, lexicon.Plural(sounds))), ending.Trail, nil
		}
		given = append(given, exact(before, sounds))
	}
	return text + rest, given, rest, nil
}

func exact(typed string, sounds lexicon.Pronunciation) variant.Word {
	return variant.Word{Spelling: spoken.Fold(typed).Word(), Forms: []lexicon.Pronunciation{sounds}, Exact: true}
}

// parseBraces reads what stands between braces, as ARPAbet in either case or else as IPA.
func parseBraces(text string) ([]phone.Sound, error) {
	sounds, err := lexicon.ParseARPAbet(strings.ToUpper(text))
	hasCapital := strings.ContainsFunc(text, func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsUpper(r) || unicode.IsDigit(r)) })
	if !hasCapital && (err != nil || !slices.ContainsFunc(sounds, isVowel)) {
		sounds, err = parseIPA(text)
	}
	switch {
	case err != nil:
		return nil, err
	case len(sounds) == 0:
		return nil, ErrNoSounds
	case len(sounds) > maxSounds:
		return nil, ErrTooManySounds
	}
	if !strings.ContainsAny(text, "012ˈ'’") {
		stressMonosyllable(sounds, strings.Contains(text, "ə"))
	}
	sounds[0].WordStart = true
	return sounds, nil
}

func isVowel(s phone.Sound) bool { return s.Phone.IsVowel() }

// stressMonosyllable stresses a word of one syllable that was typed with no stress. A longer word gets none, so that
// no stress is ever held against the learner that the teacher did not give.
func stressMonosyllable(sounds []phone.Sound, schwa bool) {
	if i := slices.IndexFunc(sounds, isVowel); i >= 0 && !schwa && !slices.ContainsFunc(sounds[i+1:], isVowel) {
		if sounds[i].IPA == lexicon.NewSound(sounds[i].Phone, phone.Unstressed).IPA {
			sounds[i] = lexicon.NewSound(sounds[i].Phone, phone.Primary)
		}
		sounds[i].Stress = phone.Primary
	}
}

// ipaSymbols are the symbols that dictionaries use besides each phone's own.
var ipaSymbols = map[string]phone.Phone{
	"ɑː": phone.AA, "ɒ": phone.AA, "aː": phone.AA, "a": phone.AE, "ə": phone.AH, "ᵊ": phone.AH, "ɐ": phone.AH, "ɔː": phone.AO, "oː": phone.AO,
	"au": phone.AW, "ai": phone.AY, "ʌɪ": phone.AY, "ɑɪ": phone.AY, "e": phone.EH, "ɛː": phone.EH, "ε": phone.EH,
	"ɜ": phone.ER, "ɜː": phone.ER, "əː": phone.ER, "ɚ": phone.ER, "ɝː": phone.ER, "ə˞": phone.ER, "ɜ˞": phone.ER, "ei": phone.EY, "eː": phone.EY,
	"ᵻ": phone.IH, "ɨ": phone.IH, "iː": phone.IY, "əʊ": phone.OW, "ou": phone.OW, "o": phone.OW, "ɔi": phone.OY, "oɪ": phone.OY, "uː": phone.UW,
	"ʧ": phone.CH, "ʤ": phone.JH, "g": phone.G, "r": phone.R, "ɻ": phone.R, "ɫ": phone.L, "ɾ": phone.D, "ʔ": phone.T, "ʍ": phone.W, "x": phone.K,
}

func ipaPhone(symbol string) phone.Phone {
	for p := phone.AA; p <= phone.ZH; p++ {
		if p.IPA() == symbol {
			return p
		}
	}
	return ipaSymbols[symbol]
}

// Ties and the mark of a glide say nothing that the 39 phones tell apart. A syllabic consonant is scored with a schwa.
var ipaMarks = strings.NewReplacer(":", "ː", "\u0361", "", "\u035c", "", "\u032f", "", "t\u032c", "t", "ʰ", "",
	"l\u0329", "əl", "n\u0329", "ən", "m\u0329", "əm")

func parseIPA(text string) ([]phone.Sound, error) {
	var sounds []phone.Sound
	stress := phone.Unstressed
	for rest := []rune(ipaMarks.Replace(norm.NFC.String(text))); len(rest) > 0; {
		size := min(2, len(rest))
		if ipaPhone(string(rest[:size])) == phone.None {
			size = 1
		}
		symbol := string(rest[:size])
		p := ipaPhone(symbol)
		switch {
		case p.IsVowel():
			sounds, stress = append(sounds, phone.Sound{Phone: p, Stress: stress, IPA: symbol}), phone.Unstressed
		case p == phone.R && len(sounds) > 0 && sounds[len(sounds)-1].Phone == phone.ER:
			sounds[len(sounds)-1].IPA = phone.ER.IPA()
		case p != phone.None:
			sounds = append(sounds, lexicon.NewSound(p, phone.Unstressed))
		case strings.ContainsAny(symbol, "ˈ'’"):
			stress = phone.Primary
		case symbol == "ˌ":
			stress = phone.Secondary
		case !unicode.IsSpace(rest[0]) && !strings.ContainsAny(symbol, "/[]().·-‿ːˑ"):
			return nil, &lexicon.SymbolError{Symbol: symbol, Notation: lexicon.IPA}
		}
		rest = rest[size:]
	}
	return sounds, nil
}
