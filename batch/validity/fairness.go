package validity

import (
	"fmt"
	"maps"
	"slices"

	"clearsay/batch/sheet"
	"clearsay/engine/stats"
)

const (
	// minGroup is the fewest recordings, in a group and outside it, that DFF is given for.
	minGroup = 5
	// maxGroups stops a column of names or IDs from being taken for groups.
	maxGroups = 50
)

// DFF is how much higher a scorer marks a group than others with the same rating, in standard deviations of its score.
type DFF struct {
	Scorer string `json:"scorer"`
	Column string `json:"column"`
	Group  string `json:"group"`
	N      int    `json:"n"`
	// Effect is the paper's. BySpeaker has the wider interval that allows for a speaker's recordings being alike; it is
	// there when speakers repeat, and there are enough of them on both sides.
	Effect
	BySpeaker *Effect `json:"by_speaker,omitempty"`
}

// Effect is a coefficient with its interval and its two-sided p.
type Effect struct {
	Figure
	P Number `json:"p"`
}

// Best returns the effect with the more trustworthy interval.
func (d DFF) Best() Effect {
	if d.BySpeaker != nil {
		return *d.BySpeaker
	}
	return d.Effect
}

func fairness(s source, recordings []Recording, columns []string) (out []DFF) {
	for _, column := range columns {
		known := slices.DeleteFunc(slices.Clone(recordings), func(r Recording) bool { return r.Groups[column] == "" })
		names := spellings{}
		for _, r := range known {
			names.first(sheet.Key(r.Groups[column]), r.Groups[column])
		}
		groups := slices.Sorted(maps.Keys(names))
		if len(groups) > maxGroups {
			continue
		}
		for _, group := range groups {
			in := func(r Recording) bool { return sheet.Key(r.Groups[column]) == group }
			if d, ok := functioning(s, known, in); ok {
				d.Column, d.Group = column, names[group]
				out = append(out, d)
			}
		}
	}
	return out
}

func functioning(s source, recordings []Recording, in func(Recording) bool) (DFF, bool) {
	p, member := observe(recordings, s.score), make([]float64, len(recordings))
	var inside, outside []string
	for i, r := range recordings {
		if in(r) {
			member[i], inside = 1, append(inside, r.Speaker)
		} else {
			outside = append(outside, r.Speaker)
		}
	}
	if min(len(inside), len(outside)) < minGroup {
		return DFF{}, false
	}
	effect := func(e stats.Effect) Effect {
		return Effect{Figure{Number(e.Value), Number(e.Low), Number(e.High)}, Number(e.P)}
	}
	plain, clustered := stats.DFF(p.x, p.y, member, p.speakers)
	d := DFF{Scorer: s.name, N: len(inside), Effect: effect(plain)}
	if len(stats.Clusters(p.speakers)) < len(recordings) && min(len(stats.Clusters(inside)), len(stats.Clusters(outside))) >= minSpeakers {
		d.BySpeaker = new(effect(clustered))
	}
	return d, true
}

func groupNotes(found []DFF, columns []string) (notes []string) {
	for _, column := range columns {
		if !slices.ContainsFunc(found, func(d DFF) bool { return d.Column == column }) {
			notes = append(notes, fmt.Sprintf("There is no DFF for %s: it needs from 2 to %d groups, and %d rated recordings in a group and outside it.",
				column, maxGroups, minGroup))
		}
	}
	return notes
}
