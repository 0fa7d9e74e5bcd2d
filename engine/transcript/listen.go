package transcript

import (
	"context"

	"clearsay/engine/acoustic"
	"clearsay/engine/frame"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
)

// Listener writes down a take's English, chunk by chunk.
//
// Told to write English, Whisper translates a remark in another language, or passes over it. Either way its words
// are not in the sound. So the listener asks for the language of a stretch only where the transcript does not account
// for the phones heard, and clear English is never doubted, however Whisper takes its accent.
type Listener struct {
	Rules   Rules
	Model   acoustic.Model
	Lexicon *lexicon.Lexicon
}

// Hear adds a chunk to a transcript.
func (l Listener) Hear(ctx context.Context, t *Transcript, e acoustic.Encoding) error {
	phones := countPhones(e.Frames)
	if phones < l.Rules.FewestPhones {
		return nil
	}
	part, err := l.Model.Transcribe(ctx, e)
	if err != nil {
		return err
	}
	// A transcript that has nothing to say accounts for no sound.
	tokens, _ := prompt.Parse(l.Lexicon, part.Text())
	all := phrases(tokens, e.Frames)
	remark, err := l.findRemark(ctx, e, all, part)
	switch {
	case err != nil:
		return err
	case remark == join(all).Span && l.mayHideEnglish(all, part.Language.Against):
		return l.hearHalves(ctx, t, e, all)
	case remark == (frame.Span{}) && part.Invented && phones < l.Rules.SpeechPhones:
		return nil
	case remark == (frame.Span{}):
		t.addWords(e.Frames, part)
		return nil
	}
	// The remark has coloured the words around it, so those are heard again without it.
	if err := l.Hear(ctx, t, e.Part(frame.Span{To: remark.From})); err != nil {
		return err
	}
	t.addRemark(e.Frames[remark.From:remark.To])
	return l.Hear(ctx, t, e.Part(frame.Span{From: remark.To, To: len(e.Frames)}))
}

// findRemark returns the frames of a stretch in another language, or an empty span if there is none.
func (l Listener) findRemark(
	ctx context.Context, e acoustic.Encoding, all []phrase, part acoustic.Transcript,
) (frame.Span, error) {
	rules := l.Rules.Remark
	whole, suspect := join(all), unexplained(all, rules.Explained)
	if suspect.phones < rules.FewestPhones {
		return frame.Span{}, nil
	}
	rest := phrase{phones: whole.phones - suspect.phones, explained: whole.explained - suspect.explained}
	hasRest := rest.phones >= rules.FewestPhones
	clearRest := hasRest && rest.surplus(rules.ClearEnglish) <= 0
	foreign := part.Language.Against > rules.Odds && (!hasRest || whole.surplus(rules.Explained) > 0)
	// Whisper can translate a language that it cannot name. It is then sure of words that are not in the sound.
	translated := len(part.Words) > 0 && part.LogProbability > rules.SureWords && whole.surplus(rules.Translated) > 0
	switch {
	case (foreign || translated) && !clearRest:
		return whole.Span, nil
	case !hasRest:
		return frame.Span{}, nil
	}
	needed := rules.Odds
	if clearRest {
		needed = rules.DoubtfulOdds
	}
	language, err := l.Model.Language(ctx, e.Part(suspect.Span))
	if err != nil || foreign || language.Against > needed {
		return suspect.Span, err
	}
	return frame.Span{}, nil
}

// mayHideEnglish reports whether sound that seems all foreign is worth hearing in parts. Whisper sometimes writes
// only its translation of a remark, and passes over the English around it.
func (l Listener) mayHideEnglish(all []phrase, odds float64) bool {
	return len(all) > 1 && join(all).phones >= l.Rules.Remark.LongPhones && odds < l.Rules.Remark.SureOdds
}

func (l Listener) hearHalves(ctx context.Context, t *Transcript, e acoustic.Encoding, all []phrase) error {
	// Another language is known to be there, so less evidence will do.
	l.Rules.Remark.Odds = l.Rules.Remark.DoubtfulOdds
	if err := l.Hear(ctx, t, e.Part(join(all[:len(all)/2]).Span)); err != nil {
		return err
	}
	return l.Hear(ctx, t, e.Part(join(all[len(all)/2:]).Span))
}
