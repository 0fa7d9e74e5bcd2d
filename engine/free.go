package engine

import (
	"cmp"
	"context"
	"slices"

	"clearsay/engine/acoustic"
	"clearsay/engine/align"
	"clearsay/engine/delivery"
	"clearsay/engine/frame"
	"clearsay/engine/loss"
	"clearsay/engine/prompt"
	"clearsay/engine/refusal"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
)

// transcribe adds a chunk of free speech to the transcript.
func (st *Stream) transcribe(encoding acoustic.Encoding) error {
	lex, err := st.engine.lexicon()
	if err != nil {
		return err
	}
	listener := transcript.Listener{Rules: st.engine.transcript.Rules, Model: st.engine.acoustic, Lexicon: lex}
	return listener.Hear(st.ctx, &st.features.transcript, encoding)
}

// freeSpeech is a take of free speech, ready to be scored against any text.
type freeSpeech struct {
	*Stream
	heard transcript.Transcript
	// frames are those of the speech that is scored.
	frames []frame.Frame
}

func (st *Stream) freeSpeech() freeSpeech {
	heard := st.features.transcript
	return freeSpeech{st, heard, heard.English(st.features.frames)}
}

// assessTranscript scores free speech against what Whisper heard.
func (st *Stream) assessTranscript(ctx context.Context) (result.Result, error) {
	r, _, err := st.freeSpeech().asHeard(ctx)
	if err != nil {
		return result.Result{}, err
	}
	return st.conclude(r)
}

// Evidence ends a take of free speech, and returns its result with what the second stage made that of. Training
// fits the second stage to it.
func (st *Stream) Evidence(ctx context.Context) (result.Result, transcript.Evidence, error) {
	if err := st.end(ctx); err != nil {
		return result.Result{}, transcript.Evidence{}, err
	}
	return st.freeSpeech().asHeard(ctx)
}

// assessCorrection scores free speech against a text that a person has looked over.
func (st *Stream) assessCorrection(ctx context.Context, text string, tokens []prompt.Token) (result.Result, error) {
	f := st.freeSpeech()
	ref := f.heard.Reference(text, tokens)
	original, _, err := f.asHeard(ctx)
	switch {
	case err != nil:
		return result.Result{}, err
	case original.Status != result.Scored && ref.Corrected == 0:
		return original, nil
	case original.Status != result.Scored:
		// Whisper has nothing to add, and may have been wrong about the language.
		f.heard, f.frames = transcript.Transcript{}, st.features.frames
		ref = transcript.Typed(text, tokens)
	}
	if why := st.soundRefusal(); why.Refused() {
		return st.refuse(text, why), nil
	}
	a := f.align(ref)
	if !refusal.SaysText(a.Alignment) || ref.Retyped() && !st.engine.refusal.MatchesText(a.Alignment) {
		why, err := st.textRefusal(ctx)
		return st.refuse(text, why), err
	}
	r, _, err := f.against(ctx, a)
	if err != nil {
		return result.Result{}, err
	}
	if original.Status == result.Scored {
		transcript.Limit(&r, original, ref)
	}
	return st.conclude(r)
}

// asHeard scores the speech against Whisper's own text, or refuses it.
func (f freeSpeech) asHeard(ctx context.Context) (result.Result, transcript.Evidence, error) {
	why := f.soundRefusal()
	if !why.Refused() && len(f.heard.Words) == 0 && len(f.heard.Remarks) == 0 {
		why = refusal.OtherSound
	}
	if why.Refused() {
		return f.refuse("", why), transcript.Evidence{}, nil
	}
	r, evidence, err := f.asSpeech(ctx)
	// Whisper finds words or another language in any gibberish, so this overrules it.
	if f.engine.transcript.Gibberish(evidence) {
		r = f.refuse("", refusal.NotUnderstood)
	}
	return r, evidence, err
}

// asSpeech is asHeard for sound that is taken to be speech.
func (f freeSpeech) asSpeech(ctx context.Context) (result.Result, transcript.Evidence, error) {
	rules := f.engine.transcript.Rules
	refuse := func(text string, why refusal.Refusal) (result.Result, transcript.Evidence, error) {
		return f.refuse(text, why), transcript.ObserveSound(f.features.frames), nil
	}
	if rules.Foreign(f.heard, f.features.frames) {
		return refuse("", refusal.NotEnglish)
	}
	lex, err := f.engine.lexicon()
	if err != nil {
		return result.Result{}, transcript.Evidence{}, err
	}
	// A transcript that has nothing to say has no tokens.
	tokens, _ := prompt.Parse(lex, f.heard.Text())
	ref := f.heard.Reference(f.heard.Text(), tokens)
	if ref.SpokenWords() < rules.FewestWords {
		return refuse(ref.Text, refusal.TooLittle)
	}
	a := f.align(ref)
	if !refusal.SaysText(a.Alignment) {
		return refuse("", refusal.NotUnderstood)
	}
	return f.against(ctx, a)
}

// attempt is a text aligned with some frames.
type attempt struct {
	align.Alignment
	ref    transcript.Reference
	frames []frame.Frame
}

// align aligns a text with the speech. It takes what a damaged file lost out of both.
func (f freeSpeech) align(ref transcript.Reference) attempt {
	t := attempt{ref: ref}
	t.Alignment, t.ref.Tokens, t.frames = loss.Excuse(f.features.lost, align.Align(ref.Tokens, f.frames), ref.Tokens, f.frames)
	return t
}

// against scores the speech as if the text had been read, and then allows for its being a transcript.
func (f freeSpeech) against(ctx context.Context, a attempt) (result.Result, transcript.Evidence, error) {
	r, err := f.score(ctx, a.ref, a.Alignment, a.frames)
	if err != nil {
		return r, transcript.Evidence{}, err
	}
	r.Stretches = append(r.Stretches, f.heard.Remarks...)
	slices.SortStableFunc(r.Stretches, func(a, b result.Stretch) int { return cmp.Compare(a.Start, b.Start) })
	evidence := transcript.Observe(f.heard, a.ref, a.Alignment, a.frames, r)
	f.engine.transcript.Mark(&r, evidence)
	f.measureDelivery(&r, a.ref.Tokens)
	evidence.Take = append(evidence.Take, transcript.Feature{Name: "timing", Value: delivery.Fluency(r.Delivery)})
	f.engine.transcript.Rate(&r, evidence, a.ref)
	f.engine.delivery.Correct(&r)
	r.Reconcile()
	return r, evidence, nil
}
