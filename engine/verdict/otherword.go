package verdict

import (
	"slices"
	"strings"

	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
)

// alone reports whether a token has a break on both sides, as in a drill or a list. No context then helps a listener
// to tell it from a word one sound away.
func (e Evidence) alone(token int) bool {
	return (token == 0 || e.Tokens[token-1].Break != prompt.NoBreak) &&
		(token == len(e.Tokens)-1 || e.Tokens[token].Break != prompt.NoBreak)
}

// marksOf returns the scorer's marks for word w. If the word stands alone and the sounds that were likelier than not
// make it another word, all together or any one of them, then they are wrong, however close they came.
func (e Evidence) marksOf(w int) []scorer.Mark {
	word, marks := e.Words[w], slices.Clone(e.Scores.Words[w].Marks)
	var doubted []int
	for i, mark := range marks {
		heard := phonesOf(word)
		heard[i] = mark.Heard
		if mark.Heard != word.Sounds[i].Phone && e.isReading(word.Token, heard) {
			// The search chose one reading and the sound fits another, which is just as right.
			marks[i].Score, marks[i].Evidence = max(mark.Score, float32(e.SoundGood)), 0
			continue
		}
		if e.alone(word.Token) && (mark.Odds >= e.OtherWord || mark.Odds >= 0 && float64(mark.Score) < e.SoundGood) {
			doubted = append(doubted, i)
		}
	}
	for _, changed := range append([][]int{doubted}, slices.Collect(slices.Chunk(doubted, 1))...) {
		heard := phonesOf(word)
		for _, i := range changed {
			heard[i] = marks[i].Heard
		}
		if e.otherWord(word.Token, heard) == "" {
			continue
		}
		for _, i := range changed {
			marks[i].Score *= float32(e.SoundWrong / 101)
		}
		break
	}
	return marks
}

// isReading reports whether some phones are an accepted way to say a token.
func (e Evidence) isReading(token int, heard []phone.Phone) bool {
	heard = withoutLost(heard)
	return slices.ContainsFunc(e.Tokens[token].Readings, func(r prompt.Reading) bool {
		return slices.EqualFunc(r.Sounds, heard, func(s phone.Sound, p phone.Phone) bool { return s.Phone == p })
	})
}

func withoutLost(heard []phone.Phone) []phone.Phone {
	return slices.DeleteFunc(slices.Clone(heard), func(p phone.Phone) bool { return p == phone.None })
}

// otherWord returns the common word that some phones spell, unless they are a way to say the token itself.
func (e Evidence) otherWord(token int, heard []phone.Phone) string {
	if e.isReading(token, heard) {
		return ""
	}
	word := e.Spelling(withoutLost(heard))
	if word == strings.ToLower(strings.Trim(e.Tokens[token].Text, `.,;:!?"“”`)) {
		return ""
	}
	return word
}

// soundedLike returns the word that a listener would take a word with a red sound for, if there is one.
func (e Evidence) soundedLike(word result.Word) string {
	if !slices.ContainsFunc(word.Phones, func(p result.Phone) bool { return p.Verdict.Red() }) {
		return ""
	}
	heard := make([]phone.Phone, len(word.Phones))
	for i, p := range word.Phones {
		heard[i] = p.Phone
		if p.Verdict.Red() {
			heard[i] = p.Heard
		}
	}
	return e.otherWord(word.Token, heard)
}

// notTheGuess reports whether speech is another word than one whose pronunciation is a guess. An accent or a poor
// guess changes vowels, and a consonant or two. Another word keeps hardly any of the consonants.
func (e Evidence) notTheGuess(w int) bool {
	consonants, ruledOut := 0, 0
	for i, s := range e.Words[w].Sounds {
		if s.Phone.IsVowel() {
			continue
		}
		consonants++
		if e.Goodness[w][i].Posterior[s.Phone] < e.RuledOut {
			ruledOut++
		}
	}
	return ruledOut > 1 && 3*ruledOut >= 2*consonants
}

// Ceiling returns the highest score that speech can have: a wrong word counts for no more than its own score, and a
// red sound for nothing. The raters heard only sentences, and never a single word read as another, so the scorer is too
// kind to that. The longer the text, the more the scorer can be trusted and the less this applies.
func Ceiling(words []result.Word) float64 {
	const shortText = 2
	var expected, said, wordLoss, sounds, red float64
	for _, word := range words {
		if word.Verdict != result.Added {
			expected++
		}
		if word.Verdict == result.Skipped || word.Verdict == result.Added {
			continue
		}
		said++
		if word.Verdict == result.Wrong {
			wordLoss += 100 - word.Score
		}
		for _, p := range word.Phones {
			if p.Verdict != result.Added {
				sounds++
			}
			if p.Verdict == result.Wrong || p.Verdict == result.Skipped {
				red++
			}
		}
	}
	return 100 - max(wordLoss/max(said, 1), 100*red/(sounds+1))*shortText/max(expected, shortText)
}
