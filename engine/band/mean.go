package band

import "clearsay/engine/result"

// Scores are a take's scores from 0 to 100, or the means of several takes' scores.
type Scores struct {
	Score, Accuracy, Fluency, Prosody float64
}

// Part is what one take brings to a mean.
type Part struct {
	// Basis has the length of its speech without silence, which is the part's weight.
	result.Basis
	// Scores is nil for a take that has none on the calibration's scale.
	Scores *Scores
	// HasBand is set when its scores earn a band.
	HasBand bool
	// Teacher is a teacher's own band for it, or 0.
	Teacher Band
}

// Mean is the band and the scores of several takes.
type Mean struct {
	// Takes counts the takes that the band rests on, and Basis is their speech.
	Takes int
	result.Basis
	// ByTeacher is how many of those takes have a teacher's own band.
	ByTeacher int
	// Level runs from 1 (A1) to 6 (C2), unrounded.
	Level float64
	Scores
}

// Band returns the name of the nearest band, or "" if no take has a band.
func (m Mean) Band() string {
	if m.Takes == 0 {
		return ""
	}
	return Nearest(m.Level).String()
}

// Mean is the one rule for the band of several takes, in every table, chart and report.
//
// The band is that of the mean score, weighted by speech. Averaging each take's rounded band could rank a learner below
// a classmate who scored less. Takes with no band count in the scores only when no take has one, so that the score and
// the band always rest on the same speech. A teacher's own band takes the place of its take's score in the level.
func (c Calibration) Mean(parts []Part) Mean {
	var m Mean
	var all, banded, byScore weighted
	levelSum := 0.0
	for _, p := range parts {
		if p.Seconds <= 0 {
			continue
		}
		earned := p.Scores != nil && p.HasBand
		if p.Scores != nil {
			all.add(p)
		}
		if earned {
			banded.add(p)
		}
		switch {
		case p.Teacher != 0:
			m.ByTeacher++
			levelSum += float64(p.Teacher) * p.Seconds
		case earned:
			byScore.add(p)
		default:
			continue
		}
		m.Takes++
		m.Add(p.Basis)
	}
	m.Scores = all.Scores
	if banded.seconds > 0 {
		m.Scores = banded.Scores
	}
	if m.ByTeacher > 0 {
		m.Level = levelSum / m.Seconds
	}
	if byScore.seconds > 0 {
		m.Level += c.LevelOf(byScore.Score) * (byScore.seconds / m.Seconds)
	}
	return m
}

// weighted is a running mean of scores.
type weighted struct {
	Scores
	seconds float64
}

func (w *weighted) add(p Part) {
	w.seconds += p.Seconds
	share := p.Seconds / w.seconds
	w.Score += (p.Scores.Score - w.Score) * share
	w.Accuracy += (p.Scores.Accuracy - w.Accuracy) * share
	w.Fluency += (p.Scores.Fluency - w.Fluency) * share
	w.Prosody += (p.Scores.Prosody - w.Prosody) * share
}
