package align

import (
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

const (
	// runGap is the silence, in frames, that divides one run of other speech from the next.
	runGap = 4
	// sureSpike is the log probability below which a lone sound is taken for a breath or a click.
	sureSpike = -0.5
	// phraseReach is how many words away a repeated phrase is looked for. The search itself finds longer repeats.
	phraseReach = 6
)

// withOtherSpeech inserts what was said between the words. A lone sound that touches a word is left out: it is an
// added sound of that word, which goodness of pronunciation finds.
func withOtherSpeech(tokens []prompt.Token, words []Word, frames []frame.Frame) []Word {
	var all []Word
	// last is the latest token that was said.
	last := -1
	for i := 0; i <= len(words); i++ {
		gap := frame.Span{To: len(frames)}
		var before, after []Sound
		if i > 0 {
			before, gap.From = words[i-1].Sounds, words[i-1].Spikes().To
		}
		if i < len(words) {
			after, gap.To = words[i].Sounds, words[i].Spikes().From
		}
		heard := runs(Heard(frames, gap), frames)
		next := len(tokens)
		if i < len(words) {
			next = words[i].Token
		}
		if next >= 0 {
			blank := blankBetween(tokens, last, next)
			if blank >= 0 {
				all, heard = append(all, fill(blank, heard)...), nil
			}
			last = next
		}
		for _, run := range heard {
			other := Word{Token: -1, Sounds: run}
			spikes := other.Spikes()
			touches := before != nil && !apart(frames, gap.From, spikes.From) || after != nil && !apart(frames, spikes.To, gap.To)
			if len(run) == 1 && (touches || frames[spikes.From].Spikes[run[0].Phone] < sureSpike) {
				continue
			}
			other.Disfluency = classify(run, before, after)
			if other.Disfluency == "" && repeatsPhrase(run, words[max(i-phraseReach, 0):min(i+phraseReach, len(words))]) {
				other.Disfluency = result.Repetition
			}
			if other.Disfluency != "" || wordLike(run, frames) {
				all = append(all, other)
			}
		}
		if i < len(words) {
			all = append(all, words[i])
		}
	}
	return all
}

// blankBetween returns the gap to fill that is beside either of two tokens said in a row, or -1.
func blankBetween(tokens []prompt.Token, last, next int) int {
	for i := last + 1; i < next && !tokens[i].Expected(); i++ {
		if tokens[i].Gap {
			return i
		}
	}
	for i := next - 1; i > last && !tokens[i].Expected(); i-- {
		if tokens[i].Gap {
			return i
		}
	}
	return -1
}

// fill makes one answer of what was said in a gap, after any fillers. Alone, "er" may well be the answer "her".
func fill(blank int, heard [][]Sound) []Word {
	var words []Word
	for ; len(heard) > 1 && isFiller(heard[0]); heard = heard[1:] {
		words = append(words, Word{Token: -1, Sounds: heard[0], Disfluency: result.Filler})
	}
	if len(heard) == 0 {
		return nil
	}
	return append(words, Word{Token: -1, Sounds: slices.Concat(heard...), Answer: true, Gap: blank})
}

// apart reports whether a silence lies between two frames.
func apart(frames []frame.Frame, from, to int) bool {
	silent := 0
	for t := from; t < to; t++ {
		if frames[t].Extent.Best() == phone.None {
			silent++
		}
	}
	return silent >= runGap
}

func runs(sounds []Sound, frames []frame.Frame) [][]Sound {
	var all [][]Sound
	start := 0
	for i := range sounds {
		if i+1 == len(sounds) || apart(frames, sounds[i].Spike.To, sounds[i+1].Spike.From) {
			all = append(all, sounds[start:i+1:i+1])
			start = i + 1
		}
	}
	return all
}

// wordLike reports whether a run is clear enough to be shown as an added word: it has a vowel, and is not faint.
func wordLike(run []Sound, frames []frame.Frame) bool {
	evidence := 0.0
	for _, s := range run {
		evidence += credit(frames[s.Spike.From:s.Spike.To], s.Phone)
	}
	return evidence >= 1.85 && slices.ContainsFunc(run, func(s Sound) bool {
		return s.Phone.IsVowel() && frames[s.Spike.From].Level > -20
	})
}

// classify tells fillers, repetitions and restarts from added words.
func classify(run, before, after []Sound) result.DisfluencyKind {
	switch {
	case alike(run, before) || len(run) >= len(after) && alike(run, after):
		return result.Repetition
	case isFiller(run):
		return result.Filler
	case len(after) > 0 && run[0].Phone == after[0].Phone && len(run) <= len(after)+1,
		len(run) < len(after) && (alike(run, after[:len(run)]) || alike(run, after)):
		return result.Restart
	}
	return ""
}

// repeatsPhrase reports whether a run is like two or more of the words in a row.
func repeatsPhrase(run []Sound, words []Word) bool {
	for first := range words {
		phrase := slices.Clone(words[first].Sounds)
		for _, word := range words[first+1:] {
			phrase = append(phrase, word.Sounds...)
			if alike(run, phrase) {
				return true
			}
		}
	}
	return false
}

// isFiller matches "uh", "um", "er", "erm", "ah" and "hmm".
func isFiller(run []Sound) bool {
	rest := run
	take := func(most int, phones ...phone.Phone) (n int) {
		for n < most && len(rest) > 0 && slices.Contains(phones, rest[0].Phone) {
			rest, n = rest[1:], n+1
		}
		return n
	}
	take(1, phone.HH)
	voiced := take(3, phone.AH, phone.AA, phone.ER, phone.EH, phone.AE, phone.AO, phone.UH)
	take(1, phone.R)
	voiced += take(2, phone.M)
	return voiced > 0 && len(rest) == 0
}

// alike reports whether two runs differ in at most a third of their sounds, counting a changed vowel as half.
func alike(a, b []Sound) bool {
	limit := 2 * max(len(a), len(b)) / 3
	if len(b) == 0 || 2*max(len(a)-len(b), len(b)-len(a)) > limit {
		return false
	}
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = 2 * j
	}
	for _, x := range a {
		diagonal := row[0]
		row[0] += 2
		for j, y := range b {
			change := 2
			if x.Phone == y.Phone {
				change = 0
			} else if x.Phone.IsVowel() && y.Phone.IsVowel() {
				change = 1
			}
			diagonal, row[j+1] = row[j+1], min(diagonal+change, row[j]+2, row[j+1]+2)
		}
	}
	return row[len(b)] <= limit
}
