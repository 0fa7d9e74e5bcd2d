package classroom

import (
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// maxTwins is how many other takes of its recording a take names.
const maxTwins = 5

// findTwins fills SameAs for each take whose recording was also handed in by another pupil, or for another question.
// Nothing says whose recording it is, so each of them names the others. A copy that was refused, as one of a different
// text is, earned nothing, and so does not hold back the take that was scored.
func findTwins(takes []history.Take, recordings map[string]int64) {
	type answer struct {
		recording       int64
		pupil, question string
		scored          bool
	}
	seen := map[answer]bool{}
	// copies has, for each recording, one take of each answer.
	copies := map[int64][]*history.Take{}
	for i, t := range takes {
		recording, printed := recordings[t.ID]
		a := answer{recording, t.Pupil, t.Question(), t.Status == result.Scored}
		if printed && !seen[a] {
			seen[a], copies[recording] = true, append(copies[recording], &takes[i])
		}
	}
	for i := range takes {
		t := &takes[i]
		for _, other := range copies[recordings[t.ID]] {
			twin := history.Twin{Take: other.ID, Learner: other.Learner, SamePupil: other.Pupil == t.Pupil}
			if other.Question() != t.Question() {
				twin.Question = other.Question()
			}
			sameAnswer := twin.SamePupil && other.Question() == t.Question()
			if !sameAnswer && (other.Status == result.Scored || t.Status != result.Scored) {
				t.SameAs = append(t.SameAs, twin)
			}
			if len(t.SameAs) == maxTwins {
				break
			}
		}
	}
}
