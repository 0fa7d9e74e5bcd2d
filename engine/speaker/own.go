package speaker

import (
	"math"
	"slices"

	"clearsay/engine/frame"
)

// OwnVoice returns the name of the app's voice that some frames are, or "" if they are not one.
func (p *Parameters) OwnVoice(frames []frame.Frame) string { return p.ownVoice(speechIn(frames)) }

func (p *Parameters) ownVoice(s speech) string {
	if s.frames == 0 {
		return ""
	}
	likeness := s.sum[p.Width()-len(p.OwnVoices):]
	best := slices.Max(likeness)
	if best/s.frames <= p.Own+p.OwnDoubt/math.Sqrt(s.seconds()) {
		return ""
	}
	return p.OwnVoices[slices.Index(likeness, best)]
}

// oursAndAnother reports whether one of two groups is a voice of the app's, and the other plainly is not. The app's
// voices are known, so this tells them from a person who sounds too like them for the odds to.
func (p *Parameters) oursAndAnother(a, b *group) bool {
	if min(a.seconds(), b.seconds()) < p.Shortest {
		return false
	}
	for k := p.Width() - len(p.OwnVoices); k < p.Width(); k++ {
		if math.Abs(a.sum[k]/a.frames-b.sum[k]/b.frames) > p.OwnGap {
			return p.ownVoice(a.speech) != p.ownVoice(b.speech)
		}
	}
	return false
}
