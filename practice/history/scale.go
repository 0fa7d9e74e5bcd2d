package history

import (
	"cmp"

	"clearsay/engine/band"
	"clearsay/engine/result"
)

// Scale names what gave a score and its band. Figures on different scales are never averaged or charted together.
type Scale struct {
	Model string `json:"model"`
	// Name and ID are the calibration's. Version 1 kept no ID.
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
}

// ScaleOf returns the scale of a calibration that names its model.
func ScaleOf(c band.Calibration) Scale { return Scale{Model: c.Model, Name: c.Name, ID: c.ID()} }

// Mean returns the band and scores of some takes under the calibration in use. It leaves out the takes that are Held,
// and the scores of those that are on another scale.
func Mean(c band.Calibration, takes []Take) band.Mean {
	parts := make([]band.Part, 0, len(takes))
	for _, t := range takes {
		if t.Held() {
			continue
		}
		part := band.Part{Basis: t.Basis, HasBand: t.MayHaveBand}
		if t.Status == result.Scored && c.Model != "" && t.Scale.Model == c.Model {
			part.Scores = &band.Scores{Score: t.Score, Accuracy: t.Accuracy, Fluency: t.Fluency, Prosody: t.Prosody}
		}
		if t.ByTeacher {
			part.Teacher, _ = band.Parse(t.Band)
			// A teacher may give a band to a take in which the scorer found no words.
			part.Seconds = cmp.Or(part.Seconds, t.Seconds)
		}
		parts = append(parts, part)
	}
	return c.Mean(parts)
}
