package transcript

import (
	"math"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/result"
)

// Evidence is what the second stage knows of a take. Training reads the same values.
type Evidence struct {
	Take []Feature
	// Phones counts those heard.
	Phones int
	// Words has the features of each token that Whisper gave, and nil for any other.
	Words [][]Feature
}

// leastLog is the floor of a log probability. Whisper's are all alike below it, and zero has none.
const leastLog = -4

// Loud reports whether a frame of some level counts in the text-free estimates. Pauses do not, so a speaker who
// stops to think is not taken for a weak one.
func Loud(level float32) bool { return level > -20 }

// textFree returns the mean estimates of the loud frames, or of all if none is loud.
func textFree(frames []frame.Frame) (mean frame.TextFree) {
	var loud, all []frame.TextFree
	for i := range frames {
		all = append(all, frames[i].TextFree)
		if Loud(frames[i].Level) {
			loud = append(loud, frames[i].TextFree)
		}
	}
	if len(loud) == 0 {
		loud = all
	}
	n := float32(len(loud))
	for _, f := range loud {
		mean.Total += f.Total / n
		mean.Fluency += f.Fluency / n
		mean.Prosody += f.Prosody / n
		mean.Word += f.Word / n
		mean.Gibberish += f.Gibberish / n
		mean.Child += f.Child / n
	}
	return mean
}

// ObserveSound gathers the evidence on a take that needs no words.
func ObserveSound(frames []frame.Frame) Evidence {
	sound := textFree(frames)
	return Evidence{Take: []Feature{
		{"sound_total", float64(sound.Total)},
		{"sound_fluency", float64(sound.Fluency)},
		{"sound_prosody", float64(sound.Prosody)},
		{"sound_words", float64(sound.Word)},
		{"sound_gibberish", float64(sound.Gibberish)},
		{"sound_child", clamp(float64(sound.Child), 0, 1)},
	}}
}

// Observe gathers the evidence on a take. r holds the scorer's scores and verdicts, as if the text had been read.
func Observe(t Transcript, ref Reference, a align.Alignment, frames []frame.Frame, r result.Result) Evidence {
	probability, logProbability := 0.0, 0.0
	for _, w := range t.Words {
		probability += w.Probability / float64(len(t.Words))
		logProbability += max(math.Log(w.Probability), leastLog) / float64(len(t.Words))
	}
	known := 0.0
	for _, token := range ref.Tokens {
		known += flag(!token.Guessed) / float64(len(ref.Tokens))
	}
	take := ObserveSound(frames).Take
	take = append(take,
		Feature{"scorer_total", r.Score},
		Feature{"scorer_accuracy", r.Accuracy},
		Feature{"scorer_fluency", r.Fluency},
		Feature{"scorer_prosody", r.Prosody},
		Feature{"confidence", max(t.logProbability/float64(max(t.tokens, 1)), leastLog)},
		Feature{"mean_probability", probability},
		Feature{"mean_log_probability", logProbability},
		Feature{"found", a.Found},
		Feature{"explained", min(a.Explained, 1)},
		Feature{"goodness", r.Baselines.GOP},
		Feature{"known_words", known},
	)
	return Evidence{Take: take, Phones: a.Heard, Words: wordFeatures(ref, a, frames, r.Words)}
}

// sighting is what is known of one token apart from its neighbours.
type sighting struct {
	// probability is Whisper's, and 1 for a token that a person gave.
	probability float64
	// fit is the mean over its sounds, and worstFit the least.
	fit, worstFit float64
	// sound is the text-free estimate of its rating.
	sound float64
	// stray is 1 if speech that is no word of the text lies next to it.
	stray, seconds, phones float64
}

func sightings(ref Reference, a align.Alignment, frames []frame.Frame) []sighting {
	all, usual := make([]sighting, len(ref.Tokens)), float64(textFree(frames).Word)
	for token := range all {
		all[token] = sighting{probability: 1, sound: usual}
		if ref.Heard(token) != nil {
			all[token].probability = ref.Heard(token).Probability
		}
	}
	for w, word := range a.Words {
		if word.Token < 0 {
			continue
		}
		s, extent := &all[word.Token], word.Extent()
		start, end := extent.Times(frames)
		s.sound = float64(textFree(frames[extent.From:extent.To]).Word)
		s.stray = flag(w > 0 && a.Words[w-1].Token < 0 || w+1 < len(a.Words) && a.Words[w+1].Token < 0)
		s.seconds, s.phones, s.worstFit = end-start, float64(len(word.Sounds)), 1
		for _, sound := range word.Sounds {
			s.fit += sound.Fit(frames) / s.phones
			s.worstFit = min(s.worstFit, sound.Fit(frames))
		}
	}
	return all
}

func wordFeatures(ref Reference, a align.Alignment, frames []frame.Frame, words []result.Word) [][]Feature {
	all, seen := make([][]Feature, len(ref.Tokens)), sightings(ref, a, frames)
	for _, word := range words {
		if word.Token < 0 || ref.Heard(word.Token) == nil {
			continue
		}
		i := word.Token
		s, before, after := seen[i], seen[max(i-1, 0)], seen[min(i+1, len(seen)-1)]
		worst, mean := 100.0, 0.0
		for _, p := range word.Phones {
			worst = min(worst, p.Score)
			mean += p.Score / float64(len(word.Phones))
		}
		all[i] = []Feature{
			{"word_score", word.Score},
			{"worst_phone", worst},
			{"mean_phone", mean},
			{"probability", s.probability},
			{"log_probability", max(math.Log(s.probability), leastLog)},
			{"log_doubt", math.Log(1.001 - s.probability)},
			{"context", max(ref.Heard(i).Context, leastLog)},
			{"probability_before", before.probability},
			{"probability_after", after.probability},
			{"fit", s.fit},
			{"worst_fit", s.worstFit},
			{"fit_around", (before.fit + after.fit) / 2},
			{"sound", s.sound},
			{"sound_around", (before.sound + after.sound) / 2},
			{"stray", s.stray},
			{"log_phones", math.Log(max(s.phones, 1))},
			{"log_seconds", math.Log(max(s.seconds, 0.05))},
			{"not_found", flag(word.Verdict == result.Skipped)},
			{"guessed", flag(word.Guessed)},
			{"function", flag(ref.Tokens[i].Function)},
		}
	}
	return all
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
