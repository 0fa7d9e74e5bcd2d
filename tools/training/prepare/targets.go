package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"

	"clearsay/engine/align"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/tools/training/corpus"
)

// target is what the recogniser should hear in a take.
type target struct {
	Set    corpus.Set `json:"set"`
	Fold   int        `json:"fold"`
	Copy   int        `json:"copy"`
	Offset int        `json:"offset"`
	Frames int        `json:"frames"`
	// Total is the take's rating, from 0 to 10.
	Total  float64 `json:"total"`
	Phones []int   `json:"phones"`
	// Ratings say how far each phone can be trusted, on the raters' scale from 0 to 2.
	Ratings []float64 `json:"ratings"`
	// Usable is false when the text does not seem to be what was said.
	Usable bool `json:"usable"`
}

// targets writes targets.jsonl. Once a first recogniser has written its posteriors, they choose each word's reading.
func (j *job) targets(ctx context.Context) error {
	takes, err := j.loadTakes()
	if err != nil {
		return err
	}
	posteriors, err := openTable[float32](j.path("posteriors.f32"), posteriorsWidth)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	heard := err == nil
	targets := make([]target, len(takes))
	err = each(ctx, "targets", len(takes), func(i int, _ *rand.Rand) error {
		t := takes[i]
		out := &targets[i]
		*out = target{Set: t.Set, Fold: t.Fold, Copy: t.Copy, Offset: t.Offset, Frames: len(t.At), Total: t.Mean[0], Phones: []int{}, Ratings: []float64{}, Usable: true}
		if t.Set == corpus.Noise {
			return nil
		}
		tokens, err := prompt.Parse(j.lexicon, cmp.Or(t.Braced, t.Text))
		if err != nil {
			return err
		}
		readings := firstReadings(tokens, t.Set == corpus.Words || t.Set == corpus.Halting || t.Speaker == "p239")
		if heard && t.Set != corpus.Learner && t.Set != corpus.Synthetic {
			frames, err := t.frames(posteriors)
			if err != nil {
				return err
			}
			a := align.Align(tokens, frames)
			out.Usable = a.Explained > 0.6 || t.Set != corpus.Fluent
			chooseReadings(readings, a)
		}
		for w, sounds := range readings {
			for k, sound := range sounds {
				out.Phones, out.Ratings = append(out.Phones, int(sound.Phone)), append(out.Ratings, t.rating(tokens, w, k, len(sounds)))
			}
		}
		return nil
	})
	return errors.Join(err, writeLines(j.path("targets.jsonl"), targets))
}

func firstReadings(tokens []prompt.Token, british bool) [][]phone.Sound {
	readings := make([][]phone.Sound, len(tokens))
	for w, token := range tokens {
		for _, reading := range token.Readings {
			if readings[w] == nil || british && reading.British {
				readings[w] = reading.Sounds
				if reading.British {
					break
				}
			}
		}
	}
	return readings
}

// chooseReadings replaces each token's sounds with those that were aligned.
func chooseReadings(readings [][]phone.Sound, a align.Alignment) {
	for _, word := range a.Words {
		if word.Token >= 0 {
			readings[word.Token] = nil
			for _, sound := range word.Sounds {
				readings[word.Token] = append(readings[word.Token], sound.Sound)
			}
		}
	}
}

// rating returns the raters' score for sound k of the n in token w, which is NaN if they rated other sounds.
// Unrated speech is taken to be right, except where its pronunciation is a guess.
func (t take) rating(tokens []prompt.Token, w, k, n int) float64 {
	switch {
	case t.Words == nil && tokens[w].Guessed:
		return 1
	case t.Words == nil:
		return 2
	case len(t.Words[w].Phones) != n:
		return unknown
	}
	return t.Words[w].Phones[k]
}
