package validity

import (
	"cmp"
	"math"
	"slices"

	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// The names of the scorer and of the paper's baselines.
const (
	Ours       = "clearsay"
	GOP        = "gop"
	Confidence = "asr_confidence"
)

// Evaluation is how the scorer did on a Set. A part for which the set has no labels is absent.
type Evaluation struct {
	Name        string `json:"name"`
	Scale       Scale  `json:"scale"`
	Model       string `json:"model"`
	Calibration string `json:"calibration"`
	Recordings  int    `json:"recordings"`
	Speakers    int    `json:"speakers"`
	// Statuses counts the recordings. Refused is the share of the readable ones that got no band.
	Statuses map[result.Status]int `json:"statuses"`
	Refused  Number                `json:"refused"`
	Marks    Marks                 `json:"marks"`

	// Scorers are ours, the baselines, and the user's own.
	Scorers []Scorer `json:"scorers,omitempty"`
	// Shown compares people's bands with the ones that the app shows, with no mapping fitted to this set.
	Shown *Match `json:"shown_band,omitempty"`
	DFF   []DFF  `json:"dff,omitempty"`
	// Aspects are the Pearson correlations of the parts of a result with their own labels.
	Aspects []Aspect `json:"aspects,omitempty"`
	// Red compares red sounds with the phone ratings, and Annotated compares all marks with the phones that were heard.
	Red       *Red       `json:"red_sounds,omitempty"`
	Annotated *Annotated `json:"annotated_errors,omitempty"`
	WER       *Figure    `json:"word_error_rate,omitempty"`

	Notes  []string `json:"notes,omitempty"`
	Points []Point  `json:"points"`
}

// Scorer is one scorer's agreement with the ratings. Its Match is after isotonic mapping, cross-validated by speaker.
type Scorer struct {
	Name     string `json:"name"`
	N        int    `json:"n"`
	Pearson  Figure `json:"pearson"`
	Spearman Figure `json:"spearman"`
	Match
	// Steiger tests our scorer against this one, on the recordings that both scored.
	Steiger *Steiger `json:"steiger,omitempty"`
}

// Steiger is the test on each kind of correlation.
type Steiger struct {
	Pearson  Test `json:"pearson"`
	Spearman Test `json:"spearman"`
}

// Test is a Z, positive when our scorer is the better, and its two-sided p.
type Test struct {
	Z Number `json:"z"`
	P Number `json:"p"`
}

// Point is one recording. Level is its rating as a whole level, and Mapped is our score as one, cross-validated.
type Point struct {
	Audio   string        `json:"audio"`
	Status  result.Status `json:"status"`
	Message string        `json:"message,omitempty"`
	Band    string        `json:"band,omitempty"`
	Score   Number        `json:"score"`
	Rating  Number        `json:"rating"`
	Level   Number        `json:"level"`
	Mapped  Number        `json:"mapped"`
}

// Evaluate analyses a set whose results are filled in.
func Evaluate(set Set) Evaluation {
	recordings, invented := withSpeakers(set.Recordings)
	e := Evaluation{Name: set.Name, Scale: set.Scale, Recordings: len(recordings), Statuses: map[result.Status]int{}, Notes: slices.Clone(set.Notes)}
	var scored, rated []Recording
	var points []int
	speakers, models := map[string]bool{}, map[string]bool{}
	for i, r := range recordings {
		e.Statuses[r.Result.Status]++
		speakers[r.Speaker] = true
		none := Number(math.NaN())
		p := Point{r.Result.Audio, r.Result.Status, messages.Reason(r.Result), r.Result.Band.String(), none, Number(r.Rating), none, none}
		if r.scored() {
			scored, p.Score, models[r.Result.Model] = append(scored, r), Number(r.Result.Score), true
			e.Model, e.Calibration = r.Result.Model, r.Result.Calibration
		}
		if r.rated() {
			rated, points = append(rated, r), append(points, i)
		}
		e.Points = append(e.Points, p)
	}
	if len(models) > 1 {
		e.Model = "several"
	}
	readable := len(recordings) - e.Statuses[result.Error]
	e.Speakers, e.Refused, e.Marks = len(speakers), share(readable-len(scored), readable), countMarks(scored)
	e.Aspects, e.Red, e.Annotated, e.WER = aspects(scored), redSounds(scored), annotatedErrors(scored), wordErrorRate(recordings)
	if invented {
		e.Notes = append(e.Notes, noSpeakers)
	}
	if len(rated) < 3 {
		e.Notes = append(e.Notes, "Fewer than three scored recordings have a rating, so scores were not compared with ratings.")
		return e
	}

	mapped := observe(rated, ourScore).mapped(set.Scale)
	for j, i := range points {
		e.Points[i].Mapped, e.Points[i].Level = Number(math.Round(mapped.x[j])), Number(math.Round(mapped.y[j]))
	}
	for _, s := range sources(set) {
		if having := slices.DeleteFunc(slices.Clone(rated), func(r Recording) bool { return math.IsNaN(s.score(r)) }); len(having) >= 3 {
			e.Scorers = append(e.Scorers, compare(s, having, set.Scale))
			e.DFF = append(e.DFF, fairness(s, having, set.Grouped)...)
		}
	}
	if set.Scale != Points {
		var shown pairs
		for _, r := range rated {
			if b := r.Result.Band; b != 0 {
				shown.add(float64(b), set.Scale.level(r.Rating), r.Speaker)
			}
		}
		e.Shown = new(shown.match())
	}
	e.Notes = append(e.Notes, groupNotes(e.DFF, set.Grouped)...)
	return e
}

// A source gives one scorer's score of a recording, or NaN.
type source struct {
	name  string
	score func(Recording) float64
}

func ourScore(r Recording) float64 { return r.Result.Score }

func sources(set Set) []source {
	all := []source{
		{Ours, ourScore},
		{GOP, func(r Recording) float64 { return r.Result.Baselines.GOP }},
		{Confidence, func(r Recording) float64 { return *cmp.Or(r.Result.Baselines.ASRConfidence, new(math.NaN())) }},
	}
	for _, column := range set.Compared {
		name := column
		if name == Ours || name == GOP || name == Confidence {
			name += " (column)"
		}
		all = append(all, source{name, func(r Recording) float64 {
			if v, ok := r.Scores[column]; ok {
				return v
			}
			return math.NaN()
		}})
	}
	return all
}

func observe(recordings []Recording, score func(Recording) float64) (p pairs) {
	for _, r := range recordings {
		p.add(score(r), r.Rating, r.Speaker)
	}
	return p
}

// mapped puts both sides on a scale's levels: each score by an isotonic map fitted to other speakers.
func (p pairs) mapped(scale Scale) pairs {
	levels := make([]float64, len(p.y))
	for i, rating := range p.y {
		levels[i] = scale.level(rating)
	}
	return pairs{stats.CrossValidate(p.speakers, func(train []int) func(int) float64 {
		f := stats.FitIsotonic(stats.Pick(p.x, train), stats.Pick(levels, train))
		return func(i int) float64 { return f.At(p.x[i]) }
	}), levels, p.speakers}
}

func compare(s source, recordings []Recording, scale Scale) Scorer {
	p := observe(recordings, s.score)
	out := Scorer{Name: s.name, N: len(p.x), Pearson: p.figure(stats.Pearson), Spearman: p.figure(stats.Spearman), Match: p.mapped(scale).match()}
	if s.name != Ours {
		ours := observe(recordings, ourScore)
		test := func(correlation func(x, y []float64) float64) Test {
			z, probability := stats.Steiger(correlation(ours.x, p.y), correlation(p.x, p.y), correlation(ours.x, p.x), len(p.x))
			return Test{Number(z), Number(probability)}
		}
		out.Steiger = &Steiger{test(stats.Pearson), test(stats.Spearman)}
	}
	return out
}

// Marks is what the scorer gave out, whatever the labels say. On fluent speech, nearly every mark is a false one.
type Marks struct {
	Bands map[string]int `json:"bands"`
	// Sounds is the share of sounds with any mark, and Words is the share of words that are red.
	Sounds Number `json:"sounds_marked"`
	Words  Number `json:"words_red"`
}

func countMarks(scored []Recording) Marks {
	m := Marks{Bands: map[string]int{}}
	var sounds, marked, words, red int
	for _, r := range scored {
		m.Bands[r.Result.Band.String()]++
		for _, w := range r.Result.Words {
			if words++; w.Verdict.Red() {
				red++
			}
			for _, p := range w.Phones {
				if sounds++; p.Verdict.Marked() {
					marked++
				}
			}
		}
	}
	m.Sounds, m.Words = share(marked, sounds), share(red, words)
	return m
}
