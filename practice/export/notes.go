package export

import (
	"slices"

	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// notes says what was left out of a take's scores, and how the take counts. Only notes for the teacher name other
// learners.
func notes(t history.Take, r result.Result, forTeacher bool) []string {
	all := messages.Notes(r)
	for _, twin := range t.SameAs {
		note := messages.SameAsOther.String()
		if twin.SamePupil {
			note = messages.SameAsQuestion.String()
		} else if forTeacher {
			note = messages.SameAs(twin.Learner)
		}
		if !slices.Contains(all, note) {
			all = append(all, note)
		}
	}
	if t.Held() {
		all = append(all, messages.Held.String())
	}
	if t.ByTeacher {
		all = append(all, messages.ByTeacher.String())
	}
	if t.OlderModel && t.Status == result.Scored {
		all = append(all, messages.OlderModel.String())
	}
	return all
}
