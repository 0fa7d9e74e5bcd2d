// Package transcript makes the text that free speech is scored against, and allows for its errors in the scores.
package transcript

import (
	"strings"

	"clearsay/engine/acoustic"
	"clearsay/engine/frame"
)

// Transcript is what Whisper heard in a take. The zero value is empty.
type Transcript struct {
	Words []Word
	// logProbability sums over the tokens, and odds over the seconds.
	logProbability, odds float64
	tokens               int
	seconds              float64
}

// Word is a word as Whisper gave it.
type Word struct {
	Text string
	// At is about where in the recording it was heard.
	At frame.Count
	// Probability is Whisper's for the word, and Context its mean log probability in the word's chunk.
	Probability, Context float64
}

// Add appends the transcript of a chunk that starts at a frame.
func (t *Transcript) Add(at frame.Count, part acoustic.Transcript) {
	t.odds += part.Language.Against * part.Language.Seconds
	t.seconds += part.Language.Seconds
	if part.Invented {
		return
	}
	for _, w := range part.Words {
		heardAt := at + frame.Count(w.Frame) //nolint:gosec // a chunk has at most 1,350 frames
		t.Words = append(t.Words, Word{w.Text, heardAt, w.Probability, part.LogProbability})
	}
	t.logProbability += part.LogProbability * float64(part.Tokens)
	t.tokens += part.Tokens
}

// Text returns the words with a space between each two.
func (t Transcript) Text() string {
	texts := make([]string, len(t.Words))
	for i, w := range t.Words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

// Confidence returns the mean log probability of Whisper's tokens, or nil if there are none.
func (t Transcript) Confidence() *float64 {
	if t.tokens == 0 {
		return nil
	}
	return new(t.logProbability / float64(t.tokens))
}

// OddsAgainstEnglish returns Whisper's log odds that the take is in another language.
func (t Transcript) OddsAgainstEnglish() float64 {
	if t.seconds == 0 {
		return 0
	}
	return t.odds / t.seconds
}
