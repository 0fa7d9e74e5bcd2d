package tables

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"clearsay/batch/validity"
	"clearsay/engine/band"
)

// Agreement lays out the agreement between raters.
func Agreement(a validity.Agreement, scale validity.Scale) []Table {
	all := Table{
		Title: fmt.Sprintf("Agreement of %d raters on %s", len(a.Raters), Count(a.Items, "recording")),
		Note:  intervalNote + " " + chanceNote,
	}
	all.add("QWK", coefficient(a.Figure("qwk")))
	all.add("Spearman", coefficient(a.Figure("spearman")))
	all.add("ICC(2,1)", coefficient(a.Figure("icc")))
	all.add("Exact", rate(a.Figure("exact")), "by chance "+percent(a.Chance.Exact))
	all.add("Adjacent", rate(a.Figure("adjacent")), "by chance "+percent(a.Chance.Adjacent))
	if a.RatedOnce > 0 {
		all.Note += " Left out for having only one rating: " + Count(a.RatedOnce, "recording") + "."
	}
	tables := []Table{all, raters(a)}

	if len(a.Pairs) > 1 {
		pairs := Table{Title: "Each pair of raters", Header: []string{"Raters", "Recordings", "QWK", "Spearman"}}
		for _, p := range a.Pairs {
			pairs.add(p.Raters[0]+" and "+p.Raters[1], strconv.Itoa(p.Items), decimal(p.QWK, 3), decimal(p.Spearman, 3))
		}
		tables = append(tables, pairs)
	}

	unit := "bands"
	if scale == validity.Points {
		unit = "points"
	}
	disputes := Table{Title: fmt.Sprintf("Two or more %s apart, for adjudication: %s", unit, Count(len(a.Disputes), "recording"))}
	for _, d := range a.Disputes {
		var given []string
		for _, rater := range slices.Sorted(maps.Keys(d.Ratings)) {
			given = append(given, rater+": "+levelName(d.Ratings[rater], scale))
		}
		disputes.add(d.Item, strings.Join(given, ", "))
	}
	return append(tables, disputes)
}

func raters(a validity.Agreement) Table {
	t := Table{Title: "The raters"}
	for _, name := range slices.Sorted(maps.Keys(a.Ratings)) {
		given := Count(a.Ratings[name], "rating")
		if !slices.Contains(a.Raters, name) {
			given += ", none of a recording that another rated"
		}
		t.add(name, given)
	}
	for _, names := range a.Alike {
		t.Note += `"` + strings.Join(names, `" and "`) + `" count as different raters. `
	}
	if len(a.Alike) > 0 {
		t.Note += "If they are one person, spell the name one way."
	}
	return t
}

// Fit lays out a calibration's agreement with the ratings.
func Fit(f validity.Fit) []Table {
	t := Table{
		Title:  fmt.Sprintf("Agreement with the ratings of %s by %s", Count(f.Recordings, "recording"), Count(f.Speakers, "speaker")),
		Header: matchHeader(""),
		Note: "After is cross-validated: each speaker's bands come from a fit to the others. " +
			intervalNote + " " + chanceNote,
	}
	after := "After: the map refitted"
	if f.Layer {
		after = "After: the map and last layer refitted"
	}
	t.addMatch("Before: the default", *f.Before)
	t.addMatch(after, *f.After)
	return append([]Table{t}, notes(f.Notes)...)
}

const intervalNote = "Brackets hold 95% intervals."

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func levelName(level float64, scale validity.Scale) string {
	if b := band.Nearest(level); scale != validity.Points && float64(b) == level {
		return b.String()
	}
	return strconv.FormatFloat(level, 'g', 4, 64)
}
