package verdict

import (
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
)

// judgeSound gives a sound the verdict that its score calls for, and names what was heard in its place.
func (t *Thresholds) judgeSound(p *result.Phone, mark scorer.Mark) {
	p.Score, p.Evidence, p.Verdict, p.Heard = float64(mark.Score), mark.Evidence, result.Good, p.Phone
	if p.Score >= t.SoundGood {
		return
	}
	p.Verdict = result.Accented
	if p.Score < t.SoundWrong {
		p.Verdict = result.Wrong
	}
	p.Heard = mark.Heard
	if p.Verdict == result.Wrong && p.Heard == phone.None {
		p.Score, p.Verdict, p.End = 0, result.Skipped, p.Start
	}
}
