package band

import (
	"clearsay/audio/fingerprint"
	"clearsay/engine/stats"
)

// Fold is a calibration as it was fitted without some speakers. It gives their recordings bands that owe nothing to
// their own ratings, so agreement on those recordings does not flatter.
type Fold struct {
	Layer   *Layer         `json:"layer,omitempty"`
	Map     stats.Isotonic `json:"map"`
	LeftOut []Identity     `json:"left_out"`
}

// Identity tells a recording from others, whatever its file is named. Either field may be empty.
type Identity struct {
	// Take is the recording's ID in the history, which outlasts its audio.
	Take  string            `json:"take,omitempty"`
	Print fingerprint.Print `json:"print,omitempty"`
}

// Forgetful reports whether the calibration was fitted to ratings, and does not know of which recordings.
func (c Calibration) Forgetful() bool { return c.Ratings > 0 && len(c.Folds) == 0 }

// HeldOut returns, for each recording that the calibration was fitted to, the fit that was made without its speaker.
// For any other recording it returns nil.
func (c Calibration) HeldOut(recordings []Identity) []*Calibration {
	out := make([]*Calibration, len(recordings))
	if len(c.Folds) == 0 {
		return out
	}
	var prints []fingerprint.Print
	var fits []*Calibration
	byTake, byPrint := map[string]*Calibration{}, map[string]*Calibration{}
	for _, fold := range c.Folds {
		without := c.as(fold)
		for _, seen := range fold.LeftOut {
			prints, fits = append(prints, seen.Print), append(fits, &without)
			byTake[seen.Take], byPrint[string(seen.Print)] = &without, &without
		}
	}
	for _, r := range recordings {
		prints = append(prints, r.Print)
	}
	originals := fingerprint.Originals(prints)[len(fits):]
	for i, r := range recordings {
		switch {
		case r.Take != "" && byTake[r.Take] != nil:
			out[i] = byTake[r.Take]
		case originals[i] < len(fits):
			out[i] = fits[originals[i]]
		case len(r.Print) > 0:
			// A recording can be too short for its copies to be recognised, but it always equals itself.
			out[i] = byPrint[string(r.Print)]
		}
	}
	return out
}

// as returns the calibration with a fold's fit in place of its own.
func (c Calibration) as(fold Fold) Calibration {
	c.Layer, c.Map, c.Folds = fold.Layer, fold.Map, nil
	return c
}
