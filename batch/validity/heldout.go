package validity

import (
	"fmt"

	"clearsay/audio/fingerprint"
	"clearsay/engine/band"
	"clearsay/engine/stats"
)

// holdOut changes the results of the responses that a user's calibration was fitted to, so that none owes anything to
// its own rating. It reports which it changed.
func holdOut(responses []Response, own *band.Calibration) (changed []bool) {
	changed = make([]bool, len(responses))
	if own == nil {
		return changed
	}
	identities := make([]band.Identity, len(responses))
	for i, r := range responses {
		identities[i] = r.Identity
	}
	for i, without := range own.HeldOut(identities) {
		r := &responses[i].Result
		switch {
		case without != nil:
			without.Apply(r)
			changed[i] = true
		case own.Forgetful():
			// Its refitted layer may have seen this recording, but the scorer's own score owes it nothing.
			r.Score = band.ExampleOf(*r).Score
		}
	}
	return changed
}

func heldOutNote(n int) string {
	return fmt.Sprintf("The calibration in use was fitted to %d of these recordings. "+
		"Here each of them has the score and band of a fit that left its speaker out.", n)
}

const forgetfulNote = "The calibration in use does not say which recordings it was fitted to, so the agreement of " +
	"the band as shown is not given. Calibrate again to see it."

// inseparable names for each response the group that cross-validation must keep together: its speaker, joined with any
// other speaker who has a copy of one of their recordings. It does not join so many that the folds cannot be filled.
func inseparable(responses []Response) []string {
	prints, speakers := make([]fingerprint.Print, len(responses)), make([]string, len(responses))
	for i, r := range responses {
		prints[i], speakers[i] = r.Identity.Print, r.Speaker
	}
	joinedTo := map[string]string{}
	group := func(speaker string) string {
		for joinedTo[speaker] != "" {
			speaker = joinedTo[speaker]
		}
		return speaker
	}
	for i, original := range fingerprint.Originals(prints) {
		from, to := group(speakers[i]), group(speakers[original])
		if from != to {
			joinedTo[from] = to
		}
	}
	groups := make([]string, len(speakers))
	for i, speaker := range speakers {
		groups[i] = group(speaker)
	}
	if len(stats.Clusters(groups)) < MinSpeakers {
		return speakers
	}
	return groups
}
