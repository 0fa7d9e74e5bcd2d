package validity

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/gonum/stat"

	"clearsay/batch"
	"clearsay/batch/sheet"
	"clearsay/engine/phone"
)

// Columns says which of a manifest's columns hold what, where their names do not.
type Columns struct {
	// Rating names the ratings, which must then be there. Otherwise they are in "rating", if there is one.
	Rating string
	// Compare names other scorers' scores, and Group the groups for DFF. Each adds to the usual names.
	Compare, Group []string
	// Only is set to read no scores or groups at all.
	Only bool
}

var (
	usualScores = []string{"azure"}
	usualGroups = []string{"sex", "gender", "l1", "first_language", "accent", "age_group", "os", "device", "group"}
	// ownColumns mean something of their own.
	ownColumns = []string{"audio", "text", "speaker", "rater", "rating", "flag", "expected_phones", "heard_phones"}
)

// ReadManifest reads a table of recordings. Rows for the same recording become one, with the mean of their ratings.
func ReadManifest(path string, columns Columns) (Set, error) {
	required := slices.Concat([]string{"audio"}, columns.Compare, columns.Group)
	if columns.Rating != "" {
		required = append(required, columns.Rating)
	}
	table, err := sheet.Read(path, required...)
	if err != nil {
		return Set{}, err
	}
	if len(table.Rows) == 0 {
		return Set{}, fmt.Errorf("%s lists no recordings", path)
	}
	ratings, scale, err := readRatings(table, cmp.Or(columns.Rating, "rating"))
	if err != nil {
		return Set{}, err
	}
	set := Set{Name: path, Scale: scale}
	if !table.Has("text") {
		set.Notes = append(set.Notes, "There is no column named text, so every recording was scored as free speech.")
	}
	if !columns.Only {
		set.sortColumns(table, columns)
	}

	places := map[[2]string]int{}
	var given [][]float64
	seen, speakers := verdicts{}, spellings{}
	for i, row := range table.Rows {
		id := [2]string{recordingKey(row), sheet.Key(row.Get("text"))}
		place, ok := places[id]
		if !ok {
			r, err := set.readRow(row)
			if err != nil {
				return Set{}, err
			}
			r.Speaker = speakers.first(sheet.Key(r.Speaker), r.Speaker)
			place, places[id] = len(given), len(given)
			set.Recordings, given = append(set.Recordings, r), append(given, nil)
		}
		fresh, err := seen.add(row, ratings[i])
		if err != nil {
			return Set{}, err
		}
		if fresh {
			given[place] = append(given[place], ratings[i])
		}
	}
	for i, values := range given {
		set.Recordings[i].Rating = stat.Mean(values, nil)
	}
	return set, nil
}

func (s *Set) sortColumns(table *sheet.Table, columns Columns) {
	var unused []string
	for _, name := range table.Columns {
		among := func(names ...string) bool {
			return slices.ContainsFunc(names, func(other string) bool { return sheet.Key(other) == sheet.Key(name) })
		}
		switch {
		case among(columns.Group...):
			s.Grouped = append(s.Grouped, name)
		case among(columns.Compare...):
			s.Compared = append(s.Compared, name)
		case among(ownColumns...) || among(columns.Rating, ""):
		case among(usualScores...) || strings.HasSuffix(sheet.Key(name), "_score"):
			s.Compared = append(s.Compared, name)
		case among(usualGroups...):
			s.Grouped = append(s.Grouped, name)
		default:
			unused = append(unused, name)
		}
	}
	if len(unused) > 0 {
		s.Notes = append(s.Notes, "These columns were not used: "+strings.Join(unused, ", ")+". Name them with --rating, --compare or --group.")
	}
}

func (s *Set) readRow(row sheet.Row) (Recording, error) {
	r := Recording{Item: batch.FromRow(row), Speaker: row.Get("speaker"), Scores: map[string]float64{}, Groups: map[string]string{},
		Expected: phones(row.Get("expected_phones")), Heard: phones(row.Get("heard_phones"))}
	for _, column := range s.Compared {
		v, err := row.Number(column)
		if err != nil {
			return r, err
		}
		if !math.IsNaN(v) {
			r.Scores[column] = v
		}
	}
	for _, column := range s.Grouped {
		if group := row.Get(column); !sheet.Missing(group) {
			r.Groups[column] = group
		}
	}
	for _, name := range r.Expected {
		if _, ok := phone.Parse(name); !ok {
			return r, row.Errorf("%q under expected_phones is not an ARPAbet phone", name)
		}
	}
	return r, nil
}

// phones splits ARPAbet, and drops its stress digits.
func phones(text string) []string {
	names := strings.Fields(strings.ToUpper(text))
	for i, name := range names {
		names[i] = strings.TrimRight(name, "012")
	}
	return names
}

func recordingKey(row sheet.Row) string { return norm.NFC.String(row.Path("audio")) }

// spellings has the first way in which each name was typed, by its key.
type spellings map[string]string

func (s spellings) first(key, name string) string {
	s[key] = cmp.Or(s[key], name)
	return s[key]
}

// verdicts remembers what each rater gave each recording.
type verdicts map[[2]string]float64

// add reports whether a row holds a rating that has not been seen. A rater who contradicts themself is an error.
func (v verdicts) add(row sheet.Row, rating float64) (bool, error) {
	if math.IsNaN(rating) || row.Get("rater") == "" {
		return !math.IsNaN(rating), nil
	}
	id := [2]string{recordingKey(row), sheet.Key(row.Get("rater"))}
	earlier, seen := v[id]
	if seen && earlier != rating {
		return false, row.Errorf("%s has given %s two different ratings; keep one", row.Get("rater"), row.Get("audio"))
	}
	v[id] = rating
	return !seen, nil
}
