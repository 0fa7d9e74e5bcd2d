package validity

import (
	"strings"
	"unicode"
)

// plainWords returns a text's words in lower case, without punctuation or pronunciations in braces.
func plainWords(text string) []string {
	inBraces := false
	return strings.Fields(strings.Map(func(r rune) rune {
		if r == '{' || r == '}' {
			inBraces = r == '{'
		}
		switch {
		case inBraces || r == '\'' || r == '’':
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, text))
}
