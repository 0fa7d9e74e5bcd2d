package spoken

import (
	"cmp"
	"strconv"
	"strings"
)

var (
	small  = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens   = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	scales = []struct {
		size int
		name string
	}{{1e12, "trillion"}, {1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}}
)

// maxDigits is the longest number that is said as one: 999 trillion.
const maxDigits = 15

// value returns the number that digits spell, or -1 for none or too many.
func value(digits string) int {
	n, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	if err != nil || len(strconv.Itoa(n)) > maxDigits {
		return -1
	}
	return n
}

func count(n int, and bool) string {
	for _, scale := range scales {
		if n < scale.size {
			continue
		}
		words, rest := count(n/scale.size, and)+" "+scale.name, n%scale.size
		switch {
		case rest == 0:
			return words
		case rest < 100 && and:
			words += " and"
		}
		return words + " " + count(rest, and)
	}
	switch {
	case n < len(small):
		return small[n]
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + " " + small[n%10]
}

func cardinal(n int) Wordings {
	if n == 0 {
		return Wordings{"zero", "oh", "nought", "nil"}
	}
	ways := Wordings{count(n, true)}.or(count(n, false))
	for _, way := range ways {
		if rest, ok := strings.CutPrefix(way, "one "); ok {
			ways = ways.or("a " + rest)
		}
	}
	if n > 1000 && n < 10000 && n/100%10 != 0 {
		hundreds := count(n/100, false) + " hundred"
		if n%100 == 0 {
			return ways.or(hundreds)
		}
		return ways.or(hundreds+" and "+count(n%100, false), hundreds+" "+count(n%100, false))
	}
	return ways
}

// inPairs says three or four digits as years, rooms and flights are said.
func inPairs(n int) Wordings {
	switch {
	case n%1000 == 0:
		return nil
	case n%100 == 0:
		return Wordings{count(n/100, false) + " hundred"}
	}
	return Wordings{count(n/100, false) + " " + twoDigits(n%100)}
}

func twoDigits(n int) string {
	if n < 10 {
		return "oh " + small[n]
	}
	return count(n, false)
}

func year(n int) Wordings {
	if n >= 2000 && n < 2010 {
		return cardinal(n).or(inPairs(n)...)
	}
	return inPairs(n).or(cardinal(n)...)
}

// digitByDigit says each digit, with zero or oh, and with or without "double".
func digitByDigit(text string) Wordings {
	var ways Wordings
	for _, doubles := range []bool{false, true} {
		for _, zero := range []string{"zero", "oh"} {
			var words []string
			for i := 0; i < len(text); i++ {
				if !isDigit(text[i]) {
					continue
				}
				if doubles && i+1 < len(text) && text[i+1] == text[i] {
					words = append(words, "double")
					i++
				}
				words = append(words, strings.Replace(small[text[i]-'0'], "zero", zero, 1))
			}
			ways = ways.or(strings.Join(words, " "))
		}
	}
	return ways
}

// amount says a quantity, with or without a fractional part.
func amount(whole, decimals string) Wordings {
	n := value(whole)
	switch {
	case n < 0:
		return digitByDigit(whole + decimals)
	case decimals == "":
		return cardinal(n)
	}
	after := digitByDigit(decimals)
	if len(decimals) == 2 && decimals[0] != '0' {
		after = after.or(count(value(decimals), false))
	}
	switch {
	case n == 0:
		return Wordings{"zero point", "point", "nought point", "oh point"}.then(after)
	case decimals == "5":
		return cardinal(n).and("point five", "and a half")
	}
	return cardinal(n).and("point").then(after)
}

// changeLast rewrites the last word of each wording.
func (w Wordings) changeLast(change func(string) string) Wordings {
	changed := make(Wordings, len(w))
	for i, way := range w {
		at := strings.LastIndexByte(way, ' ') + 1
		changed[i] = way[:at] + change(way[at:])
	}
	return changed
}

var irregularOrdinals = map[string]string{"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth"}

func nth(n int) Wordings {
	ways := Wordings{count(n, true)}.or(count(n, false))
	if rest, ok := strings.CutPrefix(ways[0], "one "); ok {
		ways = ways.or(rest)
	}
	return ways.changeLast(func(word string) string {
		if irregular := irregularOrdinals[word]; irregular != "" {
			return irregular
		}
		return withEnding(word, "th")
	})
}

func withEnding(word, ending string) string {
	if stem, ok := strings.CutSuffix(word, "y"); ok {
		return stem + "ie" + ending
	}
	return word + ending
}

func (r *reader) number(g []string) Wordings {
	whole, decimals := g[1], g[2]
	n := value(whole)
	switch {
	case strings.HasSuffix(r.done, ".") && (len(r.done) == 1 || r.done == "-."):
		return digitByDigit(g[0])
	case len(decimals) == 2 && n > 0 && !r.measures():
		// It may be a price or a time.
		return amount(whole, decimals).or(count(n, true) + " " + twoDigits(value(decimals)))
	case r.thousands(whole) != nil && decimals == "":
		return r.thousands(whole)
	case decimals != "" || n < 0 || strings.Contains(whole, ","):
		return amount(whole, decimals)
	case r.dayOfMonth(n) != nil:
		return r.dayOfMonth(n).or(cardinal(n)...)
	case len(whole) == 2 && whole[0] == '0':
		return digitByDigit(whole).or(cardinal(n)...)
	case len(whole) > 1 && whole[0] == '0':
		return digitByDigit(whole)
	case len(whole) < 3:
		return cardinal(n)
	}
	ways := cardinal(n)
	switch {
	case r.measures():
		return ways
	case r.dialled() || len(whole) > 8:
		ways = digitByDigit(whole).or(ways...)
	case n > 1000 && n < 2100:
		ways = year(n)
	}
	if len(whole) <= 4 {
		ways = ways.or(inPairs(n)...)
	}
	if among(r.before().Word(), "a the") && strings.HasPrefix(ways[0], "one ") {
		ways = ways.or(strings.TrimPrefix(ways[0], "one "))
	}
	return ways.or(digitByDigit(whole)...)
}

// thousands says a later group of a number written with spaces, as in "10 000" and "2 500", or returns nil.
func (r *reader) thousands(group string) Wordings {
	lead := r.before().Core
	switch {
	case len(group) != 3:
		return nil
	case group == "000" && lead == "000" && r.at(-2).endsInDigit():
		return Wordings{""}
	case value(lead) < 1 || len(lead) > 3 || lead[0] == '0' || len(lead) == 3 && group != "000" || month(r.at(-2)) != "":
		return nil
	case group == "000" && r.after().Core == "000":
		return Wordings{"million"}
	case group == "000":
		return Wordings{"thousand"}
	}
	rest := cardinal(value(group))
	return Wordings{"thousand", "thousand and"}.then(rest[:min(2, len(rest))]).or(rest...).or(digitByDigit(group)...)
}

// dialled reports whether a group of digits seems to be part of a telephone number.
func (r *reader) dialled() bool {
	group := func(t Token) bool { return len(t.Core) >= 3 && strings.Trim(t.Core, "+-0123456789") == "" }
	joined := func(t Token) bool { return t.Trail == "" || t.Trail == ")" }
	return among(r.before().Word(), "call dial ring phone") || group(r.at(-1)) && joined(r.at(-1)) || group(r.at(1)) && joined(r.at(0))
}

func (r *reader) telephone(g []string) Wordings {
	groups := strings.FieldsFunc(g[0], func(c rune) bool { return c < '0' || c > '9' })
	local := len(groups) == 2 && len(groups[0]) == 3 && len(groups[1]) == 4 && strings.Contains(g[0], "-") && !strings.HasSuffix(groups[1], "00")
	if !local && (len(groups) < 3 || len(strings.Join(groups, "")) < 9) {
		return nil
	}
	ways := digitByDigit(g[0])
	if before, after, ok := strings.Cut(g[0], "800-"); ok {
		ways = ways.or(digitByDigit(before).and("eight hundred").then(digitByDigit(after))...)
	}
	if g[0][0] == '+' {
		return Wordings{"plus"}.then(ways)
	}
	return ways
}

// score says a result in sport that has a zero or is a draw. Other results sound like a range.
func (r *reader) score(g []string) Wordings {
	a, b := value(g[1]), value(g[2])
	if a != b && a != 0 && b != 0 || r.done != "" || r.rest != "" {
		return nil
	}
	var ways Wordings
	for _, link := range []string{" ", " to "} {
		for _, zero := range []string{"nil", "zero", "nothing", "love", "oh"} {
			names := map[bool]string{true: zero}
			ways = ways.or(cmp.Or(names[a == 0], count(a, false)) + link + cmp.Or(names[b == 0], count(b, false)))
		}
	}
	switch {
	case a == b:
		return ways.or(strings.Fields(ways[0])[0]+" all", count(a, false)+" all")
	case a == 0 || r.measures():
		// "0-5" is more often a range.
		return Wordings{count(a, false) + " to " + count(b, false)}.or(ways...).or("nought to " + count(b, false))
	}
	return ways.or(count(a, false)+" nought", count(a, false)+" minus zero")
}

func (r *reader) ordinal(g []string) Wordings {
	n := value(g[1])
	switch {
	case n < 0:
		return nil
	case r.dayOfMonth(n) != nil:
		return r.dayOfMonth(n)
	}
	return nth(n)
}

func (r *reader) decade(g []string) Wordings {
	n := value(g[1])
	ways := Wordings{count(n, false)}
	if n >= 1000 {
		ways = year(n)[:1]
	}
	if n%100 == 10 && n > 2000 {
		ways = ways.or(count(n, true))
	}
	if rest, ok := strings.CutPrefix(ways[0], "one "); ok {
		ways = Wordings{rest}.or(ways...)
	}
	return ways.changeLast(func(word string) string { return withEnding(word, "s") })
}

func (r *reader) fraction(g []string) Wordings {
	top, bottom := value(g[2]), value(g[3])
	above, below := count(top, true), count(bottom, true)
	others := Wordings{above + " over " + below, above + " out of " + below, above + " " + below}
	if top == 0 || top >= bottom || bottom > 100 || top == 9 && bottom == 11 {
		if g[1] != "" {
			return nil
		}
		return Wordings{others[2]}.or(others...).or(r.days(top, bottom)...)
	}
	parts := nth(bottom)
	switch bottom {
	case 2:
		parts = Wordings{"half"}
	case 4:
		parts = Wordings{"quarter", "fourth"}
	}
	ways := Wordings{above}.then(parts.changeLast(func(word string) string { return word + "s" }))
	if top == 1 {
		article := map[bool]string{false: "a", true: "an"}[parts[0][0] == 'e']
		ways = Wordings{article, "one"}.then(parts)
	}
	switch {
	case g[1] != "":
		return amount(g[1], "").and("and").then(ways)
	case r.before().endsInDigit():
		return Wordings{"and"}.then(ways).or(ways...)
	case top == 1 && among(r.after().Word(), "a an"), top == 1 && among(r.before().Word(), "a an"):
		ways = parts.or(ways...)
	case top == 1:
		ways = ways.or(parts.and("", "a")...)
	}
	return ways.or(others...).or(r.days(top, bottom)...)
}
