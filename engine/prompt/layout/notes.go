package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	raisedMark = pattern(`[⁽]?[⁰¹²³⁴-⁹]+(?:[,˒⁻–][⁰¹²³⁴-⁹]+)*[⁾]?`)
	// flatMark is a footnote's number that lost its height when it was copied: "honey.12 They".
	flatMark = pattern(`\p{Ll}{4}[.,;!?]["”’)]?(\d{1,3}(?:[,–-]\d{1,3})*)(?:\s|$)`)
)

func (p *page) markFootnotes() {
	for _, m := range p.find("⁰¹²³⁴⁵⁶⁷⁸⁹", raisedMark) {
		if !p.raisesToPower(m[0]) {
			p.mark(m[0], Remark)
		}
	}
	for _, m := range p.find("123456789", flatMark) {
		p.mark(m[1], Remark)
	}
}

// raisesToPower reports whether raised digits follow a number, a letter or a unit of length, as in "5 km²".
func (p *page) raisesToPower(s span) bool {
	base := lastField(p.before(s))
	letters := base[len(strings.TrimRightFunc(base, unicode.IsLetter)):]
	last, _ := utf8.DecodeLastRuneInString(base)
	year := len(base) == 4 && strings.Trim(base, "0123456789") == "" && !strings.HasSuffix(base, "00")
	return !p.apart(s) && (unicode.IsDigit(last) && !year || len(letters) == 1 && !strings.ContainsAny(base, "'’") ||
		among(letters, "mm cm km ft yd mi mc") || last == ')' && strings.ContainsAny(base, "+-"))
}

// ipaLetters are the characters that only a transcription has.
const ipaLetters = "ˈˌːəɪʊɔɑɒʌɜɛʃʒŋɚɝɹɡʤʧᵊ"

var (
	slashed = pattern(`/[^/\s\d](?:[^/\n\d]{0,60}[^/\s\d])?/`)
	bareIPA = pattern(`[^\s/]*[` + ipaLetters + `](?:\S*[^\s,;.!?])?`)
	// bracketedIPA has only letters that ordinary words may have too.
	bracketedIPA = pattern(`[(\[]\p{Ll}*[æθð]\p{Ll}*[)\]]`)
	accent       = pattern(`(?:^|\s)((?i:uk|us|bre|ame|name):?) *$`)
)

func (p *page) markTranscriptions() {
	for _, m := range p.find("/", slashed) {
		inside := p.text(m[0])
		next, _ := utf8.DecodeRune(p.view[m[0].to:])
		alone := (p.apart(m[0]) || p.view[m[0].from-1] == '(') && !unicode.IsLetter(next) && !strings.Contains(inside, " ")
		if !alone && !strings.ContainsAny(inside, ipaLetters+"æθð") {
			continue
		}
		from := max(m[0].from-reach/10, 0)
		label := accent().FindSubmatchIndex(p.view[from:m[0].from])
		if label != nil && p.text(span{from + label[2], from + label[3]}) != "name" {
			p.mark(span{from + label[2], from + label[3]}, Grammar)
		}
		p.mark(m[0], Transcription)
	}
	for _, m := range p.find("æθð", bracketedIPA) {
		p.mark(m[0], Transcription)
	}
	for _, m := range p.find(ipaLetters, bareIPA) {
		// Names in some alphabets have these letters too.
		if !strings.ContainsFunc(p.text(m[0]), unicode.IsUpper) {
			p.mark(m[0], Transcription)
		}
	}
}

const (
	shortGrammar = `n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|interj|phr|pl|aux|abbr`
	longGrammar  = `noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|interjection|exclamation|phrasal|` +
		`phrase|idiom|plural|singular|countable|uncountable|transitive|intransitive|modal|informal|formal|slang|` +
		`sing|inf|fml|infml|bre|ame|irreg|opp|syn`
	anyGrammar = `(?:` + shortGrammar + `|` + longGrammar + `)\b\.?`
)

var (
	bracketedGrammar = pattern(`(?i)\( *` + anyGrammar + `(?:[ ,;/&]*(?:` + anyGrammar + `|[cu]\b))* *\)`)
	dottedGrammar    = pattern(`\b(?:` + shortGrammar + `)\.(?:[,/]?(?:` + shortGrammar + `|t|i)\.)*`)
	bareGrammar      = pattern(`\b` + anyGrammar)
)

func (p *page) markGrammar() {
	for _, m := range p.find("(", bracketedGrammar) {
		// "give(n)" has an ending.
		ending := !p.apart(m[0]) && p.text(m[0]) == "(n)" && p.Listed(firstWord(lastField(p.before(m[0])))+"n")
		if !ending {
			p.mark(m[0], Grammar)
		}
	}
	if strings.ContainsAny(p.typed, "/"+ipaLetters) {
		for _, m := range p.find("nvapcdie", bareGrammar) {
			if p.followsEntry(m[0]) {
				p.mark(m[0], Grammar)
			}
		}
	}
	for _, m := range p.find(".", dottedGrammar) {
		before := lastField(p.before(m[0]))
		versus := p.text(m[0]) == "v." && capitalised(before) && capitalised(p.after(m[0]))
		// "It ends in n." names a letter. A dictionary's note follows its headword alone.
		letter := m[0].to-m[0].from == 2 && strings.Count(lastClause(p.before(m[0])), " ") > 1
		if p.apart(m[0]) && before != "" && !versus && !letter && !among(before, "the my your some in for") {
			p.mark(m[0], Grammar)
		}
	}
}

// lastClause returns what follows a text's last punctuation, with single spaces.
func lastClause(text string) string {
	return strings.Join(strings.Fields(text[strings.LastIndexAny(text, ".,;:!?")+1:]), " ")
}

// followsEntry reports whether a span comes straight after a transcription or a note on grammar.
func (p *page) followsEntry(s span) bool {
	for i := s.from - 1; i >= max(s.from-reach, 0) && (p.view[i] == ' ' || p.view[i] == ','); i-- {
		if p.roles[i] == Transcription || p.roles[i] == Grammar {
			return true
		}
	}
	return false
}

var squareBrackets = pattern(`\[[^\[\]]{1,300}\]`)

// markSquareBrackets takes all that is in them, since writers keep them for what is not the text's own.
func (p *page) markSquareBrackets() {
	for _, m := range p.find("[", squareBrackets) {
		inside := p.text(m[0])
		next, _ := utf8.DecodeRune(p.view[m[0].to:])
		switch {
		case len(inside) == 3 && unicode.IsLetter(rune(inside[1])) && unicode.IsLower(next):
			// A quotation's changed capital: "[T]he".
			p.markAround(m[0], span{m[0].from + 1, m[0].to - 1})
		case !strings.Contains(inside, "__"):
			p.mark(m[0], Remark)
		}
	}
}

var (
	parenthesis = pattern(`\(([^()]{1,300})\)`)
	starred     = pattern(`\*(\pL[^*\n]{0,40})\*`)
	// citation is an author and a year, a page, or a reference's number.
	citation = pattern(`^(?:(?:see |e\.g\.,? |cf\. )?(\p{Lu}[\pL'’-]+)(?:,? (?:and |& )?\p{Lu}[\pL'’-]+)*(?: et al\.?)?(,?) ` +
		`(?:1[5-9]|20)\d\d[a-z]?(?:[,:;].*)?|(?:\d{4}, )?pp?\. ?\d+(?:[–-]\d+)?|\d\d?(?:[,–-] ?\d\d?)*|ibid\.?.*|sic)$`)
)

// stageWords open a stage direction, or follow its subject.
const stageWords = "sighs sigh sighing laughs laugh laughing laughter smiles smiling pause pauses pausing beat silence applause music " +
	"whispers whispering shouts shouting coughs coughing cries crying sobs sobbing nods nodding shrugs shrugging gasps groans " +
	"yawns yawning giggles chuckles grins frowns screams mutters sneezes sniffs winks waves waving points pointing knocks " +
	"knocking rings ringing enter enters exit exits exeunt aside offstage inaudible crosstalk hesitates clears angrily"

// stageVerbs make a stage direction of a whole sentence in brackets.
const stageVerbs = stageWords + " leaves sits stands walks runs turns looks opens closes picks puts takes hands goes comes"

func (p *page) markParentheses() {
	for _, m := range p.find("(", parenthesis) {
		inside := strings.TrimSpace(p.text(m[1]))
		switch {
		case strings.Contains(inside, "__"):
		case p.besideGap(m[0]) && !p.cites(inside):
			// The answer is a form of this word, so whatever is said for it belongs to the gap.
			p.mark(m[0], Markup)
		case p.cites(inside) || p.directs(m[0], inside) || p.endsExercise(m[0]):
			p.mark(m[0], Remark)
		}
	}
	for _, m := range p.find("*", starred) {
		// Stars also stress a word, as in "I love *music*", so the direction must be a verb or stand between sentences.
		word := firstWord(p.text(m[1]))
		between := p.opensSentence(m[0]) && (p.after(m[0]) == "" || capitalised(p.after(m[0])))
		if between && (among(word, stageVerbs) || !capitalised(p.text(m[1])) && !p.opensLine(m[0])) ||
			among(word, "sighs laughs coughs giggles chuckles gasps") {
			p.mark(m[0], Remark)
		}
	}
}

func (p *page) cites(inside string) bool {
	groups := citation().FindStringSubmatch(inside)
	if groups == nil {
		return false
	}
	// "(May 2020)" and "(Since 1999)" are dates.
	return !among(strings.ToLower(groups[1]), "january february march april may june july august september october november "+
		"december spring summer autumn winter in since from until born died about around before after")
}

// directs reports whether a parenthesis is a stage direction. One inside a sentence is read aloud unless it is short
// and in a script's own words. One between sentences is read aloud only if it is a sentence itself, about no action.
func (p *page) directs(s span, inside string) bool {
	words := strings.Fields(inside)
	has := func(list string, first int) bool {
		for _, word := range words[:min(first, len(words))] {
			if among(firstWord(word), list) {
				return true
			}
		}
		return false
	}
	after := p.after(s)
	if !p.opensSentence(s) || after != "" && !capitalised(after) && !p.afterLabel(s) {
		manner := p.inDialogue && len(words) == 1 && strings.HasSuffix(inside, "ly")
		return manner || len(words) <= 3 && (has(stageWords, 1) && !among(firstWord(inside), "music points waves rings") || has("pause", 3))
	}
	return !capitalised(inside) || !endsSentence(inside) || has(stageVerbs, 3) || p.afterLabel(s) || p.inDialogue
}

// afterLabel reports whether a span comes straight after a speaker's label.
func (p *page) afterLabel(s span) bool {
	for i := s.from - 1; i >= max(s.from-reach, 0) && p.view[i] == ' '; i-- {
		if p.roles[i] == Speaker || p.roles[i] == Character {
			return true
		}
	}
	return false
}

// besideGap reports whether a parenthesis gives the word for the gap next to it, as in "She ____ (go) home."
func (p *page) besideGap(s span) bool {
	next, _, _ := strings.Cut(p.after(s), " ")
	return IsGap(lastField(p.before(s))) || IsGap(next)
}

// endsExercise reports whether a parenthesis ends a line that has a gap, as in "She ____ home. (go)"
func (p *page) endsExercise(s span) bool {
	return strings.Trim(p.after(s), " .?!") == "" && slices.ContainsFunc(strings.Fields(p.before(s)), IsGap)
}

// IsGap reports whether a field's prose is a blank to fill in: underscores, or a row of dots or dashes by itself.
func IsGap(prose string) bool {
	marks := strings.Count(prose, ".") + 3*strings.Count(prose, "…") + strings.Count(prose, "-")
	bare := !strings.ContainsFunc(prose, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return strings.Contains(prose, "__") || strings.Contains(prose, "＿") || bare && (marks >= 3 || strings.Contains(prose, "_"))
}
