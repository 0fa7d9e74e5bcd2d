package prompt

import (
	"strings"

	"clearsay/engine/prompt/layout"
	"clearsay/engine/prompt/spoken"
)

// markBreaks gives each break to the last token before it that is said, or is a gap.
func (s *sequence) markBreaks(plain []spoken.Token) {
	last := &Token{}
	for i, t := range plain {
		e := s.entries[i]
		if strings.Contains(t.Lead, "(") || strings.Contains(t.Lead, "--") {
			last.Break = max(last.Break, PhraseBreak)
		}
		if s.tokens[i].Gap {
			last.MayPause = true
		}
		if s.said(i) || s.tokens[i].Gap {
			last = &s.tokens[i]
		}
		last.MayPause = last.MayPause || e.end >= layout.LikelyWrap && i+1 < len(plain) || e.beforeAside || last.Gap
		if spoken.PointOfAbbreviation(plain, i) {
			t.Trail = t.Trail[1:]
		}
		if strings.Contains(t.Trail, "..") && i+1 < len(plain) && !plain[i+1].Capitalised() {
			t.Trail = strings.ReplaceAll(t.Trail, ".", ",")
		}
		switch {
		case strings.Contains(t.Trail, "?"):
			last.Break = QuestionBreak
		case strings.ContainsAny(t.Trail, ".!") || e.end == layout.ParagraphEnd:
			last.Break = max(last.Break, SentenceBreak)
		case strings.ContainsAny(t.Trail, ",;:)-"):
			last.Break = max(last.Break, PhraseBreak)
		}
	}
}

// endsPhrase reports whether punctuation or a line's end follows a token.
func (s *sequence) endsPhrase(i int) bool {
	return s.tokens[i].Break != NoBreak || s.entries[i].end >= layout.LineEnd
}

// previous returns the index of the said token or gap before tokens[i] in the same phrase, or -1.
func (s *sequence) previous(i int) int {
	i--
	for i >= 0 && !s.said(i) && !s.tokens[i].Gap {
		i--
	}
	if i >= 0 && s.endsPhrase(i) {
		return -1
	}
	return i
}

// before and after return the word beside tokens[i] in the same phrase, or "".
func (s *sequence) before(i int) string {
	i = s.previous(i)
	if i < 0 {
		return ""
	}
	return s.entries[i].plain.Word()
}

func (s *sequence) after(i int) string {
	if i+1 == len(s.tokens) || s.endsPhrase(i) {
		return ""
	}
	return s.entries[i+1].plain.Word()
}
