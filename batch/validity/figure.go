package validity

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"clearsay/engine/stats"
)

// MinSpeakers is the fewest speakers that are worth resampling or holding out.
const MinSpeakers = 5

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
	all := indices(len(speakers))
	alone := slices.Collect(slices.Chunk(all, 1))
	clusters := stats.Clusters(speakers)
	if len(clusters) < MinSpeakers {
		clusters = alone
	}
	low, high := stats.Bootstrap(clusters, statistic)
	return Figure{Number(statistic(all)), Number(low), Number(high)}
}

// indices returns the numbers from 0 to n-1.
func indices(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

func countSpeakers(responses []Response) int {
	speakers := map[string]bool{}
	for _, r := range responses {
		speakers[r.Speaker] = true
	}
	return len(speakers)
}

// withSpeakers copies the responses, with a speaker of its own for each that has none. It reports whether any had none.
func withSpeakers(responses []Response) (out []Response, invented bool) {
	for i, r := range responses {
		if r.Speaker == "" {
			r.Speaker, invented = "\x00"+r.Item.Audio+"\x00"+strconv.Itoa(i), true
		}
		out = append(out, r)
	}
	return out, invented
}

const noSpeakers = "Recordings with no speaker count as different speakers, which makes the figures look surer than they are."

func share(part, whole int) Number { return Number(float64(part) / float64(whole)) }
