package transcript

import "clearsay/engine/result"

// Gibberish reports whether a take is no language at all. An unusual voice or microphone can sound so to the
// text-free estimate, so a take that Whisper made out well never is.
func (p Parameters) Gibberish(e Evidence) bool {
	return p.Fit.NoLanguage.Of(e.Take) > 0 && p.Fit.Unintelligible.Of(e.Take) > -p.Rules.ClearOdds
}

// Rate replaces the scorer's scores of a take with the second stage's, and withholds the band of speech that could
// hardly be understood. The more of the text a person gave, the more the scorer's own scores count.
func (p Parameters) Rate(r *result.Result, e Evidence, ref Reference) {
	rate := func(score *float64, a Aspect) {
		*score += (1 - ref.Corrected) * (a.of(e.Take, r.SpeechSeconds) - *score)
	}
	rate(&r.Score, p.Fit.Total)
	rate(&r.Accuracy, p.Fit.Accuracy)
	rate(&r.Fluency, p.Fit.Fluency)
	rate(&r.Prosody, p.Fit.Prosody)
	if !ref.Retyped() && e.Phones >= p.Rules.TellingPhones && p.Fit.Unintelligible.Of(e.Take) > 0 {
		r.Reason = result.HardlyUnderstood
	}
}

// Limit keeps a correction from moving a take's scores by more than the share of its words that were corrected.
// A word changes how its neighbours are aligned and judged, and that must not pass for a change in the speech.
func Limit(r *result.Result, original result.Result, ref Reference) {
	limit := func(score *float64, before float64) {
		*score = clamp(*score, before*(1-ref.Corrected), before*(1+ref.Corrected))
	}
	limit(&r.Score, original.Score)
	limit(&r.Accuracy, original.Accuracy)
	limit(&r.Fluency, original.Fluency)
	limit(&r.Prosody, original.Prosody)
	if !ref.Retyped() {
		r.Reason = original.Reason
	}
	if len(r.Embedding) == len(original.Embedding) {
		// A teacher's calibration may add a score of its own from the embedding.
		for i, before := range original.Embedding {
			r.Embedding[i] = before + float32(ref.Corrected)*(r.Embedding[i]-before)
		}
	}
}
