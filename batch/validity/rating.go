package validity

import (
	"fmt"
	"math"
	"strings"

	"clearsay/batch/sheet"
	"clearsay/engine/band"
)

// maxPoints bounds a rating, so that a column of IDs or dates is not taken for a scale.
const maxPoints = 1000

// lookalikes are the Cyrillic and Greek letters that a keyboard gives for A, B and C.
var lookalikes = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Α", "A", "Β", "B", "_", "")

// readRatings returns a column's ratings, NaN where there is none, and their scale.
func readRatings(table *sheet.Table, column string) ([]float64, Scale, error) {
	ratings := make([]float64, len(table.Rows))
	var named bool
	var offScale *sheet.Row
	for i, row := range table.Rows {
		cell := row.Get(column)
		name := lookalikes.Replace(strings.ToUpper(sheet.Key(cell)))
		if b, err := band.Parse(name); err == nil {
			ratings[i], named = float64(b), true
			continue
		}
		v, err := row.Number(column)
		if err != nil || math.Abs(v) > maxPoints {
			return nil, "", row.Errorf("the rating %q is %s", cell, ratingFault(name))
		}
		if ratings[i] = v; offScale == nil && (v < float64(band.A1) || v > float64(band.C2)) {
			offScale = &table.Rows[i]
		}
	}
	switch {
	case offScale == nil:
		return ratings, Bands, nil
	case named:
		return nil, "", offScale.Errorf("the rating %q is among CEFR bands, and is not one of them or a number from 1 to 6", offScale.Get(column))
	}
	return ratings, Points, nil
}

func ratingFault(name string) string {
	if b, err := band.Parse(name[:min(2, len(name))]); err == nil {
		return fmt.Sprintf("not a single band; write the one that fits best, such as %s", b)
	}
	return "neither a band from A1 to C2 nor a plain number; leave it empty if there is no rating"
}
