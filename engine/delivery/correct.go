package delivery

import "clearsay/engine/result"

// Correct changes the scorer's fluency and prosody by what was measured of a result's delivery. The scorer learned
// from single short sentences, so the longer the speech, the more its measured timing counts. It has heard no wholly
// flat speech and rates that high, so a monotone reading is held down by how flat it is. Nor has it heard clear
// speech go word by word, so pauses inside phrases hold down fluency, and prosody with it.
func (p *Parameters) Correct(r *result.Result) {
	// One semitone of range is the tracker's own jitter on a single note.
	const oneNote = 1
	d := r.Delivery
	r.Fluency += p.TimingShare.at(d.Speed.Seconds, p.TimingSeconds) * (Fluency(d) - r.Fluency)
	// A few words are too few to call speech broken.
	const fewestGaps = 6
	broken := float64(d.Breakdown.SilentInPhrase.Count) / float64(max(d.Speed.Words-1, fewestGaps))
	r.Fluency = min(r.Fluency, p.BrokenFluency.at(broken, Ends{0, 1}))
	r.Prosody = min(r.Prosody, r.Fluency+p.ProsodyLead)
	if d.Intonation.Monotone {
		r.Prosody = min(r.Prosody, p.FlatProsody.at(d.Intonation.Range, Ends{oneNote, monotoneRange}))
	}
}

// Ends are the first and the last value of a straight line.
type Ends [2]float64

// at returns the line's value as x goes from the one end of a range to the other. It is flat beyond them.
func (e Ends) at(x float64, over Ends) float64 {
	return e[0] + (e[1]-e[0])*min(max((x-over[0])/(over[1]-over[0]), 0), 1)
}
