package spoken

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Token is typed text in plain characters, with the punctuation on each side set apart.
type Token struct {
	Lead, Core, Trail string
}

// plain replaces what Unicode's compatibility decomposition leaves alone or, like ½ after a digit, would make ambiguous.
var plain = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "′", "'", "“", `"`, "”", `"`, "″", `"`, "„", `"`, "«", `"`, "»", `"`,
	"—", "--", "―", "--", "–", "-", "‒", "-", "−", "-", "‐", "-", "‑", "-", "⁄", "/", "。", ".", "、", ",", "™", "", "℠", "", "º", "°",
	"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4", "⅕", " 1/5", "⅛", " 1/8", "⅜", " 3/8", "⅝", " 5/8", "⅞", " 7/8", "²", "^2", "³", "^3",
	"ß", "ss", "æ", "ae", "Æ", "Ae", "œ", "oe", "Œ", "Oe", "ø", "o", "Ø", "O", "ł", "l", "Ł", "L", "đ", "d", "Đ", "D", "ı", "i", "þ", "th", "ð", "th",
)

// Fold strips a typed token of accents, invisible characters and typographic forms.
func Fold(typed string) Token {
	text := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) || strings.ContainsRune(hidden, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(plain.Replace(typed)))
	if strings.ContainsAny(text, syllableDots) && !strings.ContainsAny(text, "0123456789") {
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(syllableDots, r) }), "")
	}
	start := strings.IndexFunc(text, said)
	if start < 0 {
		return Token{Trail: text}
	}
	// A sign or a point belongs to its number, unless it is the end of a dash or an ellipsis.
	lead := text[:start]
	for _, mark := range []string{".", "-", "#"} {
		if strings.HasSuffix(lead, mark) && !strings.HasSuffix(lead, mark+mark) && isDigit(text[start]) {
			lead = lead[:len(lead)-1]
		}
	}
	core := strings.TrimRightFunc(text[len(lead):], func(r rune) bool { return !said(r) })
	return Token{lead, core, text[len(lead)+len(core):]}.withInnerBrackets()
}

const (
	// hidden are the marks that PDF files keep where a word was hyphenated.
	hidden = "\ufffe\uffff\u0002¬"
	// syllableDots part the syllables of a dictionary's headword.
	syllableDots = "·•‧∙⋅・"
)

// withInnerBrackets keeps the brackets of "book(s)" and "(s)he" in the core, where they make no break.
func (t Token) withInnerBrackets() Token {
	opens, closes := strings.Index(t.Core, "("), strings.Index(t.Core, ")")
	switch {
	case strings.ContainsAny(t.Core, "0123456789"):
	case opens > 0 && closes < 0 && strings.HasPrefix(t.Trail, ")"):
		t.Core, t.Trail = t.Core+")", t.Trail[1:]
	case closes > 0 && opens < 0 && strings.HasSuffix(t.Lead, "("):
		t.Lead, t.Core = t.Lead[:len(t.Lead)-1], "("+t.Core
	}
	return t
}

func said(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) || strings.ContainsRune("%$£€¥₹¢°&+=@×÷", r)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// Word returns the core in lower case.
func (t Token) Word() string { return strings.ToLower(t.Core) }

// Capitalised reports whether the core starts with a capital letter.
func (t Token) Capitalised() bool { return t.Core != "" && unicode.IsUpper(rune(t.Core[0])) }

func (t Token) endsInDigit() bool { return t.Core != "" && isDigit(t.Core[len(t.Core)-1]) }

func (t Token) startsWithDigit() bool { return t.Core != "" && isDigit(t.Core[0]) }

func (t Token) dotted() bool { return strings.HasPrefix(t.Trail, ".") }

func capitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}
