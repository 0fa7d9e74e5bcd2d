package whisper

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"clearsay/audio"
)

// token is a piece of text that the decoder chose.
type token struct {
	piece string
	// logProbability is among all tokens. probability is among the words, whatever their case: doubt about a
	// capital or a comma is no doubt about the word.
	logProbability, probability float64
	// frame is where in the chunk it was heard.
	frame int
}

// draft is one greedy reading of a chunk.
type draft struct {
	language Language
	noSpeech float64
	tokens   []token
	// looped is set when the decoder went on for longer than anyone could speak.
	looped bool
	// invented is set when the tokens are made up for sound that is no speech.
	invented bool
}

// open reads the first token, after which Whisper says which language it hears, if any.
func (t *Transcriber) open(ctx context.Context, samples audio.Samples, layers []float32) (*pass, draft, error) {
	m, err := t.encoder.remember(ctx, samples, layers)
	if err != nil {
		return nil, draft{}, err
	}
	p, err := t.decoder.begin(ctx, m)
	if err != nil {
		return nil, draft{}, err
	}
	var d draft
	err = p.read(ctx, startOfTranscript)
	if err == nil {
		d.noSpeech = math.Exp(float64(p.logits[noSpeech]) - logSum(p.logits))
		d.language, err = p.language(ctx, t.thresholds)
		d.language.Seconds = samples.Seconds()
	}
	if err != nil {
		p.end()
		return nil, draft{}, err
	}
	return p, d, nil
}

// search takes the likeliest token at each step, as English.
func (t *Transcriber) search(ctx context.Context, samples audio.Samples, layers []float32) (draft, error) {
	// The fastest talkers reach about six tokens a second.
	const leastTokens, tokensPerSecond = 12, 8
	p, d, err := t.open(ctx, samples, layers)
	if err != nil {
		return d, err
	}
	defer p.end()
	limit := leastTokens + int(tokensPerSecond*samples.Seconds())
	next := []int64{english, transcribe, noTimestamps}
	for len(d.tokens) < limit {
		if err := p.read(ctx, next...); err != nil {
			return d, err
		}
		t.steer(p.logits)
		id := t.likeliest(p.logits)
		if id == endOfText {
			return d, nil
		}
		chosen := t.weigh(p.logits, id)
		chosen.frame = largest(p.attention[:Frames(len(samples))])
		d.tokens, next = append(d.tokens, chosen), []int64{int64(id)}
	}
	d.looped = true
	return d, nil
}

// steer keeps figures and unlikely obscenities out of the transcript. Whisper's wish to write a figure is no doubt
// about the words, so it counts in no probability, and no reason to stop before them.
func (t *Transcriber) steer(logits []float32) {
	const never = -math.MaxFloat32
	if strings.ContainsFunc(t.vocabulary[largest(logits[:endOfText])], unicode.IsDigit) {
		// Whisper has heard a number, so its next best choice should be one too.
		for _, id := range t.numberWords {
			logits[id] += t.thresholds.NumberOdds
		}
	}
	for _, id := range t.figures {
		if logits[id] > logits[endOfText] {
			logits[endOfText] = never
		}
		logits[id] = never
	}
	for _, id := range t.obscenities {
		logits[id] -= t.thresholds.ObscenityOdds
	}
}

func (t *Transcriber) likeliest(logits []float32) int {
	best := endOfText
	for id, logit := range logits[:endOfText] {
		if logit > logits[best] && spoken(t.vocabulary[id]) {
			best = id
		}
	}
	return best
}

// negligible is how far below the best a logit may be and still add to a sum of probabilities.
const negligible = 16

func (t *Transcriber) weigh(logits []float32, id int) token {
	piece := t.vocabulary[id]
	var same, words float64
	for other, logit := range logits[:endOfText] {
		if logit < logits[id]-negligible || other != id && !wordy(t.vocabulary[other]) {
			continue
		}
		odds := math.Exp(float64(logit - logits[id]))
		words += odds
		if strings.EqualFold(t.vocabulary[other], piece) {
			same += odds
		}
	}
	return token{piece: piece, logProbability: float64(logits[id]) - logSum(logits), probability: same / words}
}

// logSum returns the log of the sum of the exponentials.
func logSum(logits []float32) float64 {
	top, sum := slices.Max(logits), 0.0
	for _, logit := range logits {
		if logit > top-negligible {
			sum += math.Exp(float64(logit - top))
		}
	}
	return float64(top) + math.Log(sum)
}
