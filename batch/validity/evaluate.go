package validity

import (
	"math"
	"slices"

	"clearsay/assets/messages"
	"clearsay/engine/result"
)

// Evaluation is how the scorer did on a Set. A part for which the set has no labels is absent.
type Evaluation struct {
	Name        string `json:"name"`
	Scale       Scale  `json:"scale"`
	Model       string `json:"model"`
	Calibration string `json:"calibration"`
	Recordings  int    `json:"recordings"`
	Speakers    int    `json:"speakers"`
	// Statuses counts the recordings, and NoBand the scored ones that got no band all the same. Refused is the share
	// of the readable ones that got no band.
	Statuses map[result.Status]int `json:"statuses"`
	NoBand   int                   `json:"scored_without_band"`
	Refused  Number                `json:"refused"`
	Marks    Marks                 `json:"marks"`

	// Scorers are ours, the baselines, and the user's own.
	Scorers  []Scorer   `json:"scorers,omitempty"`
	Shown    *Shown     `json:"shown_band,omitempty"`
	Peers    *Peers     `json:"like_for_like,omitempty"`
	DFF      []DFF      `json:"dff,omitempty"`
	Untested []Untested `json:"untested_groups,omitempty"`
	// Aspects are the Pearson correlations of the parts of a result with their own labels.
	Aspects []Aspect `json:"aspects,omitempty"`
	// Red compares red sounds with the phone ratings, and Annotated compares all marks with the phones that were heard.
	Red       *Red       `json:"red_sounds,omitempty"`
	Annotated *Annotated `json:"annotated_errors,omitempty"`
	WER       *Figure    `json:"word_error_rate,omitempty"`

	Notes  []string `json:"notes,omitempty"`
	Points []Point  `json:"points"`
}

// Point is one recording. Level is its rating as a whole level, and Mapped is our score as one, cross-validated.
type Point struct {
	Audio   string        `json:"audio"`
	Status  result.Status `json:"status"`
	Message string        `json:"message,omitempty"`
	Band    string        `json:"band,omitempty"`
	Score   Number        `json:"score"`
	// HeldOut says that the score and the band come from a fit that left this speaker out.
	HeldOut bool   `json:"held_out,omitempty"`
	Rating  Number `json:"rating"`
	Level   Number `json:"level"`
	Mapped  Number `json:"mapped"`
}

// Evaluate analyses a set whose results are filled in.
func Evaluate(set Set) Evaluation {
	e := Evaluation{Name: set.Name, Scale: set.Scale, Notes: slices.Clone(set.Notes)}
	all, invented := withSpeakers(set.Responses)
	set.Responses = all
	heldOut := holdOut(all, set.Own)
	scored, rated := filter(all, Response.scored), filter(all, Response.rated)

	e.count(all)
	e.Points = points(all, heldOut, set.Scale)
	e.Marks, e.Aspects, e.Red = countMarks(scored), aspects(scored), redSounds(scored)
	e.Annotated, e.WER = annotatedErrors(scored), wordErrorRate(all)
	for _, s := range sources(set) {
		having := filter(rated, func(r Response) bool { return !math.IsNaN(s.score(r)) })
		if len(having) >= minRated {
			e.Scorers = append(e.Scorers, compare(s, having, set.Scale))
			e.DFF = append(e.DFF, fairness(s, having, set.Grouped)...)
		}
	}
	e.Shown, e.Peers = set.compareShown(heldOut)
	e.Untested = untested(all, rated, set.Grouped, e.DFF)

	note := func(applies bool, text string) {
		if applies {
			e.Notes = append(e.Notes, text)
		}
	}
	seen := len(filter(e.Points, func(p Point) bool { return p.HeldOut }))
	note(invented, noSpeakers)
	note(seen > 0, heldOutNote(seen))
	note(len(rated) < minRated,
		"Fewer than three scored recordings have a rating, so scores were not compared with ratings.")
	note(len(rated) >= minRated && set.Scale != Points && set.forgetful(), forgetfulNote)
	note(set.Unconfirmed, ErrWhatScale.Error()+", and they are not compared with Clearsay's bands. "+confirmScale)
	e.Notes = append(e.Notes, ungroupedNotes(all, set.Grouped)...)
	return e
}

// count fills in how many recordings there are, what became of them, and which scorer they met.
func (e *Evaluation) count(all []Response) {
	e.Recordings, e.Speakers, e.Statuses = len(all), countSpeakers(all), map[result.Status]int{}
	models := map[string]bool{}
	for _, r := range all {
		e.Statuses[r.Result.Status]++
		if r.scored() {
			models[r.Result.Model] = true
			e.Model, e.Calibration = r.Result.Model, r.Result.Calibration
		}
	}
	if len(models) > 1 {
		e.Model = "several"
	}
	readable, banded := len(all)-e.Statuses[result.Error], len(filter(all, Response.banded))
	e.NoBand, e.Refused = e.Statuses[result.Scored]-banded, share(readable-banded, readable)
}

func points(all []Response, heldOut []bool, scale Scale) (out []Point) {
	none := Number(math.NaN())
	mapped := observe(filter(all, Response.rated), ourScore).mapped(scale)
	compared, ties := len(mapped) >= minRated, 0
	for i, r := range all {
		p := Point{
			Audio: r.Result.Audio, Status: r.Result.Status, Message: messages.Reason(r.Result),
			Band: r.Result.Band.String(), Score: none, HeldOut: heldOut[i], Rating: Number(r.Rating), Level: none, Mapped: none,
		}
		if r.scored() {
			p.Score = Number(r.Result.Score)
		}
		if r.rated() && compared {
			// Ratings halfway between two levels go down and up in turn.
			levels := bothWays(scale.level(r.Rating))
			p.Level, p.Mapped, mapped = Number(levels[ties%2]), Number(math.Round(mapped[0])), mapped[1:]
			if levels[0] != levels[1] {
				ties++
			}
		}
		out = append(out, p)
	}
	return out
}

func filter[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(v T) bool { return !keep(v) })
}

// Marks is what the scorer gave out, whatever the labels say. On fluent speech, nearly every mark is a false one.
type Marks struct {
	Bands map[string]int `json:"bands"`
	// Sounds is the share of sounds with any mark, and Words is the share of words that are red.
	Sounds Number `json:"sounds_marked"`
	Words  Number `json:"words_red"`
}

func countMarks(scored []Response) Marks {
	m := Marks{Bands: map[string]int{}}
	var sounds, marked, words, red int
	for _, r := range scored {
		if r.banded() {
			m.Bands[r.Result.Band.String()]++
		}
		for _, w := range r.Result.Words {
			words++
			if w.Verdict.Red() {
				red++
			}
			for _, p := range w.Phones {
				sounds++
				if p.Verdict.Marked() {
					marked++
				}
			}
		}
	}
	m.Sounds, m.Words = share(marked, sounds), share(red, words)
	return m
}
