package speaker

import (
	"cmp"
	"slices"

	"clearsay/engine/result"
)

// Describe adds to the result of the speech in some spans what was left out of it. If there are several voices it
// lists them, for the user to choose from.
func Describe(r *result.Result, voices []Voice, scored Spans) {
	if len(voices) < 2 {
		return
	}
	for _, v := range voices {
		kept, all := 0.0, 0.0
		for _, span := range v.Spans {
			shared := scored.overlap(span)
			kept, all = kept+shared, all+span.End-span.Start
			if shared < (span.End-span.Start)/2 {
				r.Stretches = append(r.Stretches, result.Stretch{Start: span.Start, End: span.End, Kind: result.OtherSpeaker})
			}
		}
		r.Speakers = append(r.Speakers, result.Speaker{Spans: v.Spans, Seconds: v.Seconds, Scored: kept >= all/2})
	}
	slices.SortStableFunc(r.Stretches, func(a, b result.Stretch) int { return cmp.Compare(a.Start, b.Start) })
}

// overlap returns the seconds that the spans share with another.
func (spans Spans) overlap(other result.Span) (seconds float64) {
	for _, s := range spans {
		seconds += max(min(s.End, other.End)-max(s.Start, other.Start), 0)
	}
	return seconds
}
