package stats

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func near(t *testing.T, name string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %v, want %v", name, got, want)
	}
}

func TestAgainstSciPyAndStatsmodels(t *testing.T) {
	var r struct {
		Speaker                                      []string
		Group, Rating, Second, Score                 []float64
		Pearson, Spearman, QWK, Exact, Adjacent, ICC float64
		Isotonic, Bootstrap                          []float64
		DFF                                          [2][4]float64
	}
	data, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	const exact = 1e-9
	near(t, "Pearson", Pearson(r.Score, r.Rating), r.Pearson, exact)
	near(t, "Spearman", Spearman(r.Score, r.Rating), r.Spearman, exact)
	near(t, "QWK", QWK(r.Rating, r.Second), r.QWK, exact)
	near(t, "Exact", tally(r.Rating, r.Second).Exact(), r.Exact, exact)
	near(t, "Adjacent", tally(r.Rating, r.Second).Adjacent(), r.Adjacent, exact)

	var grid [][]Mark
	var alone [][]int
	for i := range r.Rating {
		grid, alone = append(grid, []Mark{{0, r.Rating[i]}, {1, r.Second[i]}}), append(alone, []int{i})
	}
	near(t, "ICC", ICC(grid), r.ICC, exact)

	f := FitIsotonic(r.Score, r.Rating)
	for i, want := range r.Isotonic {
		near(t, "isotonic", f.At(2.5*float64(i)), want, exact)
	}
	plain, clustered := DFF(r.Score, r.Rating, r.Group, r.Speaker)
	for i, e := range []Effect{plain, clustered} {
		for j, got := range []float64{e.Value, e.Low, e.High, e.P} {
			near(t, "DFF", got, r.DFF[i][j], 1e-7)
		}
	}
	low, high := Bootstrap(alone, func(drawn []int) float64 { return Pearson(Pick(r.Score, drawn), Pick(r.Rating, drawn)) })
	near(t, "bootstrap low", low, r.Bootstrap[0], 0.01)
	near(t, "bootstrap high", high, r.Bootstrap[1], 0.01)
}

// The wanted values are printed results of the R package cocor's steiger1980, whose inputs are rounded as printed.
func TestSteigerAgainstCocor(t *testing.T) {
	for _, c := range []struct {
		a, b, between float64
		n             int
		z, p          float64
	}{
		{0.2493, 0.3395, 0.4082, 553, -2.0660, 0.0388},
		{0.0228, 0.3522, 0.3718, 553, -7.1345, 0},
		{-0.1741, 0.2015, 0.3734, 646, -8.6124, 0},
	} {
		z, p := Steiger(c.a, c.b, c.between, c.n)
		near(t, "z", z, c.z, 0.003)
		near(t, "p", p, c.p, 0.0003)
	}
}

func TestICCWithGapsRecoversTheTrueValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	severity := make([]float64, 200)
	for j := range severity {
		severity[j] = 0.5 * random.NormFloat64()
	}
	grid := make([][]Mark, 3000)
	for i := range grid {
		skill := random.NormFloat64()
		for _, j := range random.Perm(len(severity))[:2+i%2] {
			grid[i] = append(grid[i], Mark{j, skill + severity[j] + 0.5*random.NormFloat64()})
		}
	}
	near(t, "ICC", ICC(grid), 1/(1+0.25+0.25), 0.03)
}

func TestDetection(t *testing.T) {
	var d Detection
	for i := range 10 {
		d.Add(i < 4, i >= 1 && i < 6)
	}
	got := []float64{d.Precision(), d.Recall(), d.F1(), d.FalseAlarmRate()}
	if want := []float64{3.0 / 4, 3.0 / 5, 2.0 / 3, 1.0 / 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatTheDataDoNotDefineIsNaN(t *testing.T) {
	same, rising := []float64{0.1, 0.1, 0.1, 0.1, 0.1}, []float64{1, 2, 3, 4, 5}
	z, _ := Steiger(0.5, 0.4, 0.3, 3)
	confounded, _ := DFF(rising, []float64{1, 1, 2, 2, 2}, []float64{0, 0, 1, 1, 1}, make([]string, 5))
	for name, got := range map[string]float64{
		"Pearson": Pearson(same, rising), "Spearman": Spearman(nil, nil), "QWK": QWK(rising[:1], rising[:1]),
		"ICC": ICC([][]Mark{{{0, 3}, {1, 3}}, {{0, 3}, {1, 3}}}), "Steiger": z, "DFF": confounded.Value,
	} {
		if !math.IsNaN(got) {
			t.Errorf("%s: got %v, want NaN", name, got)
		}
	}
}

func TestCrossValidationNeverTrainsOnTheSpeaker(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		speakers := append(rapid.SliceOf(rapid.Map(rapid.IntRange(0, 12), strconv.Itoa)).Draw(t, "speakers"), "a", "b")
		seen := CrossValidate(speakers, func(train []int) func(int) float64 {
			return func(i int) float64 { return float64(slices.Index(Pick(speakers, train), speakers[i])) }
		})
		if want := slices.Repeat([]float64{-1}, len(speakers)); !slices.Equal(seen, want) {
			t.Fatalf("got %v, want every speaker predicted once and absent from training", seen)
		}
	})
}
