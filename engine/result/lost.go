package result

import "clearsay/audio"

// The kinds of stretch that the recording's file lost.
const (
	Damaged = StretchKind(audio.Damaged)
	NoStart = StretchKind(audio.NoStart)
	CutOff  = StretchKind(audio.CutOff)
)

// IsLoss reports whether the stretch is missing from the file, and not speech that was left out of the scores.
func (k StretchKind) IsLoss() bool { return k == Damaged || k == NoStart || k == CutOff }

// Lost returns what the recording's file lost. A take's stored sound does not show it, so whoever scores the take
// again passes this on.
func (r Result) Lost() (lost []audio.Loss) {
	for _, s := range r.Stretches {
		if s.Kind.IsLoss() {
			lost = append(lost, audio.Loss{Cause: audio.LossCause(s.Kind), Start: s.Start, End: s.End})
		}
	}
	return lost
}
