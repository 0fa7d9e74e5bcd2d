package engine

import (
	"context"
	"strings"

	"clearsay/engine/acoustic"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

// assessTranscript scores free speech against what Whisper heard.
func (st *Stream) assessTranscript(ctx context.Context) (result.Result, error) {
	var words []string
	s := reference{unsure: []bool{}}
	for _, transcript := range st.features.transcripts {
		for _, word := range transcript.Words {
			words, s.unsure = append(words, word.Text), append(s.unsure, word.Unsure)
		}
	}
	if why := st.soundRefusal(); why.status != "" {
		return st.refuse(reference{}, why), nil
	}
	if st.speaks(acoustic.NotEnglish) || len(words) == 0 && st.speaks(acoustic.MaybeNotEnglish) {
		return st.refuse(reference{}, notEnglish), nil
	}
	s.text = strings.Join(words, " ")
	lex, err := st.engine.lexicon()
	if err != nil {
		return result.Result{}, err
	}
	if len(words) == 0 {
		return st.refuse(s, otherSound), nil
	}
	if s.tokens, err = prompt.Parse(lex, s.text); err != nil || spokenWords(s.tokens) < 2 {
		// The transcript is one word, or has nothing that can be said.
		return st.refuse(s, tooLittle), nil //nolint:nilerr // a refusal is a result
	}
	return st.assess(ctx, s, nil)
}

// spokenWords counts the words said for some tokens; "1487" is several.
func spokenWords(tokens []prompt.Token) (n int) {
	for _, token := range tokens {
		if len(token.Readings) == 0 {
			continue
		}
		for _, sound := range token.Readings[0].Sounds {
			if sound.WordStart {
				n++
			}
		}
	}
	return n
}

// textFreeShift returns the correction to a score that was reached through a transcript. Whisper writes down what
// a weak speaker seemed to say, and against that the speech sounds better than it is. So the less sure Whisper was,
// the more the score moves towards the impression of the sound alone.
func textFreeShift(frames []frame.Frame, r result.Result) float64 {
	sum, count := 0.0, 0.0
	for i := range frames {
		if frames[i].Extent.Best() != phone.None {
			sum, count = sum+float64(frames[i].TextFreeScore), count+1
		}
	}
	if count == 0 {
		return 0
	}
	weight := min(max(0.3-*r.Baselines.ASRConfidence, 0.3), 0.8)
	return weight * (sum/count - r.Score)
}

// speaks applies one of Whisper's tests of language to all that was transcribed.
func (st *Stream) speaks(test func([]acoustic.Language) bool) bool {
	var languages []acoustic.Language
	for _, transcript := range st.features.transcripts {
		languages = append(languages, transcript.Language)
	}
	return len(languages) > 0 && test(languages)
}

// corrected returns a reference for a text that the user typed. In free speech it replaces the transcript, and the
// user has vouched for its words.
func (st *Stream) corrected(text string, tokens []prompt.Token) reference {
	s := reference{text: text, tokens: tokens, typed: true}
	if st.Mode() == result.Free {
		s.unsure = make([]bool, len(tokens))
	}
	return s
}

// confidence returns the mean log probability of the transcript's tokens, or nil if there are none.
func (st *Stream) confidence() *float64 {
	sum, count := 0.0, 0.0
	for _, transcript := range st.features.transcripts {
		sum += transcript.LogProbability * float64(transcript.Tokens)
		count += float64(transcript.Tokens)
	}
	if count == 0 {
		return nil
	}
	mean := sum / count
	return &mean
}
