package whisper

import (
	"slices"
	"strings"
)

// Transcript is what Whisper heard in one chunk.
type Transcript struct {
	Words []Word
	// Invented is set if the words are so unlikely that the chunk may hold no speech.
	Invented bool
	// LogProbability is the mean over the Tokens tokens, as a natural log.
	LogProbability float64
	Tokens         int
	// NoSpeech is Whisper's probability that nobody speaks.
	NoSpeech float64
	Language Language
}

// Word is a run of the transcript between spaces, with its punctuation.
type Word struct {
	Text string
	// Probability is that of its least likely token.
	Probability float64
	// Frame is about where in the chunk it was heard.
	Frame int
}

// Text returns the words with a space between each two.
func (t Transcript) Text() string {
	texts := make([]string, len(t.Words))
	for i, w := range t.Words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

func (d draft) transcript() Transcript {
	return Transcript{
		Words: tidy(group(d.tokens)), LogProbability: meanLogProbability(d.tokens), Tokens: len(d.tokens),
		NoSpeech: d.noSpeech, Language: d.language, Invented: d.invented,
	}
}

func meanLogProbability(tokens []token) float64 {
	mean := 0.0
	for _, t := range tokens {
		mean += t.logProbability / float64(len(tokens))
	}
	return mean
}

// group joins tokens into words.
func group(tokens []token) []Word {
	var words []Word
	for _, t := range tokens {
		// Whisper writes no space after the dots of a hesitation.
		if len(words) == 0 || t.piece[0] == ' ' || wordy(t.piece) && strings.HasSuffix(words[len(words)-1].Text, "..") {
			words = append(words, Word{Probability: 1, Frame: t.frame})
		}
		w := &words[len(words)-1]
		w.Text += strings.ReplaceAll(t.piece, " ", "")
		if wordy(t.piece) {
			w.Probability = min(w.Probability, t.probability)
		}
	}
	return words
}

var fillers = []string{"uh", "uhh", "uhm", "um", "umm", "er", "erm", "eh", "ah", "hm", "hmm", "mm", "mmm"}

// tidy drops the hesitations that Whisper now and then writes down, with their dots and commas. The aligner finds
// them in the sound, so they count against fluency instead of being scored as words at the end of a phrase.
func tidy(words []Word) []Word {
	var kept []Word
	for _, w := range words {
		if strings.Contains(w.Text, "..") {
			w.Text = strings.Trim(w.Text, ".")
		}
		bare := strings.TrimFunc(w.Text, func(r rune) bool { return !isWordy(r) })
		// In capitals, "ER" is an abbreviation.
		filler := slices.Contains(fillers, strings.ToLower(bare)) && bare != strings.ToUpper(bare)
		switch {
		case !filler && bare != "":
			kept = append(kept, w)
		case filler && len(kept) > 0:
			last := &kept[len(kept)-1]
			last.Text = strings.TrimSuffix(last.Text, ",")
		}
	}
	return kept
}
