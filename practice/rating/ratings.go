package rating

import (
	"slices"
	"strings"

	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Rated is a clip with its ratings.
type Rated struct {
	Clip    history.Take
	Ratings []history.Rating
}

// Flagged reports whether any rater flagged the clip. As in the paper, it then stays out of every figure.
func (r Rated) Flagged() bool {
	return slices.ContainsFunc(r.Ratings, func(r history.Rating) bool { return r.Flag != "" })
}

// Ratings are the rated clips of all classes.
type Ratings []Rated

// Load returns the rated clips, in the order that they were first rated.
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
	places, spellings := map[string]int{}, map[string]string{}
	for _, r := range ratings {
		if _, ok := places[r.Clip]; !ok {
			places[r.Clip], all = len(all), append(all, Rated{Clip: byID[r.Clip]})
		}
		if key := strings.ToLower(r.Rater); spellings[key] == "" {
			spellings[key] = r.Rater
		} else {
			r.Rater = spellings[key]
		}
		all[places[r.Clip]].Ratings = append(all[places[r.Clip]].Ratings, r)
	}
	return all, nil
}
