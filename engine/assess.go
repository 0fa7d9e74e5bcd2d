package engine

import (
	"context"

	"clearsay/audio"
	"clearsay/engine/advice"
	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/loss"
	"clearsay/engine/prompt"
	"clearsay/engine/refusal"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
	"clearsay/engine/verdict"
)

func (st *Stream) newResult(text string, status result.Status) result.Result {
	return result.Result{
		Status: status, Mode: st.Mode(), Text: text, Duration: float64(st.samples) / audio.Rate,
		Baselines: result.Baselines{ASRConfidence: st.features.transcript.Confidence()},
		Words:     []result.Word{}, Model: st.engine.model,
		Stretches: append(loss.Stretches(st.features.lost), st.turns...),
	}
}

// assess scores the take's frames against a prompt. search, if not nil, has already been fed them.
func (st *Stream) assess(ctx context.Context, s transcript.Reference, search *align.Search) (result.Result, error) {
	if why := st.soundRefusal(); why.Refused() {
		return st.refuse(s.Text, why), nil
	}
	frames := st.features.frames
	if search == nil {
		search = align.NewSearch(s.Tokens)
		search.Feed(frames)
	}
	a, whole := search.Finish(frames), s.Tokens
	a, s.Tokens, frames = loss.Excuse(st.features.lost, a, whole, frames)
	mostlyLost := loss.TookMost(whole, s.Tokens, a)
	if mostlyLost && !refusal.SaysText(a) {
		return st.refuse(s.Text, refusal.TooLittle), nil
	}
	if !st.engine.refusal.MatchesText(a) {
		why, err := st.textRefusal(ctx)
		return st.refuse(s.Text, why), err
	}
	r, err := st.score(ctx, s, a, frames)
	if err != nil {
		return result.Result{}, err
	}
	if mostlyLost {
		r.Reason = result.MostlyLost
	}
	st.measureDelivery(&r, s.Tokens)
	st.engine.delivery.Correct(&r)
	ceiling := verdict.Ceiling(r.Words)
	r.Score, r.Accuracy = min(r.Score, ceiling), min(r.Accuracy, ceiling)
	r.Reconcile()
	return st.conclude(r)
}

// score returns the scorer's scores and the verdicts for a text that was aligned with some frames.
func (st *Stream) score(
	ctx context.Context, s transcript.Reference, a align.Alignment, frames []frame.Frame,
) (result.Result, error) {
	goodness := gop.Measure(a.Words, frames)
	network, err := st.engine.scorer.Get()
	if err != nil {
		return result.Result{}, err
	}
	scores, err := network.Score(ctx, s.Tokens, a.Words, goodness, frames)
	if err != nil {
		return result.Result{}, err
	}
	lex, err := st.engine.lexicon()
	if err != nil {
		return result.Result{}, err
	}
	r := st.newResult(s.Text, result.Scored)
	r.Words, r.Disfluencies = verdict.Judge(verdict.Evidence{
		Thresholds: &st.engine.verdict, Spelling: lex.Spelling,
		Tokens: s.Tokens, Frames: frames, Words: a.Words, Goodness: goodness, Scores: scores,
	})
	r.Score, r.Accuracy, r.Embedding = scores.Total, scores.Accuracy, scores.Embedding
	r.Fluency, r.Prosody = scores.Fluency, scores.Prosody
	r.Baselines.GOP = gop.Mean(a.Words, goodness)
	return r, nil
}

// measureDelivery adds the measures that are taken over a result's words.
func (st *Stream) measureDelivery(r *result.Result, tokens []prompt.Token) {
	r.SpeechSeconds, r.Completeness = result.SpeechSeconds(r.Words), completeness(r.Words)
	r.Delivery = st.engine.delivery.Measure(r.Words, tokens, r.Disfluencies, &st.features.track, r.Stretches...)
}

// conclude adds the band and the advice to a result whose scores are final.
func (st *Stream) conclude(r result.Result) (result.Result, error) {
	lex, err := st.engine.lexicon()
	if err != nil {
		return result.Result{}, err
	}
	st.engine.Calibration().Apply(&r)
	r.Advice = advice.For(r, lex)
	return r, nil
}

// completeness is the percentage of the text's words that were said.
func completeness(words []result.Word) float64 {
	said, all := 0.0, 0.0
	for _, word := range words {
		if word.Verdict != result.Added {
			all++
		}
		if word.Verdict != result.Added && word.Verdict != result.Skipped {
			said++
		}
	}
	return 100 * said / all
}
