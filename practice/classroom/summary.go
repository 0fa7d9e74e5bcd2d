package classroom

import (
	"slices"
	"strings"

	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// Summary is a class's results, by learner.
type Summary struct {
	history.Class
	// Scale is the one scale that every mean is on.
	Scale    history.Scale
	Learners []Learner
	// Errors are the class's errors, those that most learners make first.
	Errors []Error
}

// Learner is one row of the class table.
type Learner struct {
	// ID is the pupil's.
	ID, Name string
	// Takes are all the learner's takes, oldest first.
	Takes []history.Take
	// Counted has one take of each prompt: the last try that counts in means, even if an earlier one scored higher.
	// Failing that it is the last that was scored, or else the last.
	Counted []history.Take
	// Scored is how many of Counted have scores that count, and Seconds is the length of their speech.
	Scored  int
	Seconds float64
	// Completeness is the percentage that was said of the Words in those takes' prompts. Free speech has none.
	Completeness float64
	Words        int
	// Older is how many of Counted stay out of the means because an older model scored them.
	Older int
	// Held is how many of Takes stay out of the means until the teacher accepts them.
	Held int

	// Scale is what the band and the scores are measured on.
	Scale history.Scale
	// Level is the learner's band, and the scores are its own.
	Level band.Mean
	band.Scores
	Errors []Error
}

// Summarise sums up a class on the scale in use. It reads no results, so it is quick at any size.
func Summarise(st *store.Store, id string) (Summary, error) {
	class, err := st.Class(id)
	if err != nil {
		return Summary{}, err
	}
	calibration := st.Scale()
	takes, err := st.Takes(history.Query{Class: class.ID})
	if err != nil {
		return Summary{}, err
	}
	slips, err := st.Slips(class.ID)
	if err != nil {
		return Summary{}, err
	}
	recordings, err := st.Recordings(class.ID)
	if err != nil {
		return Summary{}, err
	}
	slices.Reverse(takes)
	findTwins(takes, recordings)
	s := Summary{Class: class, Scale: history.ScaleOf(calibration), Learners: byPupil(takes)}
	all := make([][]progress.Slip, len(s.Learners))
	for i := range s.Learners {
		l := &s.Learners[i]
		l.chooseTries()
		l.Scale, l.Level = s.Scale, history.Mean(calibration, l.Counted)
		l.Scores = l.Level.Scores
		for _, t := range l.Counted {
			l.count(t)
			if !t.Held() {
				all[i] = append(all[i], slips[t.ID]...)
			}
		}
		l.Errors = commonest(all[i])
	}
	s.Errors = commonest(all...)
	s.Sort(ByName, false)
	return s, nil
}

func byPupil(takes []history.Take) []Learner {
	var learners []Learner
	rows := map[string]int{}
	for _, t := range takes {
		row, known := rows[t.Pupil]
		if !known {
			row = len(learners)
			rows[t.Pupil], learners = row, append(learners, Learner{ID: t.Pupil, Name: t.Learner})
		}
		learners[row].Takes = append(learners[row].Takes, t)
		if t.Held() {
			learners[row].Held++
		}
	}
	return learners
}

// Learner returns the row with a name, or one with no takes.
func (s *Summary) Learner(name string) Learner {
	i := slices.IndexFunc(s.Learners, func(l Learner) bool { return strings.EqualFold(l.Name, name) })
	if i < 0 {
		return Learner{Name: name}
	}
	return s.Learners[i]
}

// chooseTries fills Counted.
func (l *Learner) chooseTries() {
	places := map[[3]string]int{}
	for _, t := range l.Takes {
		key := [3]string{t.Assignment, t.Title, t.Prompt}
		i, known := places[key]
		switch {
		case !known:
			places[key], l.Counted = len(l.Counted), append(l.Counted, t)
		case standing(t) >= standing(l.Counted[i]):
			l.Counted[i] = t
		}
	}
}

// standing ranks a try by how much it can say about its pupil.
func standing(t history.Take) int {
	switch {
	case t.ByTeacher && !t.Held():
		return 3
	case t.Status != result.Scored:
		return 0
	case t.Held() || t.OlderModel:
		return 1
	case t.Reason != "":
		return 2
	}
	return 3
}

// count adds one of the Counted takes to the row's counts.
func (l *Learner) count(t history.Take) {
	switch {
	case t.Status != result.Scored || t.Held():
	case t.Scale.Model != l.Scale.Model:
		l.Older++
	default:
		l.Scored++
		l.Seconds += t.Basis.Seconds
		if t.Prompt != "" && t.Words > 0 {
			l.Words += t.Words
			l.Completeness += (t.Completeness - l.Completeness) * (float64(t.Words) / float64(l.Words))
		}
	}
}
