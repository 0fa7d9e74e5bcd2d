package align

import "clearsay/engine/frame"

// Fit runs from 0 for a sound that the recogniser rules out to 1 for one that it is certain of.
func (s Sound) Fit(frames []frame.Frame) float64 {
	return credit(frames[s.Spike.From:s.Spike.To], s.Phone)
}
