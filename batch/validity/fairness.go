package validity

import (
	"fmt"
	"maps"
	"slices"

	"clearsay/batch/sheet"
	"clearsay/engine/stats"
)

const (
	// MinGroup is the fewest rated recordings, in a group and outside it, that DFF is given for.
	MinGroup = 5
	// MaxGroups stops a column of names or IDs from being taken for groups.
	MaxGroups = 50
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

// Untested is a group of which nobody can say whether our scorer is fair to it.
type Untested struct {
	Column string `json:"column"`
	Group  string `json:"group"`
	// N counts its recordings that have both a band and a rating, and Speakers counts all who belong to it.
	N        int      `json:"n"`
	Speakers int      `json:"speakers"`
	Why      Obstacle `json:"reason"`
}

// Obstacle is why a group was not tested.
type Obstacle string

// The obstacles.
const (
	TooSmall      Obstacle = "too_small"
	TooFewOthers  Obstacle = "too_few_others"
	TooManyGroups Obstacle = "too_many_groups"
	// Confounded is for a group that the ratings alone tell from all others, and for scores that never vary.
	Confounded Obstacle = "confounded"
)

// A division is the responses that have a group in one column, by the key of that group.
type division struct {
	column  string
	names   spellings
	members map[string][]Response
	known   []Response
}

func divide(responses []Response, column string) division {
	d := division{column: column, names: spellings{}, members: map[string][]Response{}}
	for _, r := range responses {
		if r.Groups[column] != "" {
			key := sheet.Key(r.Groups[column])
			d.names.first(key, r.Groups[column])
			d.members[key], d.known = append(d.members[key], r), append(d.known, r)
		}
	}
	return d
}

// obstacle returns why a group cannot be tested, or "".
func (d division) obstacle(key string) Obstacle {
	switch {
	case len(d.members[key]) < MinGroup:
		return TooSmall
	case len(d.known)-len(d.members[key]) < MinGroup:
		return TooFewOthers
	case len(d.members) > MaxGroups:
		return TooManyGroups
	}
	return ""
}

func fairness(s source, rated []Response, columns []string) (out []DFF) {
	for _, column := range columns {
		d := divide(rated, column)
		for _, key := range slices.Sorted(maps.Keys(d.members)) {
			if d.obstacle(key) == "" {
				out = append(out, d.functioning(s, key))
			}
		}
	}
	return out
}

func (d division) functioning(s source, key string) DFF {
	p, member := observe(d.known, s.score), make([]float64, len(d.known))
	var outside []Response
	for i, r := range d.known {
		if sheet.Key(r.Groups[d.column]) == key {
			member[i] = 1
		} else {
			outside = append(outside, r)
		}
	}
	effect := func(e stats.Effect) Effect {
		return Effect{Figure{Number(e.Value), Number(e.Low), Number(e.High)}, Number(e.P)}
	}
	plain, clustered := stats.DFF(p.x, p.y, member, p.speakers)
	out := DFF{Scorer: s.name, Column: d.column, Group: d.names[key], N: len(d.members[key]), Effect: effect(plain)}
	speakersRepeat := countSpeakers(d.known) < len(d.known)
	if speakersRepeat && min(countSpeakers(d.members[key]), countSpeakers(outside)) >= MinSpeakers {
		out.BySpeaker = new(effect(clustered))
	}
	return out
}

// untested lists every group among all the responses for which found has no effect on our scorer.
func untested(all, rated []Response, columns []string, found []DFF) (out []Untested) {
	for _, column := range columns {
		everyone, d := divide(all, column), divide(rated, column)
		for _, key := range slices.Sorted(maps.Keys(everyone.members)) {
			why := d.obstacle(key)
			undefined := func(f DFF) bool {
				return f.Scorer == Ours && f.Column == column && f.Group == d.names[key] && !f.Value.Defined()
			}
			if why == "" && slices.ContainsFunc(found, undefined) {
				why = Confounded
			}
			if why != "" {
				speakers := countSpeakers(everyone.members[key])
				out = append(out, Untested{column, everyone.names[key], len(d.members[key]), speakers, why})
			}
		}
	}
	return out
}

// ungroupedNotes says for each column how many responses it leaves out of the test of fairness.
func ungroupedNotes(all []Response, columns []string) (notes []string) {
	for _, column := range columns {
		empty := len(all) - len(divide(all, column).known)
		if empty > 0 {
			notes = append(notes, fmt.Sprintf("The test of fairness by %s leaves out %d of the %d recordings, "+
				"which have nothing in that column.", column, empty, len(all)))
		}
	}
	return notes
}
