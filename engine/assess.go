package engine

import (
	"context"

	"clearsay/audio"
	"clearsay/engine/advice"
	"clearsay/engine/align"
	"clearsay/engine/delivery"
	"clearsay/engine/gop"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/verdict"
)

// reference is the text that a take is scored against.
type reference struct {
	text   string
	tokens []prompt.Token
	// typed is false for Whisper's own transcript.
	typed bool
	// unsure marks the tokens of a transcript that may be misheard. It is nil for a prompt.
	unsure []bool
}

func (st *Stream) newResult(s reference, status result.Status) result.Result {
	return result.Result{
		Status: status, Mode: st.Mode(), Text: s.text, Duration: float64(st.samples) / audio.Rate,
		Baselines: result.Baselines{ASRConfidence: st.confidence()}, Words: []result.Word{}, Model: st.engine.model,
	}
}

func (st *Stream) refuse(s reference, why refusal) result.Result {
	r := st.newResult(s, why.status)
	r.Reason = why.reason
	st.engine.Calibration().Apply(&r)
	return r
}

// assess scores the take's frames against a reference. search, if not nil, has already been fed them.
func (st *Stream) assess(ctx context.Context, s reference, search *align.Search) (result.Result, error) {
	if why := st.soundRefusal(); why.status != "" {
		return st.refuse(s, why), nil
	}
	frames := st.features.frames
	if search == nil {
		search = align.NewSearch(s.tokens)
		search.Feed(frames)
	}
	a := search.Finish(frames)
	if s.typed && !matchesText(a) {
		why, err := st.textRefusal(ctx)
		return st.refuse(s, why), err
	}
	if why := st.transcriptRefusal(a); !s.typed && why.status != "" {
		return st.refuse(reference{}, why), nil
	}
	goodness := gop.Measure(a.Words, frames)
	network, err := st.engine.scorer.Get()
	if err != nil {
		return result.Result{}, err
	}
	scores, err := network.Score(ctx, s.tokens, a.Words, goodness, frames)
	if err != nil {
		return result.Result{}, err
	}
	lex, err := st.engine.lexicon()
	if err != nil {
		return result.Result{}, err
	}
	r := st.newResult(s, result.Scored)
	r.Words, r.Disfluencies = verdict.Judge(verdict.Evidence{
		Tokens: s.tokens, Unsure: s.unsure, Frames: frames, Words: a.Words, Goodness: goodness, Scores: scores,
	})
	r.SpeechSeconds = result.SpeechSeconds(r.Words)
	r.Delivery = st.engine.delivery.Measure(r.Words, s.tokens, r.Disfluencies, &st.features.track)
	r.Score, r.Accuracy, r.Embedding = scores.Total, scores.Accuracy, scores.Embedding
	if !s.typed {
		shift := textFreeShift(frames, r)
		r.Score, r.Accuracy = min(max(r.Score+shift, 0), 100), min(max(r.Accuracy+shift, 0), 100)
	}
	r.Fluency, r.Prosody = withDelivery(scores.Fluency, scores.Prosody, r)
	r.Completeness, r.Baselines.GOP = completeness(r.Words), gop.Mean(a.Words, goodness)
	st.engine.Calibration().Apply(&r)
	r.Advice = advice.For(r, lex)
	return r, nil
}

// withDelivery corrects the scorer's fluency and prosody with the delivery measures. The scorer learned from single
// short sentences, so the longer the speech, the more its measured timing counts.
func withDelivery(fluency, prosody float64, r result.Result) (float64, float64) {
	seconds := r.Words[len(r.Words)-1].End - r.Words[0].Start
	weight := min(max(0.05+0.75*(seconds-14)/12, 0.05), 0.8)
	fluency += weight * (delivery.Fluency(r.Delivery) - fluency)
	if r.Delivery.Intonation.Monotone {
		prosody *= 0.96
	}
	return fluency, prosody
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
