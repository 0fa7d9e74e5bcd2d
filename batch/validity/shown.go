package validity

import (
	"strconv"
)

// Shown is how the bands that the app shows agree with the ratings. Where the calibration in use was fitted to a
// recording, its band comes from a fit that left its speaker out.
type Shown struct {
	Match
	// HeldOut counts the recordings that the calibration in use was fitted to.
	HeldOut   int       `json:"held_out"`
	Confusion Confusion `json:"-"`
}

// Peers sets the scorer beside the raters, on the recordings that have a band and two or more ratings.
type Peers struct {
	Recordings int `json:"recordings"`
	// Raters compares one rater with another. Shown compares the band as shown with one rater, and may be absent.
	Raters Match  `json:"raters"`
	Shown  *Match `json:"shown_band,omitempty"`
}

// minRated is the fewest rated recordings that are compared with the scorer.
const minRated = 3

// Compare measures the bands that the app shows against a set's ratings, and the raters against one another.
// Either is nil where the set cannot show it.
func Compare(set Set) (*Shown, *Peers) {
	set.Responses, _ = withSpeakers(set.Responses)
	return set.compareShown(holdOut(set.Responses, set.Own))
}

// compareShown is Compare for a set that holdOut has changed.
func (s Set) compareShown(heldOut []bool) (shown *Shown, peers *Peers) {
	var rated, shared []Response
	var ratings []Rating
	seen := 0
	for i, r := range s.Responses {
		if !r.rated() {
			continue
		}
		rated = append(rated, r)
		if heldOut[i] {
			seen++
		}
		if len(r.Ratings) < 2 {
			continue
		}
		shared = append(shared, r)
		for place, rating := range r.Ratings {
			rating.Item = strconv.Itoa(i)
			if rating.Rater == "" {
				rating.Rater = "\x00" + strconv.Itoa(place)
			}
			ratings = append(ratings, rating)
		}
	}
	if len(rated) >= minRated && s.Scale != Points && !s.forgetful() {
		shown = &Shown{HeldOut: seen}
		shown.Match, shown.Confusion = match(rated, bandsOf(rated), s.Scale)
	}
	raters, err := Agree(ratings)
	if err != nil || len(shared) < minRated {
		return shown, nil
	}
	peers = &Peers{Recordings: len(shared), Raters: raters.Match()}
	if shown != nil {
		onShared, _ := match(shared, bandsOf(shared), s.Scale)
		peers.Shown = &onShared
	}
	return shown, peers
}

func (s Set) forgetful() bool { return s.Own != nil && s.Own.Forgetful() }

func bandsOf(responses []Response) []float64 {
	levels := make([]float64, 0, len(responses))
	for _, r := range responses {
		levels = append(levels, float64(r.Result.Band))
	}
	return levels
}
