package verdict

import (
	"clearsay/engine/align"
	"clearsay/engine/result"
)

// answerScore is the score of whatever fills a gap, for which there is nothing to compare it with.
const answerScore = 95

// answer returns the entry of a gap that was filled. Its sounds are those heard.
func (e Evidence) answer(said align.Word) result.Word {
	word := e.entry(said.Gap)
	word.Start, word.End = said.Extent().Times(e.Frames)
	word.Score, word.Verdict = answerScore, result.Good
	for i, s := range said.Sounds {
		start, end := s.Extent.Times(e.Frames)
		p := sound(s.Sound, start, end)
		p.Score, p.Verdict, p.Heard, p.WordStart = answerScore, result.Good, p.Phone, i == 0
		word.Phones = append(word.Phones, p)
	}
	return word
}

// missed reports whether a token that was not said had to be, given the next token that was.
func (e Evidence) missed(token, said int) bool {
	t := e.Tokens[token]
	return t.Expected() && said > token+t.Alternatives
}
