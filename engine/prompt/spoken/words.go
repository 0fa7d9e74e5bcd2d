package spoken

import (
	"slices"
	"strings"
	"unicode"
)

func spell(letters string) string {
	var names []string
	for _, letter := range strings.ToLower(letters) {
		if unicode.IsLetter(letter) {
			names = append(names, string(letter)+".")
		}
	}
	return strings.Join(names, " ")
}

func (r *reader) initials(g []string) Wordings {
	if r.address() {
		return nil
	}
	return Wordings{spell(strings.TrimSuffix(g[0], g[1])) + g[1]}
}

// shouted reports whether the token is among others in capitals, where capitals do not mark an acronym.
func (r *reader) shouted() bool {
	loud := func(t Token) bool { return len(t.Core) > 1 && capitals(t.Core) }
	quiet := func(t Token) bool { return t.Core != strings.ToUpper(t.Core) }
	left, right := r.at(-1), r.at(1)
	return loud(left) && (left.Trail == "" || !quiet(right)) || loud(right) && (r.at(0).Trail == "" || !quiet(left)) ||
		len(left.Core) == 1 && loud(r.at(-2)) || len(right.Core) == 1 && loud(r.at(2)) || left.Core == "I" && !quiet(right)
}

// acronyms are usually said as letters, though they spell words.
const acronyms = "us it who un la ai id ad er ma ba pa ta eu cia usa uae sos sat ceo dna ide ip os pe ufo vip am"

func (r *reader) word(g []string) Wordings {
	typed, word := g[0], strings.ToLower(g[0])
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(typed, "'S"), "'s"), "s")
	letters := Wordings{spell(stem)}
	if stem != typed {
		letters[0] += "'s"
	}
	listed, plain := r.Listed(word), !strings.Contains(stem, "'")
	calendar := r.dayOrMonth(typed)
	switch {
	case calendar != nil:
		return calendar
	case len(typed) == 1 && word != "a" && word != "i":
		return Wordings{word + "."}
	case word == "a" && (r.rest != "" && (isDigit(r.rest[0]) || r.rest[0] == '&') || r.done != "" && r.rest == ""):
		return Wordings{"a."}
	case typed == "A" && r.rest == "" && r.before().Core != "" && !r.shouted() && !r.after().Capitalised():
		return Wordings{"a.", "a"}
	case word == "www":
		return Wordings{spell(word)}
	case !listed && !capitals(stem) && !strings.ContainsAny(word, "aeiouy'"):
		// A typo such as "wht" is among these, so the guess comes too, and marks the token.
		return Wordings{spell(word), word}
	case len(stem) < 2 || !capitals(stem) || !plain:
		return r.humps(typed)
	case listed && r.shouted() && (!among(word, acronyms) || !among(r.before().Word(), "the my your an")):
		return Wordings{word}
	case among(strings.ToLower(stem), acronyms), !listed && (len(stem) <= 3 || !strings.ContainsAny(stem, "AEIOUY")):
		if listed {
			return letters.or(word)
		}
		return letters
	case r.Common(word) && len(stem) > 3 || len(stem) > 6:
		return Wordings{word}
	}
	return Wordings{word}.or(letters...)
}

// humps reads a word that is not listed but joins listed ones with capitals, such as "WhatsApp".
func (r *reader) humps(typed string) Wordings {
	word := strings.ToLower(typed)
	var parts []string
	for start, i := 0, 1; i <= len(typed); i++ {
		if i == len(typed) || unicode.IsUpper(rune(typed[i])) && unicode.IsLower(rune(typed[i-1])) {
			parts, start = append(parts, word[start:i]), i
		}
	}
	if len(parts) == 1 || r.Listed(word) || slices.ContainsFunc(parts, func(part string) bool { return !r.Listed(part) || part == "mc" }) {
		return Wordings{word}
	}
	return Wordings{strings.Join(parts, " ")}
}

// numeral returns the value of a Roman numeral up to XXXIX, or 0.
func numeral(text string) int {
	ones := strings.TrimLeft(text, "X")
	tens := len(text) - len(ones)
	n := slices.Index([]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}, ones)
	if n < 0 || tens > 3 {
		return 0
	}
	return 10*tens + n
}

func (r *reader) roman() Wordings {
	stem := strings.TrimSuffix(r.at(0).Core, "'s")
	n, before := numeral(stem), r.before()
	numbered := among(before.Word(), "war chapter part act scene volume book section unit level phase stage type grade class")
	ruler := among(before.Word(), "elizabeth henry george edward charles james william richard mary louis paul john napoleon peter alexander philip")
	var ways Wordings
	switch {
	case n == 0:
		return nil
	case numbered && (len(stem) > 1 || before.Capitalised() && !r.shouted()):
		ways = cardinal(n)
	case ruler && before.Capitalised() || len(stem) > 1 && before.Capitalised():
		ways = Wordings{"the " + nth(n)[0], count(n, false)}
	case len(stem) > 1:
		ways = cardinal(n).or(nth(n)...).or(spell(stem))
	default:
		return nil
	}
	if stem == "I" {
		// "When I called Mary I was late" has no numeral.
		ways = ways.or("i")
		if r.after().Core != "" && !r.Common(before.Word()) && r.at(-2).Word() != "queen" && r.at(-2).Word() != "king" && !among(r.after().Word(), "of in is") {
			ways = Wordings{"i"}.or(ways...)
		}
	}
	return ways.changeLast(func(word string) string { return word + r.at(0).Core[len(stem):] })
}
