package spoken

import (
	"slices"
	"strings"
	"unicode"
)

// handout reads the forms that handouts and notes use for ordinary words, or returns nil.
func (r *reader) handout() Wordings {
	for _, read := range []func() Wordings{r.slashed, r.state, r.contraction, r.optionalLetters, r.syllables, r.choice, r.footOrInch} {
		ways := read()
		if ways != nil {
			return ways
		}
	}
	return nil
}

// slashed reads "w/", whose slash is not part of the core.
func (r *reader) slashed() Wordings {
	t := r.at(0)
	rest, joined := strings.CutPrefix(t.Word(), "w/")
	switch {
	case t.Word() == "w" && strings.HasPrefix(t.Trail, "/"):
		return Wordings{"with"}
	case joined && abbreviations[t.Word()] == nil && len(rest) > 1 && r.Listed(rest):
		return Wordings{"with " + rest}
	}
	return nil
}

// optionalLetters reads "book(s)" and "(s)he" with and without the letters in brackets.
func (r *reader) optionalLetters() Wordings {
	word := r.at(0).Word()
	before, rest, opened := strings.Cut(word, "(")
	letters, after, closed := strings.Cut(rest, ")")
	if !opened || !closed {
		return nil
	}
	letters = strings.TrimPrefix(letters, "-")
	short, long := before+after, before+letters+after
	if letters == "ies" || letters == "ves" {
		long = strings.TrimRight(before, "yfe") + letters
	}
	if !r.Listed(short) || !r.Listed(long) {
		return nil
	}
	return Wordings{short}.or(long, short+" or "+long, long+" or "+short)
}

// syllables reads a word that is cut into syllables: "to-MA-to", "hos.pi.tal".
func (r *reader) syllables() Wordings {
	t := r.at(0)
	parts := strings.FieldsFunc(t.Word(), func(c rune) bool { return c == '-' || c == '.' || c == '|' })
	whole := strings.Join(parts, "")
	if len(parts) < 2 || len(whole) == len(parts) || abbreviations[t.Word()] != nil || r.address() ||
		strings.Contains(t.Core, "--") || strings.Contains(t.Core, "..") || !r.Listed(whole) {
		return nil
	}
	words := !slices.ContainsFunc(parts, func(part string) bool { return !r.Common(part) })
	stressShown := t.Core[1:] != t.Word()[1:] && !capitals(t.Core)
	switch {
	case r.Listed(t.Word()):
		return nil
	case !words && len(parts[0]) == 1 && len(parts) == 2 && !r.Common(whole):
		// "X-men" and "B-list" start with a letter's name.
		return nil
	case !words || stressShown:
		return Wordings{whole}
	}
	return Wordings{whole, strings.Join(parts, " ")}
}

// choice reads words between slashes. In a sentence any one of them will do; a list such as "go/went/gone" is read whole.
func (r *reader) choice() Wordings {
	t := r.at(0)
	parts := strings.Split(t.Core, "/")
	if len(parts) < 2 || len(parts) > 5 || r.address() || abbreviations[t.Word()] != nil || units[t.Word()] != "" {
		return nil
	}
	var each Wordings
	for i, part := range parts {
		if part == "" || strings.ContainsFunc(part, unicode.IsDigit) {
			return nil
		}
		if i > 0 && among(part, "s es") && r.Listed(each[0]+part) {
			part = each[0] + part
		}
		ways := Read(r.Dictionary, []Token{{Core: part}}, 0)
		if ways == nil {
			return nil
		}
		each = append(each, ways[0])
		if r.calendarName(0) != "" && shortCalendar(strings.ToLower(part)) != "" {
			each[i] = shortCalendar(strings.ToLower(part))
		}
	}
	all := Wordings{strings.Join(each, " "), strings.Join(each, " or "), strings.Join(each, " slash "), strings.Join(each, " and ")}
	worded := func(t Token) bool { return t.Core != "" && !strings.Contains(t.Core, "/") }
	switch {
	case !worded(r.before()) && !worded(r.after()):
		return all
	case t.Word() == "and/or":
		return all[:1].or("and", "or", all[2])
	}
	return Wordings{all[1]}.or(each...).or(all...)
}

// footOrInch reads the marks of 8' and 15". One that may close a quotation is said only as a second choice.
func (r *reader) footOrInch() Wordings {
	t := r.at(0)
	whole, decimals, _ := strings.Cut(t.Core, ".")
	if t.Trail == "" || !strings.ContainsAny(t.Trail[:1], `'"`) || !t.startsWithDigit() || value(whole) < 0 || value("0"+decimals) < 0 {
		return nil
	}
	names := Wordings{"feet", "foot"}
	if t.Trail[0] == '"' || strings.HasPrefix(t.Trail, "''") {
		names = Wordings{"inches", "inch"}
	}
	if t.Core == "1" || among(r.before().Word(), "a an") {
		slices.Reverse(names)
	}
	measured := amount(whole, decimals).then(names)
	if r.inQuotation(t.Trail[:1]) {
		bare := r.pieces()
		return bare[:min(len(bare), maxWordings-2)].or(measured...)
	}
	if r.at(-1).endsInDigit() || r.at(1).startsWithDigit() || among(r.at(1).Word(), "x by ×") {
		return measured.or(amount(whole, decimals)...)
	}
	return measured
}

// inQuotation reports whether a quotation mark has been opened and not closed.
func (r *reader) inQuotation(mark string) bool {
	const reach = 60
	for offset := 0; offset > -reach; offset-- {
		t := r.at(offset)
		if offset < 0 && strings.Contains(t.Trail, mark) && !t.endsInDigit() {
			return false
		}
		if strings.Contains(t.Lead, mark) {
			return true
		}
	}
	return false
}
