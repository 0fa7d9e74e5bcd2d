package main

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/edits"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/scorer"
	"clearsay/engine/whisper"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/layers"
)

var unknown = math.NaN()

// rowWidth is the scorer's measures, and then the labels that scoring/examples.py names.
const rowWidth = scorer.MeasureCount + 8

// example is one segment of a take, scored against one prompt.
type example struct {
	ID     string     `json:"id"`
	Set    corpus.Set `json:"set"`
	Fold   int        `json:"fold"`
	Copy   int        `json:"copy"`
	Child  bool       `json:"child"`
	Female bool       `json:"female"`
	Native bool       `json:"native"`
	// Prompt is raters (their phones), text (the dictionary's) or changed.
	Prompt  string         `json:"prompt"`
	Offset  int            `json:"offset"`
	Phones  int            `json:"phones"`
	Seconds float64        `json:"seconds"`
	Medians corpus.Aspects `json:"medians"`
	Means   corpus.Aspects `json:"means"`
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
	posteriors, err1 := openTable[float32](j.path("posteriors.f32"), posteriorsWidth)
	encodings, err2 := openTable[int8](j.path("frames.i8"), whisper.FrameSize)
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
		stored, err1 := encodings.read(t.Offset, len(frames))
		if err := errors.Join(err, err1); err != nil {
			return err
		}
		features := layers.Expand(stored)
		for k := range frames {
			frames[k].Features = features[k*encodings.width:][:encodings.width]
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

func (e *exampleWriter) write(t take, v version, frames []frame.Frame) ([]example, error) {
	words := align.Align(v.tokens, frames).Words
	goodness := gop.Measure(words, frames)
	var written []example
	for _, segment := range scorer.Segments(v.tokens, words) {
		in := scorer.NewInput(segment, words, goodness, frames)
		out := example{
			ID: t.ID, Set: t.Set, Fold: t.Fold, Copy: t.Copy, Child: t.Child, Female: t.Female, Native: t.Native(),
			Prompt: v.name, Phones: len(in.Phones), Medians: t.Median, Means: t.Mean,
		}
		var rows []float32
		for n, w := range segment {
			start, end := words[w].Extent().Times(frames)
			out.Seconds += end - start
			labels := t.labels(v, words[w])
			if slices.ContainsFunc(labels, func(l label) bool { return l.changed > 0 }) {
				// What a wrong sound in every word would cost a fluent speaker; a guess, and lightly weighted.
				for k, cost := range (corpus.Aspects{5, 6, 0, 0}) {
					out.Medians[k] -= cost / float64(max(len(segment), 2))
				}
				out.Means = out.Medians
			}
			for k, l := range labels {
				rows = append(rows, in.Measures[len(rows)/rowWidth*scorer.MeasureCount:][:scorer.MeasureCount]...)
				rows = append(rows, float32(words[w].Sounds[k].Phone), float32(n), float32(l.rating), l.changed,
					float32(l.word.Median), float32(l.word.Mean), float32(l.said), float32(l.word.Misstressed))
			}
		}
		rows = append(rows, slices.Repeat([]float32{float32(unknown)}, rowWidth)...)
		out.Offset = e.count.take(out.Phones + 1)
		err := errors.Join(e.rows.write(out.Offset, rows), e.acoustics.write(out.Offset, layers.Compand(in.Acoustics)))
		if err != nil {
			return nil, err
		}
		written = append(written, out)
	}
	return written, nil
}

// label is what is known of one expected sound.
type label struct {
	rating float64
	// changed is 1 when the prompt was made to differ from the speech here. said is then the sound that was made.
	changed float32
	said    phone.Phone
	word    corpus.Word
}

// labels returns a label for each sound of an aligned word.
func (t take) labels(v version, aligned align.Word) []label {
	word := corpus.Word{Median: 10, Mean: 10}
	if t.Words != nil {
		word = t.Words[aligned.Token]
	}
	labels, expected := make([]label, len(aligned.Sounds)), make([]phone.Sound, len(aligned.Sounds))
	truth, known := v.truth[aligned.Token]
	for k, sound := range aligned.Sounds {
		expected[k] = sound.Sound
	}
	if known && corpus.Syllables(truth) == corpus.Syllables(expected) && strongSyllable(truth) != strongSyllable(expected) {
		word.Misstressed = 1
	}
	for k := range labels {
		labels[k] = label{rating: t.rating(v.tokens, aligned.Token, k, len(labels)), said: expected[k].Phone, word: word}
	}
	if !known {
		return labels
	}
	for _, step := range edits.Phones(corpus.Phones(expected), corpus.Phones(truth)) {
		switch {
		case step.A == edits.Gap:
		case step.B == edits.Gap:
			labels[step.A] = label{changed: 1, said: phone.None, word: word}
		case truth[step.B].Phone != expected[step.A].Phone:
			labels[step.A] = label{changed: 1, said: truth[step.B].Phone, word: word}
		}
	}
	return labels
}

// strongSyllable returns the number of syllables before the one with the main stress.
func strongSyllable(sounds []phone.Sound) int {
	at := slices.IndexFunc(sounds, func(s phone.Sound) bool { return s.Stress == phone.Primary })
	return corpus.Syllables(sounds[:max(at, 0)])
}
