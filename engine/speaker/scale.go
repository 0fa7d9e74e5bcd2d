package speaker

import "math"

// Scale measures how unlike two lots of speech are, by some of the values of their frames' Voice.
type Scale struct {
	// Apart is the odds for two speakers at which they count as two.
	Apart float64 `json:"apart"`
	// First is the place in Voice of the first of the values.
	First int `json:"first"`
	// Each value's variance between speakers, between one speaker's turns, and between a turn's frames.
	Speakers []float64 `json:"speakers"`
	Turns    []float64 `json:"turns"`
	Frames   []float64 `json:"frames"`
}

func (s *Scale) gap(a, b *speech, k int) float64 {
	return a.sum[s.First+k]/a.frames - b.sum[s.First+k]/b.frames
}

// odds returns the natural log of the odds that two lots of speech are by two people and not by one.
func (s *Scale) odds(a, b *speech) float64 {
	evidence, widening := 0.0, 1.0
	for k, speakers := range s.Speakers {
		gap := s.gap(a, b, k)
		one := 2*s.Turns[k] + s.Frames[k]*(1/a.frames+1/b.frames)
		two := one + 2*speakers
		evidence, widening = evidence+gap*gap*(1/one-1/two), widening*two/one
	}
	return (evidence - math.Log(widening)) / 2
}

// misfit returns the negative log likelihood, up to a constant, that a piece is by the speaker of some more speech.
func (s *Scale) misfit(piece, more *speech) (cost float64) {
	for k, turns := range s.Turns {
		gap := s.gap(piece, more, k)
		cost += gap * gap / (turns + s.Frames[k]/piece.frames) / 2
	}
	return cost
}
