package speaker

import (
	"cmp"
	"slices"

	"clearsay/engine/result"
)

// Turns returns the stretches outside some spans in which another voice has the floor. Faint talk does not, so a
// silence that it fills is still the learner's pause.
func (p *Parameters) Turns(voices []Voice, scored Spans) (turns []result.Stretch) {
	for _, v := range voices {
		if !p.faint(v, voices) {
			turns = append(turns, v.outside(scored)...)
		}
	}
	return turns
}

func (p *Parameters) faint(v Voice, all []Voice) bool {
	return slices.ContainsFunc(all, func(other Voice) bool { return v.Power < other.Power-p.Faint })
}

// Describe gives the result of the speech in some spans a stretch for all other speech, and lists the voices for the
// user to choose from. It leaves alone the result of a single voice.
func Describe(r *result.Result, voices []Voice, scored Spans) {
	if len(voices) < 2 {
		return
	}
	r.Stretches = slices.DeleteFunc(r.Stretches, func(s result.Stretch) bool { return s.Kind == result.OtherSpeaker })
	for _, v := range voices {
		left := v.outside(scored)
		r.Stretches = append(r.Stretches, left...)
		r.Speakers = append(r.Speakers, result.Speaker{Spans: v.Spans, Seconds: v.Seconds, Scored: len(left) < len(v.Spans)})
	}
	slices.SortStableFunc(r.Stretches, func(a, b result.Stretch) int { return cmp.Compare(a.Start, b.Start) })
}

// outside returns the voice's turns that lie mostly outside some spans. Spans that were stored with an earlier model
// need not end where the turns do.
func (v Voice) outside(spans Spans) (left []result.Stretch) {
	for _, turn := range v.Spans {
		inside := 0.0
		for _, s := range spans {
			inside += max(min(s.End, turn.End)-max(s.Start, turn.Start), 0)
		}
		if inside < (turn.End-turn.Start)/2 {
			left = append(left, result.Stretch{Start: turn.Start, End: turn.End, Kind: result.OtherSpeaker})
		}
	}
	return left
}
