package tables

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/engine/result"
)

// significant is the p under which the paper marks an effect.
const significant = 0.05

// Evaluation lays out an evaluation.
func Evaluation(e validity.Evaluation) []Table {
	parts := []Table{
		summary(e), correlations(e), agreement(e), peers(e.Peers), aspects(e), detections(e), fairness(e), untested(e),
	}
	return append(slices.DeleteFunc(parts, func(t Table) bool { return len(t.Rows) == 0 }), notes(e.Notes)...)
}

func summary(e validity.Evaluation) Table {
	t := Table{Title: e.Name}
	t.add("Recordings", fmt.Sprintf("%d, by %s", e.Recordings, Count(e.Speakers, "speaker")))
	if e.Model != "" {
		t.add("Scorer", e.Model+", calibration "+e.Calibration)
	}
	refused := []string{percent(e.Refused)}
	for _, status := range slices.Sorted(maps.Keys(e.Statuses)) {
		if status != result.Scored && status != result.Error {
			refused = append(refused, fmt.Sprintf("%s %d", status, e.Statuses[status]))
		}
	}
	if e.NoBand > 0 {
		refused = append(refused, fmt.Sprintf("scored without a band %d", e.NoBand))
	}
	t.add("Refused", strings.Join(refused, ", "))
	if n := e.Statuses[result.Error]; n > 0 {
		t.add("Could not be read", strconv.Itoa(n))
	}
	if scored := e.Statuses[result.Scored] - e.NoBand; scored > 0 {
		var bands []string
		for b := band.A1; b <= band.C2; b++ {
			bands = append(bands, b.String()+" "+percent(validity.Number(e.Marks.Bands[b.String()])/validity.Number(scored)))
		}
		t.add("Bands given", strings.Join(bands, ", "))
		t.add("Marks given", percent(e.Marks.Sounds)+" of sounds marked, "+percent(e.Marks.Words)+" of words wrong, skipped or added")
	}
	if e.WER != nil {
		t.add("Word error rate", rate(*e.WER))
	}
	return t
}

func correlations(e validity.Evaluation) Table {
	t := Table{
		Title:  "Correlation with the ratings",
		Header: []string{"Scorer", "n", "Pearson", "Spearman", "Steiger on Pearson", "Steiger on Spearman"},
		Note:   "Steiger's Z is positive where Clearsay correlates better. " + intervalNote,
	}
	if e.Peers != nil {
		t.Note += " These are with the mean or agreed rating, so they cannot be set beside one rater's with another."
	}
	test := func(t validity.Test) string { return "Z " + decimal(t.Z, 2) + ", p " + probability(t.P) }
	for _, s := range e.Scorers {
		row := []string{s.Name, strconv.Itoa(s.N), coefficient(s.Pearson), coefficient(s.Spearman), "", ""}
		if s.Steiger != nil {
			row[4], row[5] = test(s.Steiger.Pearson), test(s.Steiger.Spearman)
		}
		t.add(row...)
	}
	return t
}

func agreement(e validity.Evaluation) Table {
	t := Table{
		Title:  "Agreement with the ratings",
		Header: matchHeader("Scorer"),
		Note: "Each scorer is put on the ratings' scale by an isotonic map, cross-validated by speaker, " +
			"and is compared with one rater at a time. " + chanceNote,
	}
	for _, s := range e.Scorers {
		t.addMatch(s.Name, s.Match)
	}
	switch {
	case e.Shown == nil:
	case e.Shown.HeldOut > 0:
		t.addMatch("the band as shown, cross-validated", e.Shown.Match)
		t.Note += " The band as shown has your calibration instead, fitted without that speaker."
	default:
		t.addMatch("the band as shown", e.Shown.Match)
		t.Note += " The band as shown has the app's own calibration instead."
	}
	if e.Scale == validity.Totals {
		t.Note += " The totals are counted in the bands that the corpus's rubric is linked to; they are not CEFR ratings."
	}
	return t
}

func peers(p *validity.Peers) Table {
	if p == nil {
		return Table{}
	}
	t := Table{
		Title:  "Like for like, on the " + Count(p.Recordings, "recording") + " with two or more ratings",
		Header: matchHeader(""),
	}
	t.addMatch("one rater with another", p.Raters)
	if p.Shown != nil {
		t.addMatch("the band as shown with one rater", *p.Shown)
	}
	return t
}

var obstacles = map[validity.Obstacle]string{
	validity.TooSmall:      fmt.Sprintf("too small: it takes %d rated recordings", validity.MinGroup),
	validity.TooFewOthers:  fmt.Sprintf("it takes %d rated recordings outside the group", validity.MinGroup),
	validity.TooManyGroups: fmt.Sprintf("the column has more than %d groups", validity.MaxGroups),
	validity.Confounded:    "the ratings alone set it apart, or the scores do not vary",
}

func untested(e validity.Evaluation) Table {
	t := Table{
		Title:  "Not tested for fairness: " + Count(len(e.Untested), "group"),
		Header: []string{"Group", "Speakers", "Rated recordings", "Why"},
		Note:   "Nothing here shows that the scorer is fair to these groups, or unfair.",
	}
	for _, u := range e.Untested {
		t.add(u.Column+": "+u.Group, strconv.Itoa(u.Speakers), strconv.Itoa(u.N), obstacles[u.Why])
	}
	return t
}

func aspects(e validity.Evaluation) Table {
	t := Table{Title: "Correlation at each level", Header: []string{"Level", "Pearson", "Labels matched"}}
	for _, a := range e.Aspects {
		t.add(strings.ReplaceAll(a.Name, "_", " "), coefficient(a.Pearson), fmt.Sprintf("%d of %d", a.N, a.Labelled))
	}
	return t
}

func detections(e validity.Evaluation) Table {
	t := Table{Title: "Finding wrong sounds", Header: []string{"", "F1", "Precision", "Recall", "False alarms"}}
	add := func(name string, d validity.Detection) {
		t.add(name, coefficient(d.F1), rate(d.Precision), rate(d.Recall), rate(d.FalseAlarms))
	}
	if e.Red != nil {
		add("red, against ratings of 0.5 or less", e.Red.Detection)
		t.Note = fmt.Sprintf("Of the %d red sounds, the experts rated %s under 1.5.", e.Red.Marked, rate(e.Red.Doubted))
	}
	if e.Annotated != nil {
		add("any mark, against annotated errors", e.Annotated.Detection)
		add("the same, with added sounds", e.Annotated.WithAdded)
	}
	return t
}

func fairness(e validity.Evaluation) Table {
	t := Table{
		Title:  "Fairness: differential feature functioning",
		Header: []string{"Scorer", "Group", "n", "Effect", "p", "Allowing for speakers", "p"},
		Note: "The effect is how much higher the group scores than others with the same rating, in standard deviations. " +
			"An asterisk marks p under .05, allowing for speakers where that can be done.",
	}
	for _, d := range e.DFF {
		row := []string{d.Scorer, d.Column + ": " + d.Group, strconv.Itoa(d.N), coefficient(d.Figure), probability(d.P), "", ""}
		last := 4
		if d.BySpeaker != nil {
			row[5], row[6], last = coefficient(d.BySpeaker.Figure), probability(d.BySpeaker.P), 6
		}
		if d.Best().P < significant {
			row[last] += " *"
		}
		t.add(row...)
	}
	return t
}
