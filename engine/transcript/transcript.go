// Package transcript makes the text that free speech is scored against, and allows for its errors in the scores.
//
// Whisper writes down the words that a weak speaker seemed to say, and against those the speech sounds better than it
// is. So a second stage weighs the scorer's opinion with Whisper's confidence, with how well the transcript fits the
// phones heard, and with estimates from the sound alone. docs/free-speech.md has the method.
package transcript

import (
	"slices"
	"strings"

	"clearsay/engine/acoustic"
	"clearsay/engine/frame"
	"clearsay/engine/result"
)

// Transcript is what Whisper heard in a take. The zero value is empty.
type Transcript struct {
	Words []Word
	// Remarks are the stretches in another language, which have no words.
	Remarks []result.Stretch
	// logProbability sums over the tokens.
	logProbability float64
	tokens         int
}

// Word is a word as Whisper gave it.
type Word struct {
	Text string
	// At is about where in the recording it was heard.
	At frame.Count
	// Probability is Whisper's for the word, and Context its mean log probability in the word's chunk.
	Probability, Context float64
}

// addWords appends the transcript of some frames.
func (t *Transcript) addWords(frames []frame.Frame, part acoustic.Transcript) {
	for _, w := range part.Words {
		t.Words = append(t.Words, Word{w.Text, frames[min(w.Frame, len(frames)-1)].At, w.Probability, part.LogProbability})
	}
	t.logProbability += part.LogProbability * float64(part.Tokens)
	t.tokens += part.Tokens
}

// addRemark notes that some frames are in another language.
func (t *Transcript) addRemark(frames []frame.Frame) {
	start, end := frame.Span{To: len(frames)}.Times(frames)
	last := len(t.Remarks) - 1
	if last >= 0 && (len(t.Words) == 0 || t.Words[len(t.Words)-1].At.Seconds() < t.Remarks[last].Start) {
		// No English was heard since the last remark, so this is more of it.
		t.Remarks[last].End = end
		return
	}
	t.Remarks = append(t.Remarks, result.Stretch{Start: start, End: end, Kind: result.OtherLanguage})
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

// English returns the frames that are not in a remark.
func (t Transcript) English(frames []frame.Frame) []frame.Frame {
	if len(t.Remarks) == 0 {
		return frames
	}
	return slices.DeleteFunc(slices.Clone(frames), func(f frame.Frame) bool {
		at := f.At.Seconds()
		return slices.ContainsFunc(t.Remarks, func(s result.Stretch) bool { return s.Start <= at && at < s.End })
	})
}

// Foreign reports whether so much of a take is in another language that the rest is not worth scoring.
func (r Rules) Foreign(t Transcript, frames []frame.Frame) bool {
	if len(t.Remarks) == 0 {
		return false
	}
	english, all := countPhones(t.English(frames)), countPhones(frames)
	return len(t.Words) < r.FewestWords || float64(english) < r.Remark.LeastEnglish*float64(all)
}
