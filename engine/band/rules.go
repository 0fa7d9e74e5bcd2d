package band

import "clearsay/engine/result"

// MinWords is the length from which speech is more than a short phrase.
const MinWords = 5

// Said returns how many words of a result's text were said, and how many the text has.
func Said(r result.Result) (said, expected int) {
	for _, w := range r.Words {
		if w.Verdict == result.Added {
			continue
		}
		expected++
		if w.Verdict != result.Skipped {
			said++
		}
	}
	return said, expected
}

// Withhold takes the band from a result that has not earned one, and reports whether it did. A refused result has
// none. Nor has a scored one that gives a Reason, as it does when under half of its text was said.
func Withhold(r *result.Result) bool {
	said, expected := Said(*r)
	if r.Status == result.Scored && r.Reason == "" && 2*said < expected {
		r.Reason = result.UnderHalfSaid
	}
	if r.Status == result.Scored && r.Reason == "" {
		return false
	}
	r.Band, r.BandRange = 0, nil
	return true
}

// Shown reports whether a result's band is shown to learners and counts in means. The command line also gives the band
// of a word or a short phrase, but that is too little to judge a person by.
func Shown(r result.Result) bool {
	said, _ := Said(r)
	return !Withhold(&r) && said >= MinWords
}
