package rating

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Item is a clip as one rater sees it, with nothing of the learner or the scorer's band.
type Item struct {
	Clip    string
	Seconds float64
	// Band and Flag are the rater's own, if they have given one.
	Band string
	Flag history.Flag
	// Kept is set for a rating from an earlier sitting. The rater may since have seen a colleague's, so it is final.
	Kept bool
	// Blind has the raters' first ratings, for a clip whose band they are to agree on.
	Blind []history.Rating
}

// Rated reports whether the rater has judged the clip.
func (i Item) Rated() bool { return i.Band != "" || i.Flag != "" }

// Queue returns a class's clips for a rater: those that they have rated, then the rest. The order is shuffled,
// differently for each rater, so that one learner's clips do not come together.
func Queue(st *store.Store, class, rater string) ([]Item, error) {
	clips, err := st.Takes(history.Query{Class: class, Kind: history.Clip})
	if err != nil {
		return nil, err
	}
	ratings, err := st.Ratings()
	if err != nil {
		return nil, err
	}
	own := map[string]history.Rating{}
	for _, r := range slices.Backward(ratings) {
		if r.Kind.Independent() && strings.EqualFold(r.Rater, rater) {
			own[r.Clip] = r
		}
	}
	var items []Item
	places := map[string]string{}
	for _, c := range clips {
		if c.HasAudio {
			r, rated := own[c.ID]
			items = append(items, Item{Clip: c.ID, Seconds: c.Seconds, Band: r.Band, Flag: r.Flag, Kept: rated})
			places[c.ID] = fmt.Sprint(!rated, history.DeriveID(strings.ToLower(rater), c.ID))
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(places[a.Clip], places[b.Clip]) })
	return items, nil
}
