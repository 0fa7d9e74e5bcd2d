package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var (
	subtitleTimes = pattern(`(?m)^(?:WEBVTT\b.*|(?:\d+ *\n)? *[\d:]+[.,]\d{3} *--> *[\d:]+[.,]\d{3}.*)`)
	timeStamp     = pattern(`\(?\b(\d\d?):([0-5]\d)(:[0-5]\d)?(?:[.,]\d{1,3})?\b(?: ?[-–] ?[\d:]+:\d\d)?\)?(?: +[-–—|] |:)?`)
)

// markTimeStamps takes the times that stand before a transcript's lines. A timetable's are round and start after
// midnight's hour, and a time of day that opens a sentence goes on in small letters.
func (p *page) markTimeStamps() {
	for _, m := range p.find(">", subtitleTimes) {
		p.mark(m[0], Markup)
	}
	var stamps []span
	transcript, unround := false, 0
	for _, m := range p.find(":", timeStamp) {
		after := p.after(m[0])
		early := strings.Trim(p.text(m[1]), "0") == ""
		round := strings.ContainsAny(p.text(m[2])[1:], "05") && m[3].to == 0
		heads := p.opensSentence(m[0]) && capitalised(after)
		// No time of day is written "0:05", so such a stamp may be anywhere in a text that lost its line breaks.
		if !heads && !p.opensLine(m[0]) && p.text(m[1]) != "0" || among(firstWord(after), "am pm a.m p.m o'clock is was") {
			continue
		}
		stamps = append(stamps, m[0])
		if early || !round {
			unround++
		}
		transcript = transcript || heads && (early || !round || endsSentence(after)) || early && p.opensLine(m[0]) && after != ""
	}
	if !transcript && (unround == 0 || len(stamps) < 2) {
		return
	}
	for _, s := range stamps {
		p.mark(s, Remark)
	}
}

var (
	bullet = pattern(`(?m)^ *([•◦▪‣·●■□➢➤✓\x{f0b7}]|(?:[-–*+>]|#+) )`)
	// listMarker has the opening bracket, the number or letter, and what closes it.
	listMarker = pattern(`(\(?)\b(Q?\d{1,3}(?:\.\d{1,2})*|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4})\b(\.?\)|\.|:| +[-–] |)`)
)

var romanNumerals = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

// item is a possible list marker.
type item struct {
	span
	// style is the same for the markers of one list, and places are where in its list this one could be.
	style  string
	places []int
	// sure is set if it needs no neighbour in its list to be a marker.
	sure bool
}

// markLists takes bullets, and the numbers and letters of lists. "1." or "b)" at a line's start is one by itself.
// Others, such as "A." or a bare "2", must count up with a neighbour, since they could be an initial or an amount.
func (p *page) markLists() {
	for _, m := range p.find("•◦▪‣·●■□➢➤✓\uf0b7-–*+>#", bullet) {
		p.mark(m[1], Marker)
	}
	var items []item
	for _, m := range p.find("123456789.)", listMarker) {
		it, ok := p.item(m)
		if ok {
			items = append(items, it)
		}
	}
	last := map[string]int{}
	for i := range items {
		it := &items[i]
		k, seen := last[it.style]
		if seen && slices.ContainsFunc(it.places, func(n int) bool { return slices.Contains(items[k].places, n-1) }) &&
			(items[k].sure || slices.Contains(items[k].places, 1)) {
			it.sure, items[k].sure = true, true
		}
		last[it.style] = i
	}
	for _, it := range items {
		if it.sure {
			p.mark(it.span, Marker)
		}
	}
}

func (p *page) item(m []span) (item, bool) {
	if !p.apart(m[0]) {
		return item{}, false
	}
	label, closer, after := cmp.Or(strings.TrimPrefix(p.text(m[2]), "Q"), "Q"), strings.TrimSpace(p.text(m[3])), p.after(m[0])
	bracketed, numbered := strings.HasSuffix(closer, ")"), label[0] <= '9'
	spaced := m[0].to < len(p.view) && p.view[m[0].to] == ' ' || p.view[m[0].to-1] == ' '
	// "1.Open" has lost its space.
	tight := numbered && closer != "" && capitalised(after)
	switch {
	case after == "", !spaced && !tight, m[1].to > m[1].from && !bracketed:
		return item{}, false
	case !bracketed && closer != "." && (!numbered || !capitalised(after)):
		return item{}, false
	case !bracketed && !p.opensSentence(m[0]) && !strings.HasSuffix(p.before(m[0]), ":"):
		return item{}, false
	}
	it := item{span: m[0], style: closer}
	if numbered {
		n, _ := strconv.Atoi(label[strings.LastIndexByte(label, '.')+1:])
		it.style, it.places = closer+strings.Repeat("1", 1+strings.Count(label, ".")), []int{n}
	} else {
		it.places = []int{slices.Index(romanNumerals, strings.ToLower(label)) + 1}
		if len(label) == 1 {
			it.places = append(it.places, int(strings.ToLower(label)[0]-'a')+1)
		}
	}
	plain := bracketed || closer == "." && (numbered || !capitalised(label) || len(label) > 1)
	it.sure = plain && p.opensLine(m[0]) && (bracketed || label == "1" || !p.mayBeWrapped(m[0]))
	return it, true
}

// mayBeWrapped reports whether the line before a span is long and stops in mid-sentence, as in "he was⏎12. Then".
func (p *page) mayBeWrapped(s span) bool {
	if s.from == 0 || p.view[s.from-1] != '\n' {
		return false
	}
	line := p.before(span{from: s.from - 1})
	return len(line) >= fullLine && line[len(line)-1] >= 'a' && line[len(line)-1] <= 'z' && !strings.ContainsAny(line[:3], "0123456789")
}
