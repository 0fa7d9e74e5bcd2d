package export

import (
	"strings"
	"testing"

	"clearsay/engine/result"
	"clearsay/practice/history"
)

func TestOnlyTheTeachersNotesNameAnotherLearner(t *testing.T) {
	take := history.Take{Class: "class", SameAs: []history.Twin{{Learner: "Learner Two"}}}
	for _, forTeacher := range []bool{true, false} {
		got := strings.Join(notes(take, result.Result{}, forTeacher), " ")
		if strings.Contains(got, "Learner Two") != forTeacher || !strings.Contains(got, "until the teacher accepts") {
			t.Errorf("for the teacher %v: got %q, want the fact, and the name for the teacher alone", forTeacher, got)
		}
	}
}
