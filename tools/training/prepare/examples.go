package main

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/scorer"
	"clearsay/engine/whisper"
	"clearsay/tools/training/corpus"
)

var unknown = math.NaN()

// rowWidth is the scorer's measures, then the phone, its word, its rating, whether it was changed, and its word's two ratings.
const rowWidth = scorer.MeasureCount + 6

// example is one segment of a take, scored against one prompt.
type example struct {
	Set    corpus.Set `json:"set"`
	Fold   int        `json:"fold"`
	Copy   int        `json:"copy"`
	Child  bool       `json:"child"`
	Female bool       `json:"female"`
	// Prompt is raters (their phones), text (the dictionary's) or changed.
	Prompt  string         `json:"prompt"`
	Offset  int            `json:"offset"`
	Phones  int            `json:"phones"`
	Seconds float64        `json:"seconds"`
	Medians corpus.Aspects `json:"medians"`
	Means   corpus.Aspects `json:"means"`
}

// version is a prompt for a take.
type version struct {
	name   string
	tokens []prompt.Token
	// changed holds, for some tokens, the place of a sound that was not said.
	changed map[int]int
}

type exampleWriter struct {
	acoustics table[int8]
	rows      table[float32]
	count     counter
}

// examples aligns each take with its true and with changed prompts, and writes the scorer's inputs and labels:
// examples.jsonl, acoustics.i8 and rows.f32.
func (j *job) examples(ctx context.Context) error {
	takes, err := j.loadTakes()
	posteriors, err1 := openTable[float32](j.path("posteriors.f32"), 2*phone.Count)
	layers, err2 := openTable[int8](j.path("frames.i8"), whisper.FrameSize)
	acoustics, err3 := createTable[int8](j.path("acoustics.i8"), whisper.FrameSize)
	rows, err4 := createTable[float32](j.path("rows.f32"), rowWidth)
	if err := errors.Join(err, err1, err2, err3, err4); err != nil {
		return err
	}
	writer := &exampleWriter{acoustics: acoustics, rows: rows}
	examples := make([][]example, len(takes))
	err = each(ctx, "examples", len(takes), func(i int, rng *rand.Rand) error {
		t := takes[i]
		if t.Set == corpus.Noise {
			return nil
		}
		frames, err := t.frames(posteriors)
		stored, err1 := layers.read(t.Offset, len(frames))
		if err := errors.Join(err, err1); err != nil {
			return err
		}
		features := expand(stored)
		for k := range frames {
			frames[k].Features = features[k*layers.width:][:layers.width]
		}
		versions, err := j.versions(t, frames, rng)
		for _, v := range versions {
			written, err := writer.write(t, v, frames)
			if err != nil {
				return err
			}
			examples[i] = append(examples[i], written...)
		}
		return err
	})
	return errors.Join(err, acoustics.Close(), rows.Close(), writeLines(j.path("examples.jsonl"), slices.Concat(examples...)))
}

// versions returns the prompts to train a take with: all of them for the clean recording, and some for each copy.
func (j *job) versions(t take, frames []frame.Frame, rng *rand.Rand) ([]version, error) {
	text, err := prompt.Parse(j.lexicon, t.Text)
	said, err1 := prompt.Parse(j.lexicon, cmp.Or(t.Braced, t.Text))
	if err := errors.Join(err, err1); err != nil {
		return nil, err
	}
	a := align.Align(said, frames)
	plain, changed := version{name: "text", tokens: text}, t.change(said, text, a, rng)
	switch {
	case t.Set == corpus.Learner && t.Copy == 0:
		return []version{{name: "raters", tokens: said}, plain, changed}, nil
	case t.Set == corpus.Learner:
		return []version{{name: "raters", tokens: said}, []version{plain, changed}[rng.IntN(2)]}, nil
	case t.Set == corpus.Fluent && a.Explained < 0.6:
		return nil, nil
	case t.Copy == 0:
		return []version{plain, changed}, nil
	}
	return []version{[]version{plain, changed}[rng.IntN(2)]}, nil
}

// change makes a prompt that differs from the speech in a sound of some words, whose labels are then known for free.
func (t take) change(tokens, accepted []prompt.Token, a align.Alignment, rng *rand.Rand) version {
	v := version{name: "changed", tokens: slices.Clone(tokens), changed: map[int]int{}}
	readings := firstReadings(tokens, false)
	if rng.IntN(2) == 0 {
		chooseReadings(readings, a)
	}
	for w, sounds := range readings {
		if len(sounds) == 0 || tokens[w].Guessed {
			continue
		}
		if len(tokens) == 1 || rng.Float64() < 0.3 {
			at := rng.IntN(len(sounds))
			other, rated := corpus.Substitute(sounds, at, rng), t.rating(tokens, w, at, len(sounds))
			if rng.Float64() < 0.14 {
				other, at = corpus.Insert(sounds, rng)
				if other[at].Phone == other[at-1].Phone || at+1 < len(other) && other[at].Phone == other[at+1].Phone {
					continue
				}
			}
			if rated < 2 || corpus.Accepted(accepted[w], other) {
				continue
			}
			sounds, v.changed[w] = other, at
		} else if rng.Float64() > 0.15 {
			// The rest keep one reading, as a teacher's braces do, and the accepted variants of it must pass.
			continue
		}
		v.tokens[w].Readings = []prompt.Reading{{Sounds: sounds}}
	}
	return v
}

func (e *exampleWriter) write(t take, v version, frames []frame.Frame) ([]example, error) {
	words := align.Align(v.tokens, frames).Words
	goodness := gop.Measure(words, frames)
	var written []example
	for _, segment := range scorer.Segments(v.tokens, words) {
		in := scorer.NewInput(segment, words, goodness, frames)
		out := example{Set: t.Set, Fold: t.Fold, Copy: t.Copy, Child: t.Child, Female: t.Female, Prompt: v.name, Phones: len(in.Phones), Medians: t.Median, Means: t.Mean}
		var rows []float32
		for n, w := range segment {
			token := words[w].Token
			start, end := words[w].Extent().Times(frames)
			out.Seconds += end - start
			word := corpus.Word{Median: 10, Mean: 10}
			if t.Words != nil {
				word = t.Words[token]
			}
			at, changed := v.changed[token]
			if changed {
				// What a wrong sound in every word would cost a fluent speaker; a guess, and lightly weighted.
				for k, cost := range (corpus.Aspects{5, 6, 0, 0}) {
					out.Medians[k] -= cost / float64(max(len(segment), 2))
				}
				out.Means = out.Medians
			}
			for k, sound := range words[w].Sounds {
				rating, swapped := t.rating(v.tokens, token, k, len(words[w].Sounds)), float32(0)
				if changed && k == at {
					rating, swapped = 0, 1
				}
				rows = append(rows, in.Measures[len(rows)/rowWidth*scorer.MeasureCount:][:scorer.MeasureCount]...)
				rows = append(rows, float32(sound.Phone), float32(n), float32(rating), swapped, float32(word.Median), float32(word.Mean))
			}
		}
		rows = append(rows, slices.Repeat([]float32{float32(unknown)}, rowWidth)...)
		out.Offset = e.count.take(out.Phones + 1)
		if err := errors.Join(e.rows.write(out.Offset, rows), e.acoustics.write(out.Offset, compand(in.Acoustics))); err != nil {
			return nil, err
		}
		written = append(written, out)
	}
	return written, nil
}
