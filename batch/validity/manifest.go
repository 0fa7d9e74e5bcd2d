package validity

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
	// CEFR confirms that ratings in numbers are bands, from 1 for A1.
	CEFR bool
}

// AgreedColumn holds the band that a recording's raters settled on after rating it alone.
const AgreedColumn = "agreed_rating"

var (
	usualScores = []string{"azure"}
	usualGroups = []string{"sex", "gender", "l1", "first_language", "accent", "age_group", "os", "device", "group"}
	// ownColumns mean something of their own.
	ownColumns = []string{
		"audio", "text", "speaker", "rater", "rating", AgreedColumn, "flag", "rating_of_a_flagged_clip",
		"expected_phones", "heard_phones",
	}
)

// IsOwnColumn reports whether a manifest's column of some name has a meaning of its own.
func IsOwnColumn(name string) bool { return slices.Contains(ownColumns, sheet.Key(name)) }

// ReadManifest reads a table of recordings. Rows for the same recording become one response, with all their ratings.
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
	ratingName := cmp.Or(columns.Rating, "rating")
	ratings, err := readRatings(table, ratingName, columns.CEFR)
	if err != nil {
		return Set{}, err
	}
	agreed := slices.Repeat([]float64{math.NaN()}, len(table.Rows))
	if sheet.Key(ratingName) == "rating" && table.Has(AgreedColumn) {
		column, err := readRatings(table, AgreedColumn, ratings.scale == Bands)
		if err != nil {
			return Set{}, err
		}
		agreed = column.values
	}
	set := Set{Name: path, Sources: []string{path}, Scale: ratings.scale, Unconfirmed: ratings.unconfirmed}
	if !table.Has("text") {
		set.Notes = append(set.Notes, "There is no column named text, so every recording was scored as free speech.")
	}
	if !columns.Only {
		set.sortColumns(table, columns)
	}
	err = set.readRows(table.Rows, ratings.values, agreed)
	return set, err
}

func (s *Set) readRows(rows []sheet.Row, ratings, agreed []float64) error {
	places := map[[2]string]int{}
	l, speakers := newLedger(), spellings{}
	for i, row := range rows {
		id := [2]string{l.recording(row), sheet.Key(row.Get("text"))}
		place, ok := places[id]
		if !ok {
			r, err := s.readRow(row)
			if err != nil {
				return err
			}
			r.Speaker = speakers.first(sheet.Key(r.Speaker), r.Speaker)
			place = len(s.Responses)
			places[id], s.Responses = place, append(s.Responses, r)
		}
		r := &s.Responses[place]
		var err error
		r.Ratings, err = l.add(r.Ratings, row, ratings[i])
		switch {
		case err != nil:
			return err
		case math.IsNaN(agreed[i]):
		case math.IsNaN(r.Rating) || r.Rating == agreed[i]:
			r.Rating = agreed[i]
		default:
			return row.Errorf("%s has two different ratings under %s; keep one", row.Get("audio"), AgreedColumn)
		}
	}
	for i, r := range s.Responses {
		if math.IsNaN(r.Rating) {
			s.Responses[i].Rating = Mean(r.Ratings)
		}
	}
	return nil
}

// Mean returns the mean of some ratings, or NaN if there are none.
func Mean(ratings []Rating) float64 {
	sum := 0.0
	for _, r := range ratings {
		sum += r.Value
	}
	return sum / float64(len(ratings))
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
		case IsOwnColumn(name) || among(columns.Rating, ""):
		case among(usualScores...) || strings.HasSuffix(sheet.Key(name), "_score"):
			s.Compared = append(s.Compared, name)
		case among(usualGroups...):
			s.Grouped = append(s.Grouped, name)
		default:
			unused = append(unused, name)
		}
	}
	if len(unused) > 0 {
		s.Notes = append(s.Notes, "These columns were not used: "+strings.Join(unused, ", ")+
			". Name them with --rating, --compare or --group.")
	}
}

func (s *Set) readRow(row sheet.Row) (Response, error) {
	r := Response{
		Item:    batch.Item{Audio: row.Get("audio"), Path: row.Path("audio"), Text: row.Get("text")},
		Speaker: row.Get("speaker"), Rating: math.NaN(), Scores: map[string]float64{}, Groups: map[string]string{},
		Expected: phones(row.Get("expected_phones")), Heard: phones(row.Get("heard_phones")),
	}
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
