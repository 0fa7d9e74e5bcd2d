package tables

import (
	_ "embed"
	"html/template"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"clearsay/batch/validity"
)

//go:embed page.html
var page string

// HTML writes an evaluation as one page, with its scatter, confusion and DFF plots.
func HTML(w io.Writer, e validity.Evaluation) error {
	t, err := template.New("page").Parse(page)
	if err != nil {
		return err
	}
	rated := slices.DeleteFunc(slices.Clone(e.Points), func(p validity.Point) bool { return !p.Level.Defined() })
	tables := Evaluation(e)
	return t.Execute(w, map[string]any{
		"Name": e.Name, "Summary": tables[0], "Tables": tables[1:],
		"Scatter": newScatter(rated, e.Scale), "Confusion": newConfusion(e), "Forest": newForest(e.DFF),
	})
}

// An axis maps values to the page's coordinates, which page.html shares.
type axis struct{ low, high, from, to float64 }

func (a axis) at(v float64) float64 {
	return math.Round(10*(a.from+(v-a.low)/(a.high-a.low)*(a.to-a.from))) / 10
}

type tick struct {
	At    float64
	Label string
}

// ticks returns up to about a dozen marks at round values no closer than least.
func (a axis) ticks(least float64, label func(float64) string) (out []tick) {
	step := least
	for i := 0; (a.high-a.low)/step > 12; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	for i := math.Ceil(a.low / step); i*step <= a.high; i++ {
		// Adding zero makes a negative zero positive.
		out = append(out, tick{a.at(i * step), label(i*step + 0)})
	}
	return out
}

func plain(v float64) string { return strconv.FormatFloat(v, 'g', 4, 64) }

type dot struct {
	X, Y  float64
	Label string
}

type scatter struct {
	X, Y    []tick
	Dots    []dot
	Opacity float64
}

func newScatter(rated []validity.Point, scale validity.Scale) *scatter {
	if len(rated) == 0 {
		return nil
	}
	x, y := axis{math.Inf(1), math.Inf(-1), 50, 410}, axis{0, 100, 330, 10}
	for _, p := range rated {
		x.low, x.high = min(x.low, float64(p.Rating)-0.5), max(x.high, float64(p.Rating)+0.5)
	}
	name := plain
	if scale == validity.Bands {
		x.low, x.high, name = 0.5, 6.5, func(v float64) string { return levelName(v, scale) }
	}
	s := &scatter{X: x.ticks(1, name), Y: y.ticks(20, plain), Opacity: max(0.15, min(0.7, 10/math.Sqrt(float64(len(rated)))))}
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range rated {
		// Equal ratings are spread sideways, or they would hide one another.
		s.Dots = append(s.Dots, dot{x.at(float64(p.Rating) + 0.4*(random.Float64()-0.5)), y.at(float64(p.Score)), p.Audio})
	}
	return s
}

// maxLevels is the longest scale whose confusion matrix can be read.
const maxLevels = 12

type confusion struct {
	Levels []string
	Rows   []confusionRow
}

type confusionRow struct {
	Level string
	Cells []cell
}

type cell struct {
	N        float64
	Shade    float64
	Diagonal bool
}

func newConfusion(e validity.Evaluation) *confusion {
	if len(e.Scorers) == 0 {
		return nil
	}
	counts := e.Scorers[0].Confusion
	levels := counts.Levels()
	if len(levels) == 0 || len(levels) > maxLevels {
		return nil
	}
	most := slices.Max(slices.Collect(maps.Values(counts)))
	c := &confusion{}
	for _, level := range levels {
		c.Levels = append(c.Levels, levelName(level, e.Scale))
	}
	for i, scored := range slices.Backward(levels) {
		row := confusionRow{Level: c.Levels[i]}
		for _, rated := range levels {
			n := counts[validity.Cell{Scored: scored, Rated: rated}]
			row.Cells = append(row.Cells, cell{n, math.Round(60*math.Sqrt(n/most)) / 100, rated == scored})
		}
		c.Rows = append(c.Rows, row)
	}
	return c
}

type forest struct {
	Ticks        []tick
	Lines        []interval
	Zero, Bottom float64
	Height       float64
}

type interval struct {
	Y, Low, Value, High float64
	Label               string
	Ours, Significant   bool
}

func newForest(effects []validity.DFF) *forest {
	effects = slices.DeleteFunc(slices.Clone(effects), func(d validity.DFF) bool { return !d.Best().Low.Defined() })
	if len(effects) == 0 {
		return nil
	}
	reach := 0.25
	for _, d := range effects {
		reach = max(reach, -float64(d.Best().Low), float64(d.Best().High))
	}
	const lineHeight = 22
	x := axis{-1.05 * reach, 1.05 * reach, 290, 860}
	f := &forest{Ticks: x.ticks(0.1, plain), Zero: x.at(0), Bottom: float64(lineHeight * (len(effects) + 1))}
	f.Height = f.Bottom + 2*lineHeight
	for i, d := range effects {
		e := d.Best()
		f.Lines = append(f.Lines, interval{float64(lineHeight * (i + 1)),
			x.at(float64(e.Low)), x.at(float64(e.Value)), x.at(float64(e.High)),
			d.Scorer + " · " + d.Column + ": " + d.Group, d.Scorer == validity.Ours, e.P < significant})
	}
	return f
}
