package validity

import (
	"encoding/json"
	"math"
	"strconv"

	"clearsay/engine/stats"
)

// minSpeakers is the fewest speakers that are worth resampling or holding out.
const minSpeakers = 5

// Number is a statistic. Where the data do not define it, it is NaN, which is null in JSON.
type Number float64

// Defined reports whether the number has a value.
func (n Number) Defined() bool { return !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) }

// MarshalJSON writes null for NaN.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Defined() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(n))
}

// Figure is a statistic with its 95% interval.
type Figure struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

// pairs are the scorer's values beside people's, each with its speaker.
type pairs struct {
	x, y     []float64
	speakers []string
}

func (p *pairs) add(x, y float64, speaker string) {
	p.x, p.y, p.speakers = append(p.x, x), append(p.y, y), append(p.speakers, speaker)
}

// figure returns a statistic of the pairs, with an interval from resampling their speakers.
func (p pairs) figure(statistic func(x, y []float64) float64) Figure {
	var x, y []float64
	return estimate(p.speakers, func(drawn []int) float64 {
		x, y = x[:0], y[:0]
		for _, i := range drawn {
			x, y = append(x, p.x[i]), append(y, p.y[i])
		}
		return statistic(x, y)
	})
}

// estimate returns a statistic of some observations. Its interval comes from resampling their speakers or, when
// those are too few, the observations themselves.
func estimate(speakers []string, statistic func(drawn []int) float64) Figure {
	all, alone := make([]int, len(speakers)), make([][]int, len(speakers))
	for i := range all {
		all[i] = i
		alone[i] = all[i : i+1]
	}
	clusters := stats.Clusters(speakers)
	if len(clusters) < minSpeakers {
		clusters = alone
	}
	low, high := stats.Bootstrap(clusters, statistic)
	return Figure{Number(statistic(all)), Number(low), Number(high)}
}

// withSpeakers returns the recordings with a speaker of its own for each that has none, and whether any had none.
func withSpeakers(recordings []Recording) (out []Recording, invented bool) {
	for i, r := range recordings {
		if r.Speaker == "" {
			r.Speaker, invented = "\x00"+r.Item.Audio+"\x00"+strconv.Itoa(i), true
		}
		out = append(out, r)
	}
	return out, invented
}

const noSpeakers = "Recordings with no speaker count as different speakers, which makes the figures look surer than they are."

// Match is how well whole levels agree with people's.
type Match struct {
	QWK      Figure `json:"qwk"`
	Exact    Figure `json:"exact"`
	Adjacent Figure `json:"adjacent"`
}

// match rounds both sides of the pairs to whole levels, and compares them.
func (p pairs) match() Match {
	whole := pairs{rounded(p.x), rounded(p.y), p.speakers}
	return Match{whole.figure(stats.QWK), whole.figure(defined(stats.Exact)), whole.figure(defined(stats.Adjacent))}
}

// defined makes a share NaN when the predictions are.
func defined(share func(x, y []float64) float64) func(x, y []float64) float64 {
	return func(x, y []float64) float64 {
		if len(x) == 0 || math.IsNaN(x[0]) {
			return math.NaN()
		}
		return share(x, y)
	}
}

func rounded(values []float64) []float64 {
	out := make([]float64, len(values))
	for i, v := range values {
		out[i] = math.Round(v)
	}
	return out
}

func share(part, whole int) Number { return Number(float64(part) / float64(whole)) }
