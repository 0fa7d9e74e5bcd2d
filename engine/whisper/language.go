package whisper

import (
	"context"
	"slices"
)

// Language is one chunk's evidence on whether it is English.
type Language struct {
	// Against is the natural log of the odds of the likeliest other language against English.
	Against float64
	// AtFirst is those odds at first hearing, before the other language is tried out. An accent raises them.
	AtFirst float64
	// Seconds is the chunk's length.
	Seconds float64
}

// language weighs the logits that follow the first token. In doubt it tries the other language out: speech that is
// in it can be written down in it, with confidence and with more of it than in English.
func (p *pass) language(ctx context.Context, t thresholds) (Language, error) {
	other := english + 1 + largest(p.logits[english+1:english+languages])
	odds := float64(p.logits[other] - p.logits[english])
	if odds <= t.TrialOdds {
		return Language{Against: odds, AtFirst: odds}, nil
	}
	inOther, err := p.try(ctx, other)
	if err != nil {
		return Language{}, err
	}
	inEnglish, err := p.try(ctx, english)
	return Language{Against: odds + t.TrialWeight*(inOther-max(inEnglish, t.Passable)), AtFirst: odds}, err
}

// try returns the mean log probability of the start of a transcript in a language, and takes the tokens back.
func (p *pass) try(ctx context.Context, language int) (float64, error) {
	const most = 12
	defer func(length int32) { p.length = length }(p.length)
	next, sum, count := []int64{int64(language), transcribe, noTimestamps}, 0.0, 0.0
	for ; count < most; count++ {
		if err := p.read(ctx, next...); err != nil {
			return 0, err
		}
		id := largest(p.logits[:endOfText])
		if count > 0 && p.logits[endOfText] > p.logits[id] {
			break
		}
		next, sum = []int64{int64(id)}, sum+float64(p.logits[id])-logSum(p.logits)
	}
	return sum / count, nil
}

// largest returns the index of the largest value.
func largest(values []float32) int { return slices.Index(values, slices.Max(values)) }
