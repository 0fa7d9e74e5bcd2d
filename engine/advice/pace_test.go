package advice

import (
	"testing"

	"clearsay/engine/result"
)

func TestAdviceOnPaceCountsPauses(t *testing.T) {
	for name, c := range map[string]struct {
		speed  result.Speed
		pauses int
		want   result.AdviceCode
	}{
		"long pauses between sentences": {result.Speed{Words: 40, ArticulationRate: 4, WordsPerMinute: 67}, 6, result.ShortenPauses},
		"slow words":                    {result.Speed{Words: 40, ArticulationRate: 2, WordsPerMinute: 67}, 6, result.SpeedUp},
		"an ordinary pace":              {result.Speed{Words: 40, ArticulationRate: 4, WordsPerMinute: 120}, 6, ""},
		"a list of words":               {result.Speed{Words: 10, ArticulationRate: 3, WordsPerMinute: 50}, 9, ""},
	} {
		var got result.AdviceCode
		for _, advice := range pace(&result.Delivery{Speed: c.speed, Breakdown: result.Breakdown{Silent: result.PauseCount{Count: c.pauses}}}) {
			got = advice.Code
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
