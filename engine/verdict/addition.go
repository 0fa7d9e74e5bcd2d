package verdict

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
)

// additions returns the sounds added before and after a word's sound. Where there is none, its phone is phone.None.
// One between two words is given to the word that it is likelier to spoil.
func (e Evidence) additions(w, i int) (before, after gop.Candidate) {
	g, last := e.Goodness[w][i], len(e.Words[w].Sounds)-1
	if i == 0 && e.audible(g.Before, w, i-1) && !e.belongsToEarlier(w-1, g.Before.Phone) {
		before = g.Before
	}
	if e.audible(g.After, w, i) && (i < last || e.belongsToEarlier(w, g.After.Phone)) {
		after = g.After
	}
	return before, after
}

// lossFrom returns what an added sound costs its word: little if it is faint, and up to four times that if it is plain.
func (t *Thresholds) lossFrom(added gop.Candidate) float64 {
	return t.AddedLoss * min(float64(1+added.Odds-t.Added), 4)
}

// belongsToEarlier reports whether a sound added between word w and the next is word w's. A listener joins it to the
// word that it turns into another, or else to the nearer one.
func (e Evidence) belongsToEarlier(w int, added phone.Phone) bool {
	if w < 0 || w+1 == len(e.Words) {
		return w >= 0
	}
	earlier, later := e.Words[w], e.Words[w+1]
	ends := e.Spelling(append(phonesOf(earlier), added)) != ""
	starts := e.Spelling(slices.Insert(phonesOf(later), 0, added)) != ""
	switch {
	case added.IsVowel() && len(later.Sounds) > 1 && later.Sounds[0].Phone == phone.S && !later.Sounds[1].Phone.IsVowel():
		// Many languages begin no word with s and a consonant, so a vowel there is that word's: "estreet".
		return false
	case !added.IsVowel() && ends != starts:
		return ends
	}
	at, best := earlier.Spikes().To, float32(gop.Floor)
	for t := at; t < later.Spikes().From; t++ {
		if e.Frames[t].Spikes[added] > best {
			at, best = t, e.Frames[t].Spikes[added]
		}
	}
	return at-earlier.Spikes().To < later.Spikes().From-at || added.IsVowel() && at-earlier.Spikes().To <= 3
}

// settled returns sound i of word w, where i may reach into the next or the last word, and whether it stands beside
// an added sound. It does not if it is wrong, unless the addition explains the speech better than a change to it does.
func (e Evidence) settled(w, i int, added gop.Candidate) (phone.Phone, bool) {
	p, w, i := align.SoundAt(e.Words, w, i)
	if p == phone.None {
		return p, true
	}
	marks := e.Scores.Words[w].Marks
	return p, e.Words[w].Token >= 0 && marks != nil && (float64(marks[i].Score) >= e.SoundWrong || e.explains(added, w, i))
}

// explains reports whether a sound that is added beside sound i of word w is likelier than any change to that sound.
func (e Evidence) explains(added gop.Candidate, w, i int) bool {
	g, p := &e.Goodness[w][i], e.Words[w].Sounds[i].Phone
	rival := g.Rival(p)
	change := (g.Posterior[rival] - g.Posterior[p] + g.Literal[rival] - g.Literal[p]) / 2
	return rival == added.Phone && added.Odds > change
}

// overheard reports whether the doubt about sound i of word w comes only from a sound that was added beside it.
func (e Evidence) overheard(w, i int) bool {
	before, after := e.Goodness[w][i].Before, e.Goodness[w][i].After
	if i > 0 {
		before = e.Goodness[w][i-1].After
	}
	return e.audible(before, w, i-1) && e.explains(before, w, i) || e.audible(after, w, i) && e.explains(after, w, i)
}

// glides gives the consonant that a vowel drifts towards at its end.
var glides = map[phone.Phone]phone.Phone{
	phone.IY: phone.Y, phone.EY: phone.Y, phone.AY: phone.Y, phone.OY: phone.Y,
	phone.UW: phone.W, phone.OW: phone.W, phone.AW: phone.W, phone.ER: phone.R,
}

// audible reports whether a listener would hear a sound added after sound i of word w. Beside a wrong sound it is that
// sound's fault over again. A drawn-out neighbour does not count, nor does a glide or an r that links two vowels.
func (e Evidence) audible(added gop.Candidate, w, i int) bool {
	if added.Odds <= e.Added {
		return false
	}
	p := added.Phone
	before, sureBefore := e.settled(w, i, added)
	after, sureAfter := e.settled(w, i+1, added)
	link := before.IsVowel() && after.IsVowel() && (p == glides[before] || p == phone.R && glides[before] == phone.None)
	return sureBefore && sureAfter && p != before && p != after && !link
}
