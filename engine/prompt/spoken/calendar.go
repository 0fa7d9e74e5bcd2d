package spoken

import (
	"slices"
	"strings"
)

var months = strings.Fields("january february march april may june july august september october november december")

// month returns the month that a capitalised token names or abbreviates, or "".
func month(t Token) string {
	i := slices.IndexFunc(months, func(name string) bool {
		return name == t.Word() || name[:3] == t.Word() || name == "september" && t.Word() == "sept"
	})
	if i < 0 || !t.Capitalised() && among(t.Word(), "may march mar") {
		return ""
	}
	return months[i]
}

var weekdays = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")

// calendarWords are short for a day or a month, and are words or names too.
const calendarWords = "wed weds sat sun jan mar jun"

// shortCalendar returns the day or month that a lower-case word names or is short for, or "".
func shortCalendar(word string) string {
	for _, name := range slices.Concat(weekdays, months) {
		if word == name || word == name[:3] || among(word, "tues thur thurs sept") && strings.HasPrefix(name, word) {
			return name
		}
	}
	return map[string]string{"weds": "wednesday"}[word]
}

// calendarName returns the day or month that the token at an offset may start with, or "".
func (r *reader) calendarName(offset int) string {
	t := r.at(offset)
	word := t.Word()
	if end := strings.IndexAny(word, "-/.,"); end >= 0 {
		word = word[:end]
	}
	if !t.Capitalised() && among(word, calendarWords+" may march") {
		return ""
	}
	return shortCalendar(word)
}

// dated reports whether the neighbours of the token at an offset show it to be a day or a month.
func (r *reader) dated(offset int) bool {
	t, before, next := r.at(offset), r.at(offset-1), r.at(offset+1)
	linked := func(link Token, other int) bool {
		return r.calendarName(other) != "" && (link.Core == "" || among(link.Word(), "and or to through till until &"))
	}
	return next.startsWithDigit() || before.startsWithDigit() || strings.ContainsAny(t.Core, "-/") || t.Trail == ".," ||
		r.calendarName(offset-1) != "" || r.calendarName(offset+1) != "" || linked(before, offset-2) || linked(next, offset+2) ||
		among(before.Word(), "in on every next last this until till since early late each")
}

// dayOrMonth reads an abbreviation such as "Wed" in full, or returns nil. The short form is right too if it is a word.
func (r *reader) dayOrMonth(typed string) Wordings {
	word := strings.ToLower(typed)
	name, wordlike := shortCalendar(word), among(word, calendarWords)
	switch {
	case name == "" || name == word:
		return nil
	case wordlike && (typed == word || !r.dated(0) && (capitals(typed) || r.before().Word() == "the")):
		return nil
	case wordlike && (!r.dated(0) || capitals(typed) && r.shouted()):
		return Wordings{word, name}
	case r.Listed(word) && word != "weds":
		return Wordings{name, word}
	}
	return Wordings{name}
}

// yearRange says "1939-45" and "1939-1945", with the second year short or in full.
func (r *reader) yearRange(g []string) Wordings {
	from, to := value(g[1]), value(g[3])
	if len(g[3]) < 4 {
		step := map[int]int{1: 10, 2: 100}[len(g[3])]
		to += from - from%step
		if to < from && from%100 >= 80 {
			to += step
		}
	}
	if to <= from || to > 2100 || r.measures() {
		return nil
	}
	ends := year(to)[:1].or(twoDigits(to % 100))
	if len(g[3]) == 1 {
		ends = ends.or(small[to%10])
	}
	links := Wordings{"to", "", "through", "until"}
	if r.before().Word() == "between" {
		links = Wordings{"and", "to", ""}
	}
	first := year(from)[0]
	ways := Wordings{first + " " + links[0]}.then(ends)
	if !among(r.before().Word(), "from between in the of") {
		ways = ways.or("from " + ways[0])
	}
	if from >= 2000 {
		ways = ways.or(year(from)[1%len(year(from))] + " " + links[0] + " " + year(to)[1%len(year(to))])
	}
	return ways.or(Wordings{first}.then(links).then(ends)...)
}

// dayOfMonth says a number that stands beside a month, or returns nil.
func (r *reader) dayOfMonth(n int) Wordings {
	switch {
	case n < 1 || n > 31:
		return nil
	case month(r.before()) != "":
		return Wordings{"", "the"}.then(nth(n))
	case month(r.after()) != "" && (r.before().Word() == "the" || r.done != ""):
		return nth(n).and("of", "")
	case month(r.after()) != "":
		return Wordings{"the", ""}.then(nth(n)).and("of", "")
	case r.after().Word() == "of" && month(r.at(2)) != "" && r.before().Word() != "the":
		return Wordings{"the", ""}.then(nth(n))
	}
	return nil
}

// days says two numbers as a month and a day, and as a day and a month, where each is possible.
func (r *reader) days(a, b int) Wordings {
	var first, rest Wordings
	for _, date := range [][2]int{{a, b}, {b, a}} {
		if m, d := date[0], date[1]; m >= 1 && m <= 12 && d >= 1 && d <= 31 {
			name, day := months[m-1], nth(d)[0]
			first = first.or(name+" "+day, "the "+day+" of "+name)
			rest = rest.or(name+" the "+day, day+" of "+name)
		}
	}
	return first.or(rest...)
}

func (r *reader) date(g []string) Wordings {
	a, b, y := value(g[1]), value(g[3]), g[4]
	days := r.days(a, b)
	switch {
	case len(g[1]) == 4 && len(y) <= 2:
		a, b, y = b, value(y), g[1]
		days = slices.DeleteFunc(r.days(a, b), func(way string) bool { return a < 1 || a > 12 || !strings.Contains(way, months[a-1]) })
	case len(g[1]) > 2 || len(y) < 2 || g[2] == "." && len(y) < 4 && len(g[3]) < 2:
		return nil
	}
	if len(days) == 0 {
		return nil
	}
	years := Wordings{twoDigits(value(y) % 100), year(2000 + value(y)%100)[0]}
	if value(y) >= 1000 {
		years = year(value(y))
	}
	figures := count(a, false) + " " + count(b, false)
	return days.or(figures).and(years[0]).or(days.then(years)...)
}

func meridiem(t Token) bool { return among(t.Word(), "am pm a.m p.m") }

func (r *reader) clock(g []string) Wordings {
	hour, minute, half := value(g[1]), max(value(g[3]), 0), strings.ToLower(g[5])
	marked := half != "" || meridiem(r.after()) && g[2] != ""
	cued := among(r.before().Word(), "at until till from by before after around about to") && minute%5 == 0 && !r.measures()
	if hour > 24 || !marked && g[2] != ":" && (g[2] != "." || !cued) {
		return nil
	}
	ways := clock(hour, minute)
	switch {
	case g[2] == "":
		ways = Wordings{count(hour, false)}
	case g[4] != "":
		return Wordings{ways[0], count(hour, false) + " " + twoDigits(minute)}.and("and "+count(value(g[4]), false)+" seconds", twoDigits(value(g[4])))
	case minute == 0 && (marked || r.after().Word() == "o'clock"):
		ways = Wordings{count(hour, false)}.or(ways...)
	case g[2] == "." && !marked:
		ways = ways.or(amount(g[1], g[3])...)
	}
	if half != "" {
		return ways.then(timeOfDay(half))
	}
	return ways
}

func timeOfDay(half string) Wordings {
	if half == "a" {
		return Wordings{"a. m.", "in the morning"}
	}
	return Wordings{"p. m.", "in the afternoon", "in the evening", "at night"}
}

func clock(hour, minute int) Wordings {
	onDial := func(hour int) string { return count((hour+11)%12+1, false) }
	this, next, figure := onDial(hour), onDial(hour+1), count(hour, false)
	if minute == 0 {
		ways := Wordings{this + " o'clock", this, figure + " hundred", figure + " hundred hours", figure + " o'clock"}
		switch {
		case hour == 12:
			return ways.or("noon", "midday", "twelve noon", "midnight")
		case hour%12 == 0:
			return Wordings{"midnight"}.or(ways...)
		case hour < 10:
			ways = ways.or("oh " + figure + " hundred")
		}
		return Wordings{}.or(ways...)
	}
	ways := Wordings{figure + " " + twoDigits(minute)}.or(this + " " + twoDigits(minute))
	distance := min(minute, 60-minute)
	span := Wordings{count(distance, false), count(distance, false) + map[bool]string{true: " minute", false: " minutes"}[distance == 1]}
	switch {
	case minute == 30:
		ways = ways.or("half past "+this, "half "+this)
	case distance == 15:
		span = Wordings{"quarter", "a quarter", "fifteen minutes"}
		fallthrough
	default:
		relation := Wordings{"past " + this, "after " + this}
		if minute > 30 {
			relation = Wordings{"to " + next, "till " + next}
		}
		ways = ways.or(span.then(relation)...)
	}
	if hour < 10 {
		ways = ways.or("oh " + ways[0])
	}
	return ways
}
