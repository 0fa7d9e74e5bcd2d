package advice

import (
	"math"
	"slices"

	"clearsay/engine/result"
)

const (
	// minWords is the shortest speech whose speed and tune say anything: a drill's words are slow and flat by nature.
	minWords = 6
	// The articulation rates, in syllables a second, outside which speech is hard to follow.
	slowRate, fastRate = 2.7, 6.5
	// slowWords is the words a minute, pauses included, under which a listener has to wait.
	slowWords = 90
	// The counts a minute from which hesitation is more than fluent speakers'.
	pauseRate, fillerRate, repairRate = 8, 8, 5
)

func stress(r result.Result) []candidate {
	var wrong []int
	for i, w := range r.Words {
		if trusted(w) && w.Stress == result.StressWrong {
			wrong = append(wrong, i)
		}
	}
	if wrong == nil {
		return nil
	}
	return []candidate{{result.Advice{Code: result.MoveStress, Words: wrong}, 0.7 * math.Sqrt(float64(len(wrong)))}}
}

// excess weighs a habit by how far its rate is past the limit. It takes two instances to be a habit.
func excess(count int, perMinute, limit float64) float64 {
	if count < 2 || perMinute < limit {
		return 0
	}
	return min(0.3*perMinute/limit, 0.4*math.Sqrt(float64(count)), 1.5)
}

func delivery(r result.Result) []candidate {
	d := r.Delivery
	if d == nil {
		return nil
	}
	var all []candidate
	add := func(code result.AdviceCode, weight float64, words []int) {
		words = slices.DeleteFunc(slices.Clone(words), func(i int) bool { return i < 0 || !trusted(r.Words[i]) })
		all = append(all, candidate{result.Advice{Code: code, Words: words}, weight})
	}
	add(result.KeepGoing, excess(d.Repair.Repetitions+d.Repair.Restarts, d.Repair.PerMinute, repairRate), nil)
	add(result.FewerFillers, excess(d.Breakdown.Filled.Count, d.Breakdown.Filled.PerMinute, fillerRate), nil)
	if d.Speed.Words < minWords {
		return all
	}

	var broken []int
	for _, p := range d.Pauses {
		if p.InPhrase {
			broken = append(broken, p.After)
		}
	}
	add(result.JoinPhrases, excess(d.Breakdown.SilentInPhrase.Count, d.Breakdown.SilentInPhrase.PerMinute, pauseRate), broken)
	missed := d.Breakdown.MissingBreaks
	if r.Mode == result.Read && len(missed) > 1 {
		add(result.PauseAtPunctuation, min(0.15*float64(len(missed)), 0.6), missed)
	}
	all = append(all, pace(d)...)
	if d.Intonation.Monotone {
		add(result.VaryPitch, 0.5, nil)
	}
	rises := risingStatements(d.Intonation.Endings)
	if r.Mode == result.Read && len(rises) > 1 && 2*len(rises) > len(d.Intonation.Endings) {
		add(result.FallAtEnd, 0.3, rises)
	}
	return all
}

// pace advises on speech that is slow in its words, slow for its pauses, or fast.
func pace(d *result.Delivery) []candidate {
	advise := func(code result.AdviceCode, weight float64) []candidate {
		return []candidate{{result.Advice{Code: code}, weight}}
	}
	rate, slowness := d.Speed.ArticulationRate, 0.0
	// The words of a list are meant to stand apart.
	list := 2*(d.Breakdown.Silent.Count-d.Breakdown.SilentInPhrase.Count) > d.Speed.Words
	if d.Speed.WordsPerMinute > 0 && d.Speed.WordsPerMinute < slowWords && !list {
		slowness = min(0.4+(slowWords-d.Speed.WordsPerMinute)/20, 2)
	}
	switch {
	case rate > 0 && rate < slowRate:
		return advise(result.SpeedUp, max(0.3+0.5*(slowRate-rate), slowness))
	case slowness > 0 && d.Breakdown.Silent.Count > 0:
		return advise(result.ShortenPauses, slowness)
	case slowness > 0:
		return advise(result.SpeedUp, slowness)
	case rate > fastRate:
		return advise(result.SlowDown, 0.3+0.5*(rate-fastRate))
	}
	return nil
}

func risingStatements(endings []result.Ending) []int {
	var words []int
	for _, e := range endings {
		if !e.Question && e.Direction == result.Rise {
			words = append(words, e.Word)
		}
	}
	return words
}
