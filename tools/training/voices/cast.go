package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"clearsay/audio/file"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/tools/training/corpus"
)

// ownSet is the set of the clips that the app's own voices say.
const ownSet corpus.Set = "own"

// ownClips is the number of sentences that each of the app's voices says.
const ownClips = 44

// heldOut reports whether a clip is kept out of the fit, for setting thresholds and for measuring.
func heldOut(c corpus.Clip) bool { return c.Fold == 0 }

// cast is the people whom recordings are made of. Each person is a list of clips.
type cast struct {
	learners, fluent, own [][]corpus.Clip
}

// newCast groups the clips that are held out, or the others, by speaker.
func newCast(clips []corpus.Clip, held bool) cast {
	people := func(set corpus.Set) (all [][]corpus.Clip) {
		places := map[string]int{}
		for _, clip := range clips {
			if clip.Set != set || heldOut(clip) != held {
				continue
			}
			place, seen := places[clip.Speaker]
			if !seen {
				place, all = len(all), append(all, nil)
				places[clip.Speaker] = place
			}
			all[place] = append(all[place], clip)
		}
		return all
	}
	return cast{people(corpus.Learner), people(corpus.Fluent), people(ownSet)}
}

func pick[T any](from []T, rng *rand.Rand) T { return from[rng.IntN(len(from))] }

// talkative returns a fluent speaker who has several clips.
func (c cast) talkative(rng *rand.Rand) []corpus.Clip {
	for {
		person := pick(c.fluent, rng)
		if len(person) >= 3 {
			return person
		}
	}
}

// anyone returns a learner, a fluent speaker or one of the app's voices, but not the one who said a clip.
func (c cast) anyone(but corpus.Clip, rng *rand.Rand) []corpus.Clip {
	for {
		person := pick([][]corpus.Clip{
			pick(c.learners, rng), pick(c.fluent, rng), c.talkative(rng), pick(c.own, rng),
		}, rng)
		if person[0].Speaker != but.Speaker {
			return person
		}
	}
}

// clips returns the corpora's clips, and those of the app's voices, which it synthesises if the work folder lacks them.
func (j *job) clips(ctx context.Context) ([]corpus.Clip, error) {
	clips, err := corpus.Load(j.corpora)
	lex, lexErr := lexicon.Open(j.models)
	err = errors.Join(err, lexErr)
	if err != nil {
		return nil, err
	}
	texts := slices.DeleteFunc(slices.Clone(clips), func(c corpus.Clip) bool {
		words := len(strings.Fields(c.Text))
		return c.Set != corpus.Fluent && c.Set != corpus.Learner || words < 4 || words > 10
	})
	rng := seeded(0)
	for _, name := range []voice.Name{voice.American, voice.British} {
		v, err := voice.Open(j.models, name)
		if err != nil {
			return nil, err
		}
		for i := 0; i < ownClips && err == nil; i++ {
			clip := corpus.Clip{
				Set: ownSet, Speaker: string(name), Fold: i % corpus.Folds, Text: strings.ToLower(pick(texts, rng).Text),
				Path: j.path(fmt.Sprintf("%s-%d.wav", name, i)),
			}
			speed := pick([]float64{voice.Normal, voice.Normal, voice.Normal, voice.Slow}, rng)
			clips, err = append(clips, clip), synthesise(ctx, lex, v, clip, speed)
		}
		v.Close()
		if err != nil {
			return nil, err
		}
	}
	return clips, nil
}

func synthesise(ctx context.Context, lex *lexicon.Lexicon, v *voice.Voice, clip corpus.Clip, speed float64) error {
	_, err := os.Stat(clip.Path)
	if err == nil {
		return nil
	}
	tokens, err := prompt.Parse(lex, clip.Text)
	if err != nil {
		return err
	}
	samples, err := v.Say(ctx, tokens, speed)
	if err != nil {
		return err
	}
	return file.Write(clip.Path, samples)
}

func seeded(i int) *rand.Rand {
	return rand.New(rand.NewPCG(20, uint64(i))) //nolint:gosec // for repeatability
}
