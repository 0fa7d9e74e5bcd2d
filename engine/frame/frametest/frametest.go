// Package frametest makes frames with known contents, for testing the stages after the recogniser.
package frametest

import (
	"math"
	"strings"

	"clearsay/engine/frame"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// Length is the number of frames in each phone, and in each pause.
const Length = 4

func certain(p phone.Phone) (posterior frame.Posterior) {
	for q := range posterior {
		posterior[q] = -12
	}
	posterior[p] = float32(math.Log(1 - 39*math.Exp(-12)))
	return posterior
}

// Say returns the frames of ARPAbet phones between spaces, where _ is a pause.
func Say(phones string) []frame.Frame {
	var frames []frame.Frame
	for name := range strings.FieldsSeq(phones) {
		p, _ := phone.Parse(name)
		for i := range Length {
			f := frame.Frame{At: frame.Count(len(frames)), Spikes: certain(phone.None), Extent: certain(p), Features: []float32{1}} //nolint:gosec // small
			if i == 1 {
				f.Spikes = certain(p)
			}
			f.Literal = f.Spikes
			frames = append(frames, f)
		}
	}
	return frames
}

// Tokens returns a token for each word between slashes, with its ARPAbet readings between commas.
func Tokens(words string) []prompt.Token {
	var tokens []prompt.Token
	for word := range strings.SplitSeq(words, "/") {
		token := prompt.Token{Text: strings.TrimSpace(word)}
		for _, sounds := range lexicon.MustParse(token.Text) {
			token.Readings = append(token.Readings, prompt.Reading{Sounds: sounds})
		}
		tokens = append(tokens, token)
	}
	return tokens
}
