package classroom

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// maxExamples is how many words are kept to show each error by.
const maxExamples = 3

// Summary is a class's results, by learner.
type Summary struct {
	history.Class
	Learners []Learner
	// Errors are the class's errors, those that most learners make first.
	Errors []Error
}

// Learner is one row of the class table.
type Learner struct {
	Name string
	// Takes are all the learner's takes, oldest first.
	Takes []history.Take
	// Counted are those that the figures rest on: of each prompt, the last try that was scored or, failing
	// that, the last. Trying again never pulls a learner down.
	Counted []history.Take
	// Scored is how many of Counted have scores.
	Scored  int
	Seconds float64
	// Level is over the takes that have a band; the scores are over all that were scored.
	Level                             progress.Mean
	Score, Accuracy, Fluency, Prosody float64
	Errors                            []Error
}

// Error is one sound, going wrong in one way.
type Error struct {
	progress.Confusion
	Learners, Times int
	// Words are the commonest words that it happened in.
	Words []string
}

// Summarise sums up a class. It reads no results, so it is quick at any size.
//
// A learner's band is that of their mean score, under the first of the calibrations that gave their takes'
// bands. If none did, it is the mean of those bands.
func Summarise(st *store.Store, id string, calibrations ...band.Calibration) (Summary, error) {
	class, err := st.Class(id)
	if err != nil {
		return Summary{}, err
	}
	takes, err := st.Takes(history.Query{Class: class.ID})
	if err != nil {
		return Summary{}, err
	}
	slips, err := st.Slips(class.ID)
	if err != nil {
		return Summary{}, err
	}
	s := Summary{Class: class}
	rows := map[string]int{}
	for _, t := range slices.Backward(takes) {
		key := strings.ToLower(t.Learner)
		if _, ok := rows[key]; !ok {
			rows[key], s.Learners = len(s.Learners), append(s.Learners, Learner{Name: t.Learner})
		}
		l := &s.Learners[rows[key]]
		l.Takes = append(l.Takes, t)
	}
	all := make([][]progress.Slip, len(s.Learners))
	for i := range s.Learners {
		l := &s.Learners[i]
		l.count()
		l.place(calibrations)
		for _, t := range l.Counted {
			all[i] = append(all[i], slips[t.ID]...)
		}
		l.Errors = commonest(all[i])
	}
	s.Errors = commonest(all...)
	s.Sort(ByName, false)
	return s, nil
}

// Learner returns the row with a name, or one with no takes.
func (s *Summary) Learner(name string) Learner {
	if i := slices.IndexFunc(s.Learners, func(l Learner) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
		return s.Learners[i]
	}
	return Learner{Name: name}
}

func (l *Learner) count() {
	places := map[[2]string]int{}
	for _, t := range l.Takes {
		key := [2]string{t.Title, t.Prompt}
		if i, ok := places[key]; !ok {
			places[key], l.Counted = len(l.Counted), append(l.Counted, t)
		} else if t.Status == result.Scored || l.Counted[i].Status != result.Scored {
			l.Counted[i] = t
		}
	}
	for _, t := range l.Counted {
		if t.Status != result.Scored || t.Seconds <= 0 {
			continue
		}
		l.Scored++
		l.Seconds += t.Seconds
		l.Level.Add(t.Band, t.Score, t.Seconds)
		share := t.Seconds / l.Seconds
		l.Score += (t.Score - l.Score) * share
		l.Accuracy += (t.Accuracy - l.Accuracy) * share
		l.Fluency += (t.Fluency - l.Fluency) * share
		l.Prosody += (t.Prosody - l.Prosody) * share
	}
}

// place keeps rounding each take's band from putting a learner under one with a lower score.
func (l *Learner) place(calibrations []band.Calibration) {
	for _, c := range calibrations {
		if !slices.ContainsFunc(l.Counted, func(t history.Take) bool {
			return t.Band != "" && t.Band != band.Nearest(c.Map.At(t.Score)).String()
		}) {
			l.Level.Level = c.Map.At(l.Score)
			return
		}
	}
}

// commonest ranks the errors in some learners' slips.
func commonest(learners ...[]progress.Slip) []Error {
	type tally struct {
		Error
		lastLearner int
		words       map[string]int
	}
	tallies := map[progress.Confusion]*tally{}
	for i, slips := range learners {
		for _, s := range slips {
			t := tallies[s.Confusion]
			if t == nil {
				t = &tally{Error{Confusion: s.Confusion}, -1, map[string]int{}}
				tallies[s.Confusion] = t
			}
			if t.lastLearner != i {
				t.lastLearner = i
				t.Learners++
			}
			t.Times++
			t.words[s.Word]++
		}
	}
	var errs []Error
	for _, t := range tallies {
		t.Words = slices.SortedFunc(maps.Keys(t.words), func(a, b string) int { return cmp.Or(t.words[b]-t.words[a], cmp.Compare(a, b)) })
		t.Words = t.Words[:min(len(t.Words), maxExamples)]
		errs = append(errs, t.Error)
	}
	slices.SortFunc(errs, func(a, b Error) int {
		return cmp.Or(b.Learners-a.Learners, b.Times-a.Times, cmp.Compare(a.IPA, b.IPA), cmp.Compare(a.Heard, b.Heard))
	})
	return errs
}
