package engine

import (
	"context"

	"clearsay/engine/refusal"
	"clearsay/engine/result"
)

// refuse returns the result of a take that cannot be scored.
func (st *Stream) refuse(text string, why refusal.Refusal) result.Result {
	r := st.newResult(text, why.Status)
	r.Reason = why.Reason
	st.engine.Calibration().Apply(&r)
	return r
}

// soundRefusal judges the recording before any text is considered.
func (st *Stream) soundRefusal() refusal.Refusal {
	sound := st.features.sound
	sound.Steady = st.cutter.Noisy()
	return st.engine.refusal.OfSound(sound)
}

// textRefusal explains why speech does not fit its text. It asks Whisper about the language if nothing else does.
func (st *Stream) textRefusal(ctx context.Context) (refusal.Refusal, error) {
	e, f := st.engine, &st.features
	why := e.refusal.OfMismatch(f.sound)
	if why != refusal.OtherText || f.languageSampleSounds == 0 {
		return why, nil
	}
	encoding, err := e.acoustic.Encode(ctx, f.languageSample)
	if err != nil {
		return why, err
	}
	language, err := e.acoustic.Language(ctx, encoding)
	if e.refusal.SeemsForeign(language.Against, f.languageSampleSounds) {
		return refusal.NotEnglish, err
	}
	return why, err
}
