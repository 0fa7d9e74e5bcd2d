package spoken

import "strings"

var symbols = map[rune]Wordings{
	'&': {"and"}, '+': {"plus", "and"}, '=': {"equals", "is", "is equal to", "makes"}, '@': {"at"}, '×': {"times", "by", "multiplied by"}, '÷': {"divided by"},
}

// operators are said only when they stand between two numbers.
var operators = map[string]Wordings{
	"*": symbols['×'], "x": symbols['×'], "/": {"divided by", "over"}, "<": {"is less than", "less than"}, ">": {"is greater than", "greater than", "is more than"},
}

var addressSymbols = map[rune]Wordings{'.': {"dot"}, '/': {"slash"}, ':': {"colon"}, '_': {"underscore"}, '-': {"dash", "hyphen", ""}}

// symbol reads a character that is neither a letter nor a digit. Most are not said.
func (r *reader) symbol(mark rune) Wordings {
	next := strings.TrimLeft(r.rest, "$£€.")
	beforeNumber := next != "" && isDigit(next[0])
	between := beforeNumber && r.done != "" && strings.ContainsAny(r.done, "0123456789") && !strings.HasSuffix(r.done, "-")
	switch {
	case symbols[mark] != nil:
		return symbols[mark]
	case addressSymbols[mark] != nil && r.address():
		return addressSymbols[mark]
	case mark == '-' && beforeNumber && r.done == "":
		return Wordings{"minus", "negative"}
	case mark == '-' && between:
		return Wordings{"to", "", "through", "minus"}
	case mark == '-' && r.calendarName(0) != "" && shortCalendar(strings.ToLower(r.rest)) != "":
		return Wordings{"to", "through", ""}
	case mark == '#' && beforeNumber:
		return Wordings{"number"}
	case mark == '.' && beforeNumber && (between || r.done == ""):
		return Wordings{"point", "dot"}
	case mark == ',' && between && strings.Count(r.at(0).Core, ",") == 1:
		return Wordings{"point", "comma", ""}
	case mark == ':' && between:
		return Wordings{"to", ""}
	case mark == '*' && between:
		return symbols['×']
	case mark == '/' && !beforeNumber && strings.ContainsAny(r.done, "0123456789"):
		return Wordings{"per", "a", "an"}
	case mark == '/':
		return Wordings{"", "slash", "or"}
	}
	return Wordings{""}
}

// address reports whether the token is a web or e-mail address.
func (r *reader) address() bool {
	word := r.at(0).Word()
	host, _, _ := strings.Cut(word, "/")
	dot := strings.LastIndexByte(host, '.')
	return dot > 0 && (strings.HasPrefix(word, "www.") || strings.Contains(host, "@") || among(host[dot+1:], "com org net edu gov uk io")) ||
		strings.Contains(word, "://")
}
