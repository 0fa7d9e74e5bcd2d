package engine

import (
	"context"

	"clearsay/engine/prompt"
	"clearsay/engine/refusal"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
)

// assessTranscript scores free speech against what Whisper heard.
func (st *Stream) assessTranscript(ctx context.Context) (result.Result, error) {
	heard, limits := st.features.transcript, st.engine.refusal
	if why := st.soundRefusal(); why.Refused() {
		return st.refuse("", why), nil
	}
	odds := heard.OddsAgainstEnglish()
	if odds > limits.ForeignOdds || len(heard.Words) == 0 && odds > limits.DoubtfulOdds {
		return st.refuse("", refusal.NotEnglish), nil
	}
	if len(heard.Words) == 0 {
		return st.refuse("", refusal.OtherSound), nil
	}
	lex, err := st.engine.lexicon()
	if err != nil {
		return result.Result{}, err
	}
	var ref transcript.Reference
	tokens, err := prompt.Parse(lex, heard.Text())
	if err == nil {
		ref = heard.Reference(heard.Text(), tokens)
	}
	if ref.SpokenWords() < st.engine.transcript.FewestWords {
		// The transcript is one word, or has nothing that can be said.
		return st.refuse(heard.Text(), refusal.TooLittle), nil
	}
	return st.assess(ctx, ref, nil)
}
