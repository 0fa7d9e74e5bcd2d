package rating

import (
	"cmp"
	"slices"
	"strings"

	"clearsay/batch/validity"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Rated is a clip with its ratings.
type Rated struct {
	Clip history.Take
	// Ratings has each rater's blind rating.
	Ratings []history.Rating
	// Agreed is the band that the raters last settled on together, if any. It replaces none of the blind ratings.
	Agreed string
}

// Flagged reports whether any rater flagged the clip. As in the paper, it then stays out of every figure.
func (r Rated) Flagged() bool {
	return slices.ContainsFunc(r.Ratings, func(r history.Rating) bool { return r.Flag != "" })
}

// speaker takes namesakes for one learner, who may well be in two classes.
func (r Rated) speaker() string { return strings.ToLower(r.Clip.Learner) }

// Ratings are the rated clips of all classes.
type Ratings []Rated

// Load returns the clips that have a blind rating, in the order that they were first rated. A teacher's own band for a
// take is no part of a study, since it is given in sight of the scorer's.
func Load(st *store.Store) (Ratings, error) {
	ratings, err := st.Ratings()
	if err != nil {
		return nil, err
	}
	clips, err := st.Takes(history.Query{Kind: history.Clip})
	if err != nil {
		return nil, err
	}
	byID := map[string]history.Take{}
	for _, c := range clips {
		byID[c.ID] = c
	}
	var all Ratings
	places, spellings, agreed := map[string]int{}, map[string]string{}, map[string]string{}
	for _, r := range ratings {
		if r.Kind == history.Agreed {
			agreed[r.Clip] = r.Band
		}
		clip, isClip := byID[r.Clip]
		if !isClip || !r.Kind.Independent() {
			continue
		}
		if _, ok := places[r.Clip]; !ok {
			places[r.Clip], all = len(all), append(all, Rated{Clip: clip})
		}
		key := strings.ToLower(r.Rater)
		spellings[key] = cmp.Or(spellings[key], r.Rater)
		r.Rater = spellings[key]
		// An import can bring a rater's second opinion under another kind. Their first one stands.
		rated := &all[places[r.Clip]]
		if !slices.ContainsFunc(rated.Ratings, func(first history.Rating) bool { return first.Rater == r.Rater }) {
			rated.Ratings = append(rated.Ratings, r)
		}
	}
	for i := range all {
		all[i].Agreed = agreed[all[i].Clip.ID]
	}
	return all, nil
}

// Needed returns how many more clips must be rated before a calibration, and from how many more learners.
func (all Ratings) Needed() (clips, learners int) {
	speakers := map[string]bool{}
	for _, r := range all {
		if !r.Flagged() {
			speakers[r.speaker()] = true
			clips++
		}
	}
	return max(0, validity.MinRatings-clips), max(0, validity.MinSpeakers-len(speakers))
}
