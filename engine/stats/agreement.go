package stats

// ICC returns the two-way random, single-score intraclass correlation of absolute agreement: ICC(2,1) of Shrout and
// Fleiss 1979, from each item's marks. The variances are those of Henderson's first method, which are the usual ones
// when every rater rated every item.
func ICC(ratings [][]Mark) float64 {
	var all, items, raters margin
	var sums, counts []float64
	var total, n float64
	for _, marks := range ratings {
		sum := 0.0
		for _, m := range marks {
			for m.Rater >= len(sums) {
				sums, counts = append(sums, 0), append(counts, 0)
			}
			all.squares += m.Value * m.Value
			sum += m.Value
			sums[m.Rater] += m.Value
			counts[m.Rater]++
		}
		items.add(sum, float64(len(marks)))
		total, n = total+sum, n+float64(len(marks))
	}
	for j := range sums {
		raters.add(sums[j], counts[j])
	}
	// Within an item, ratings vary by rater and by error; within a rater, by item and by error.
	withinItem := (all.squares - items.squares) / (n - items.levels)
	withinRater := (all.squares - raters.squares) / (n - raters.levels)
	ki, kr := n-items.sizes/n, n-raters.sizes/n
	residual := (ki*withinRater + kr*withinItem - (all.squares - total*total/n)) / (ki + kr - (n - 1))
	item := withinRater - residual
	return item / (item + withinItem)
}

// margin holds the sums over the levels of one factor.
type margin struct{ levels, squares, sizes float64 }

func (m *margin) add(sum, count float64) {
	if count > 0 {
		m.levels++
		m.squares += sum * sum / count
		m.sizes += count * count
	}
}

// Detection counts a detector's decisions against the truth.
type Detection struct {
	Hits, Misses, FalseAlarms, Passes int
}

// Add counts one decision.
func (d *Detection) Add(flagged, faulty bool) {
	switch {
	case flagged && faulty:
		d.Hits++
	case faulty:
		d.Misses++
	case flagged:
		d.FalseAlarms++
	default:
		d.Passes++
	}
}

// Precision is the share of what was flagged that was faulty.
func (d Detection) Precision() float64 { return float64(d.Hits) / float64(d.Hits+d.FalseAlarms) }

// Recall is the share of what was faulty that was flagged.
func (d Detection) Recall() float64 { return float64(d.Hits) / float64(d.Hits+d.Misses) }

// F1 is the harmonic mean of precision and recall.
func (d Detection) F1() float64 { return float64(2*d.Hits) / float64(2*d.Hits+d.Misses+d.FalseAlarms) }

// FalseAlarmRate is the share of what was sound that was flagged.
func (d Detection) FalseAlarmRate() float64 {
	return float64(d.FalseAlarms) / float64(d.FalseAlarms+d.Passes)
}

// Sum returns the counts of several detections together.
func Sum(parts []Detection) (d Detection) {
	for _, p := range parts {
		d = Detection{d.Hits + p.Hits, d.Misses + p.Misses, d.FalseAlarms + p.FalseAlarms, d.Passes + p.Passes}
	}
	return d
}
