package verdict

import (
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// Thresholds on a sound's score, whose scale is the raters': 100 is right, 50 heavily accented and 0 wrong.
const (
	soundWrong    = 36
	soundAccented = 90
)

const (
	// For a slightly low rating to mean an accent, another phone or none at all needs this log probability.
	conceivable, perhapsMissing = -6, -2
	// surelyMissing is the log probability of no sound at all above which a wrong sound is a skipped one.
	surelyMissing = -0.5
	// localLead is the lead, as a log likelihood ratio, with which the sound alone overrules the recogniser.
	localLead = 12
	// In naming the sound heard, the weight of that lead and the head start of a vowel for a vowel or a consonant for a consonant.
	localWeight, sameKind = 0.3, 1.5
)

// curve is a function through points of rising x, flat beyond them.
type curve [][2]float64

func (c curve) at(x float64) float64 {
	for i, p := range c {
		if x < p[0] {
			if i == 0 {
				return p[1]
			}
			q := c[i-1]
			return q[1] + (p[1]-q[1])*(x-q[0])/(p[0]-q[0])
		}
	}
	return c[len(c)-1][1]
}

var (
	// accentRating is the predicted rating under which a sound is accented, by how well the speaker does. Half of the
	// sounds under 96.8 are docked by a rater; for a native-like speaker so slight a doubt is mostly the model's.
	accentRating = curve{{95, 96.8}, {98, soundAccented}}
	byMismatch   = curve{{-8, 100}, {-2.5, soundAccented}, {1.3, soundWrong}, {5, 5}}
	// The sound alone is too weak a witness to make a mark red.
	byLocalLead = curve{{localLead - 1, 100}, {localLead, soundAccented}, {30, 60}}
)

// judgeSound scores a sound by the harshest of three witnesses: the predicted rating, the mismatch detector and,
// for a consonant, the sound alone.
func judgeSound(p *result.Phone, expected phone.Phone, g *gop.Goodness, rating, mismatch, speaker float64) {
	rated, rival := rating, likeliestOther(expected, g)
	if g.Posterior[rival] > conceivable || g.Posterior[phone.None] > perhapsMissing {
		rated = curve{{0, 0}, {60, 60}, {accentRating.at(speaker), soundAccented}, {100, 100}}.at(rating)
	}
	p.Score, p.Verdict, p.Heard = min(rated, byMismatch.at(mismatch)), result.Good, p.Phone
	local := g.Local.Best()
	lead := float64(g.Local[local])
	if expected.IsVowel() || expected == phone.Z && local == phone.S {
		// Vowels vary too much between voices, and fluent speakers often drop the voice from a z.
		lead = 0
	}
	p.Score = min(p.Score, byLocalLead.at(lead))
	overruled := lead > localLead
	if p.Score >= soundAccented {
		return
	}
	p.Verdict = result.Accented
	if p.Score < soundWrong {
		p.Verdict = result.Wrong
	}
	switch {
	case p.Verdict == result.Wrong && g.Posterior[phone.None] > surelyMissing:
		p.Score, p.Verdict, p.Heard, p.End = 0, result.Skipped, phone.None, p.Start
	case g.Posterior[phone.None] > surelyMissing && !overruled && g.Posterior[rival] < -4:
		p.Heard = phone.None
	case g.Posterior[rival] > g.Posterior[expected]-3:
		p.Heard = rival
	case overruled:
		p.Heard = local
	}
	// Otherwise the sound is unclear without being another one, and no other is named.
}

// likeliestOther weighs the recogniser's evidence and the sound's own.
func likeliestOther(expected phone.Phone, g *gop.Goodness) phone.Phone {
	both := g.Posterior
	for q := range both {
		both[q] += localWeight * max(g.Local[q], 0)
		if phone.Phone(q).IsVowel() == expected.IsVowel() { //nolint:gosec // under 40
			both[q] += sameKind
		}
	}
	both[phone.None], both[expected] = 2*gop.Floor, 2*gop.Floor
	return both.Best()
}
