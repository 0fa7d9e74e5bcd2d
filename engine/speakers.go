package engine

import (
	"context"
	"slices"

	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/engine/speaker"
)

// Choose has only the speech in some spans scored from now on, such as those of one of a result's Speakers. With
// none, the engine finds the learner itself. It may be called before Finish or Rescore, or after them to call them
// again: the sound is not heard twice.
func (st *Stream) Choose(spans []result.Span) {
	st.mu.Lock()
	defer st.mu.Unlock()
	st.chosen = slices.Clone(spans)
}

// AssessSpeaker is Assess for the speaker of some spans, as Stream.Choose takes them.
func (e *Engine) AssessSpeaker(
	ctx context.Context, samples audio.Samples, text string, spans []result.Span,
) (result.Result, error) {
	return e.assess(ctx, samples, text, func(st *Stream) { st.Choose(spans) })
}

// assessment scores a take that has ended, or a part of one.
type assessment func(*Stream, context.Context) (result.Result, error)

// ofLearner returns an assessment of the learner's speech alone. If there are several voices and none was chosen,
// audition assesses each, so that the learner's can be told.
func (st *Stream) ofLearner(ctx context.Context, audition, assess assessment) (result.Result, error) {
	st.mu.Lock()
	spans, sure := st.chosen, true
	st.mu.Unlock()
	p := &st.engine.speaker
	// A remark in another language is left out as that, whoever made it.
	voices := p.Find(st.features.transcript.English(st.features.frames))
	if len(spans) == 0 && len(voices) > 1 {
		var err error
		spans, sure, err = st.findLearner(ctx, voices, audition)
		if err != nil {
			return result.Result{}, err
		}
	}
	part := st
	if len(spans) > 0 {
		part = st.part(voices, spans)
	}
	r, err := assess(part, ctx)
	if err != nil {
		return result.Result{}, err
	}
	r.OwnVoice = p.OwnVoice(part.features.frames)
	speaker.Describe(&r, voices, spans)
	if !sure && r.Status == result.Scored {
		r.Reason = result.SeveralSpeakers
		st.engine.Calibration().Apply(&r)
	}
	return r, nil
}

// findLearner returns the spans of the learner's speech, and whether that is sure.
func (st *Stream) findLearner(
	ctx context.Context, voices []speaker.Voice, assess assessment,
) (spans speaker.Spans, sure bool, err error) {
	audition := func(spans speaker.Spans) (result.Result, error) {
		part := st.part(voices, spans)
		// Why a voice does not fit the text is of no matter yet, and finding its language takes the decoder.
		part.features.languageSampleSounds = 0
		return assess(part, ctx)
	}
	p, attempts := &st.engine.speaker, make([]speaker.Attempt, len(voices))
	for i, voice := range voices {
		r, err := audition(voice.Spans)
		if err != nil {
			return nil, false, err
		}
		attempts[i] = speaker.Attempt{Voice: voice, Result: r}
	}
	if st.Mode() == result.Read {
		all := speaker.Spans{{End: audio.MaxSeconds}}
		together, err := audition(all)
		if err != nil || p.OneReading(attempts, together) {
			return all, true, err
		}
	}
	learner, sure := p.Learner(attempts)
	return voices[learner].Spans, sure, nil
}

// part returns a take that has ended as if only the speech in some spans had been heard. It can only be assessed.
func (st *Stream) part(voices []speaker.Voice, spans speaker.Spans) *Stream {
	part := &Stream{engine: st.engine, text: st.text, tokens: st.tokens, samples: st.samples, features: st.features}
	part.turns = st.engine.speaker.Turns(voices, spans)
	f := &part.features
	f.frames, f.transcript = spans.Frames(f.frames), f.transcript.Within(spans.Hold)
	f.sound.Frames = len(f.frames)
	return part
}
