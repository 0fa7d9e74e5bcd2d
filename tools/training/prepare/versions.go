package main

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/tools/training/corpus"
)

// version is a prompt for a take.
type version struct {
	name   string
	tokens []prompt.Token
	// truth holds the sounds that were said, for the tokens that were made to differ from them.
	truth map[int][]phone.Sound
}

// versions returns the prompts to train a take with: all of them for the clean recording, and some for each copy.
func (j *job) versions(t take, frames []frame.Frame, rng *rand.Rand) ([]version, error) {
	text, err := prompt.Parse(j.lexicon, t.Text)
	said, err1 := prompt.Parse(j.lexicon, cmp.Or(t.Braced, t.Text))
	if err := errors.Join(err, err1); err != nil {
		return nil, err
	}
	plain := version{name: "text", tokens: text}
	if t.Set == corpus.Synthetic {
		meant, err := prompt.Parse(j.lexicon, t.Meant)
		v := version{name: "changed", tokens: meant, truth: map[int][]phone.Sound{}}
		for w, sounds := range firstReadings(said, false) {
			v.truth[w] = sounds
		}
		return []version{plain, v}, err
	}
	a := align.Align(said, frames)
	raters, changed := version{name: "raters", tokens: said}, t.change(said, text, a, rng)
	switch {
	case t.Set == corpus.Learner && t.Copy == 0:
		return []version{raters, plain, changed}, nil
	case t.Set == corpus.Learner:
		return []version{raters, plain}, nil
	case t.Set == corpus.Fluent && a.Explained < 0.6:
		return nil, nil
	case t.Copy == 0:
		return []version{plain, changed}, nil
	}
	return []version{[]version{plain, changed}[rng.IntN(2)]}, nil
}

// change makes a prompt that differs from the speech in a sound or the stress of some words, whose labels are then
// known for free.
func (t take) change(tokens, accepted []prompt.Token, a align.Alignment, rng *rand.Rand) version {
	v := version{name: "changed", tokens: slices.Clone(tokens), truth: map[int][]phone.Sound{}}
	readings := firstReadings(tokens, false)
	chooseReadings(readings, a)
	for w, sounds := range readings {
		if len(sounds) == 0 || tokens[w].Guessed {
			continue
		}
		other, chance := sounds, rng.Float64()
		switch {
		case chance > 0.92 && corpus.Syllables(sounds) > 1 && !tokens[w].Function && t.Words == nil:
			other = moveStress(sounds, rng)
		case chance < 0.03 || len(tokens) == 1 && chance < 0.3:
			other = unrelated(sounds, rng)
			if corpus.Accepted(accepted[w], other) || t.Words != nil {
				continue
			}
		case chance < 0.35 || len(tokens) == 1:
			var at int
			other, at = changeSound(sounds, rng)
			if t.rating(tokens, w, at, len(sounds)) < 2 || corpus.Accepted(accepted[w], other) {
				continue
			}
		case chance > 0.45:
			continue
		}
		// A word that is not changed keeps one reading, as a teacher's braces do.
		v.tokens[w].Readings, v.truth[w] = []prompt.Reading{{Sounds: other}}, sounds
	}
	return v
}

// unrelated returns a made-up word with most of its sounds changed, and sometimes a syllable more.
func unrelated(sounds []phone.Sound, rng *rand.Rand) []phone.Sound {
	if rng.IntN(3) == 0 {
		sounds = slices.Concat(sounds, sounds[:min(2, len(sounds))])
	}
	for i := range sounds {
		for range rng.IntN(4) {
			sounds = corpus.Substitute(sounds, i, rng)
		}
	}
	return slices.CompactFunc(slices.Clone(sounds), func(a, b phone.Sound) bool { return a.Phone == b.Phone })
}

// changeSound returns the sounds with one replaced or, less often, one added. at is a place among the old sounds.
func changeSound(sounds []phone.Sound, rng *rand.Rand) (changed []phone.Sound, at int) {
	at = rng.IntN(len(sounds))
	if rng.Float64() < 0.14 {
		changed, _ = corpus.Insert(sounds, rng)
		return slices.CompactFunc(changed, func(a, b phone.Sound) bool { return a.Phone == b.Phone }), at
	}
	return corpus.Substitute(sounds, at, rng), at
}
