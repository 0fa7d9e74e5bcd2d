package validity

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/unicode/norm"

	"clearsay/batch/sheet"
	"clearsay/engine/band"
)

// maxPoints bounds a rating, so that a column of IDs or dates is not taken for a scale.
const maxPoints = 1000

// lookalikes are the Cyrillic and Greek letters that a keyboard gives for A, B and C.
var lookalikes = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Α", "A", "Β", "B", "_", "")

// confirmScale tells how to settle whether numbers with no 6 are bands.
const confirmScale = "If 1 is A1 and 5 is C1, confirm it with --cefr, or write the bands by name."

// A ratingColumn is a table's ratings, with NaN where a row has none.
type ratingColumn struct {
	values []float64
	scale  Scale
	// unconfirmed is set for numbers from 1 to 6 with no 6 and no band's name among them. They count as Points.
	unconfirmed bool
}

// readRatings reads a column of ratings. With cefr, the user has said that its numbers are bands.
func readRatings(table *sheet.Table, column string, cefr bool) (ratingColumn, error) {
	c := ratingColumn{values: make([]float64, len(table.Rows)), scale: Bands}
	var offScale *sheet.Row
	var numbers, pastFive bool
	for i, row := range table.Rows {
		cell := row.Get(column)
		name := lookalikes.Replace(strings.ToUpper(sheet.Key(cell)))
		b, err := band.Parse(name)
		if err == nil {
			c.values[i], cefr = float64(b), true
			continue
		}
		v, err := row.Number(column)
		if err != nil || math.Abs(v) > maxPoints {
			return c, row.Errorf("the rating %q is %s", cell, ratingFault(name))
		}
		c.values[i], numbers, pastFive = v, numbers || !math.IsNaN(v), pastFive || v > float64(band.C1)
		if offScale == nil && (v < float64(band.A1) || v > float64(band.C2)) {
			offScale = &table.Rows[i]
		}
	}
	switch {
	case offScale != nil && cefr:
		return c, offScale.Errorf("the rating %q is among CEFR bands, and is not one of them or a number from 1 to 6",
			offScale.Get(column))
	case offScale != nil:
		c.scale = Points
	case numbers && !cefr && !pastFive:
		c.scale, c.unconfirmed = Points, true
	}
	return c, nil
}

// ReadRatings reads a table with the columns audio, rater and rating. Rows without a rating are left out.
func ReadRatings(path string) ([]Rating, Scale, error) {
	table, err := sheet.Read(path, "audio", "rater", "rating")
	if err != nil {
		return nil, "", err
	}
	column, err := readRatings(table, "rating", false)
	if err != nil {
		return nil, "", err
	}
	var ratings []Rating
	l := newLedger()
	for i, row := range table.Rows {
		if !math.IsNaN(column.values[i]) && (row.Get("audio") == "" || row.Get("rater") == "") {
			return nil, "", row.Errorf("a rating needs both its audio and its rater")
		}
		ratings, err = l.add(ratings, row, column.values[i])
		if err != nil {
			return nil, "", err
		}
	}
	return ratings, column.scale, nil
}

// A ledger remembers what each rater gave each recording, and how each was first spelt.
type ledger struct {
	given         map[[2]string]float64
	keys          map[string]string
	items, raters spellings
}

func newLedger() ledger {
	return ledger{map[[2]string]float64{}, map[string]string{}, spellings{}, spellings{}}
}

// recording returns the same key for every way to write the path of a row's recording.
func (l ledger) recording(row sheet.Row) string {
	cell := row.Get("audio")
	if l.keys[cell] == "" {
		l.keys[cell] = norm.NFC.String(row.Path("audio"))
	}
	return l.keys[cell]
}

// add appends a row's rating, unless it has none or repeats one. A rater who contradicts themself is an error.
func (l ledger) add(ratings []Rating, row sheet.Row, value float64) ([]Rating, error) {
	if math.IsNaN(value) {
		return ratings, nil
	}
	item := l.items.first(l.recording(row), row.Get("audio"))
	rater := l.raters.first(sheet.Key(row.Get("rater")), row.Get("rater"))
	earlier, seen := l.given[[2]string{item, rater}]
	switch {
	case !seen || rater == "":
		l.given[[2]string{item, rater}] = value
		return append(ratings, Rating{item, rater, value}), nil
	case earlier != value:
		return nil, row.Errorf("%s has given %s two different ratings; keep one", row.Get("rater"), row.Get("audio"))
	}
	return ratings, nil
}

// spellings has the first way in which each name was typed, by its key.
type spellings map[string]string

func (s spellings) first(key, name string) string {
	s[key] = cmp.Or(s[key], name)
	return s[key]
}

func ratingFault(name string) string {
	b, err := band.Parse(name[:min(2, len(name))])
	if err == nil {
		return fmt.Sprintf("not a single band; write the one that fits best, such as %s", b)
	}
	return "neither a band from A1 to C2 nor a plain number; leave it empty if there is no rating"
}
