package export

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"clearsay/assets/messages"
	"clearsay/batch/sheet"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// topErrors is how many of a learner's errors a spreadsheet's row names.
const topErrors = 3

// numeric names the columns that hold figures.
var numeric = []string{"score", "sounds", "fluency", "rhythm and tone", "words said", "seconds", "seconds of speech"}

func figures(scored bool, values ...float64) []string {
	cells := make([]string, len(values))
	for i, v := range values {
		if scored {
			cells[i] = strconv.FormatFloat(v, 'f', 1, 64)
		}
	}
	return cells
}

// LearnersCSV writes the class table, one row for each learner, in its present order.
func LearnersCSV(path string, class classroom.Summary) error {
	rows := [][]string{{
		"learner", "band", "score", "sounds", "fluency", "rhythm and tone", "seconds", "scored", "not scored", "work on",
		"words said", "model", "calibration",
	}}
	for _, l := range class.Learners {
		var errs []string
		for _, e := range l.Errors[:min(len(l.Errors), topErrors)] {
			errs = append(errs, strings.Join(e.Words, ", ")+": "+messages.Mistake(e.Confusion).Title())
		}
		rows = append(rows, slices.Concat(
			[]string{l.Name, l.Level.Band()}, figures(l.Scored > 0, l.Score, l.Accuracy, l.Fluency, l.Prosody, l.Seconds),
			[]string{strconv.Itoa(l.Scored), strconv.Itoa(len(l.Counted) - l.Scored), strings.Join(errs, "; ")},
			figures(l.Words > 0, l.Completeness), []string{l.Scale.Model, l.Scale.Name}))
	}
	return sheet.Export(path, rows, numeric...)
}

// RecordingsCSV writes one row for each of a class's takes. The class list's other columns come back at the end.
func RecordingsCSV(st *store.Store, path string, class classroom.Summary) error {
	rows := [][]string{{
		"learner", "recording", "date", "status", "message", "band", "score", "sounds", "fluency", "rhythm and tone", "words said",
		"seconds", "text", "marked words", "model", "calibration", "seconds of speech", "notes",
	}}
	var extras []map[string]string
	columns := map[string]bool{}
	for _, l := range class.Learners {
		for _, t := range l.Takes {
			record, err := st.Record(t.ID)
			if err != nil {
				return err
			}
			r := record.Dismissed.Apply(record.Result)
			rows = append(rows, slices.Concat(
				[]string{l.Name, t.Title, t.Created.Format("2006-01-02 15:04"), string(r.Status), messages.Reason(r), t.Band},
				figures(r.Status == result.Scored, r.Score, r.Accuracy, r.Fluency, r.Prosody, r.Completeness), figures(true, r.Duration),
				[]string{t.Text, markedWords(r), r.Model, r.Calibration}, figures(r.Status == result.Scored, r.SpeechSeconds),
				[]string{strings.Join(notes(t, r, true), " ")}))
			extras = append(extras, r.Extra)
			for name := range r.Extra {
				columns[name] = true
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(columns)) {
		rows[0] = append(rows[0], history.FreeName(name, func(name string) bool {
			return slices.ContainsFunc(rows[0], func(o string) bool { return strings.EqualFold(o, name) })
		}))
		for i, extra := range extras {
			rows[i+1] = append(rows[i+1], extra[name])
		}
	}
	return sheet.Export(path, rows, numeric...)
}

func markedWords(r result.Result) string {
	var words []string
	for _, w := range r.Words {
		if w.Verdict.Marked() {
			words = append(words, fmt.Sprintf("%s (%s)", w.Text, w.Verdict))
		}
	}
	return strings.Join(words, "; ")
}
