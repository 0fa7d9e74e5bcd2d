package main

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/frame"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
	"clearsay/engine/whisper"
	"clearsay/tools/training/corpus"
)

// The kinds of row in the table of means that are no kind of take.
const (
	word     kind = "word"
	degraded kind = "degraded"
)

// row is a line of means.jsonl. It describes the same row of means.f32.
type row struct {
	Kind    kind
	Fold    int
	Ratings corpus.Aspects
	Child   bool
	mean    []float32
}

// encoded is a recording's layers, with each frame's place and level.
type encoded struct {
	At     []frame.Count
	Levels []float32
	// Offset is its first row in prepare's table, if it is there.
	Offset int
	layers []float32
}

// between returns the mean of the loud frames from one time to another, or nil if there are none.
func (e encoded) between(start, end float64) []float32 {
	sum, count := blas32.Vector{N: whisper.FrameSize, Inc: 1, Data: make([]float32, whisper.FrameSize)}, 0
	for i, at := range e.At {
		if at.Seconds() >= start && at.Seconds() < end && transcript.Loud(e.Levels[i]) {
			blas32.Axpy(1, blas32.Vector{N: whisper.FrameSize, Inc: 1, Data: e.layers[i*whisper.FrameSize:]}, sum)
			count++
		}
	}
	if count == 0 {
		return nil
	}
	blas32.Scal(1/float32(count), sum)
	return sum.Data
}

// means writes the mean frames that the text-free estimates are fitted to: of takes, and of the rated words.
func (j *job) means(ctx context.Context) error {
	takes, err := j.takes(sentence, answer, reversed, spliced, robotic, foreign)
	if err != nil {
		return err
	}
	ofTakes, err := each(ctx, j, takes, func(e *engine.Engine, t take, samples audio.Samples) ([]row, error) {
		return j.meansOfTake(ctx, e, t, samples)
	})
	prepared, err1 := j.preparedMeans()
	if err := errors.Join(err, err1); err != nil {
		return err
	}
	rows := slices.DeleteFunc(append(slices.Concat(ofTakes...), prepared...), func(r row) bool { return r.mean == nil })
	table := make([]byte, 0, 4*whisper.FrameSize*len(rows))
	for _, r := range rows {
		table, _ = binary.Append(table, binary.LittleEndian, r.mean)
	}
	if err := os.WriteFile(filepath.Join(j.out, "means.f32"), table, 0o600); err != nil {
		return err
	}
	return writeLines(filepath.Join(j.out, "means.jsonl"), rows)
}

// meansOfTake returns a take's row and, for a rated sentence, a row for each word of its true text.
func (j *job) meansOfTake(ctx context.Context, e *engine.Engine, t take, samples audio.Samples) ([]row, error) {
	var all encoded
	for _, c := range chunks(samples) {
		values, err := j.store.Encode(ctx, c.Samples)
		if err != nil {
			return nil, err
		}
		all.layers, all.Levels = append(all.layers, values...), append(all.Levels, c.Levels...)
		for i := range frame.Count(len(c.Levels)) { //nolint:gosec // a chunk is short
			all.At = append(all.At, c.At+i)
		}
	}
	rows := []row{{t.kind, t.Fold, t.Mean, t.Child, all.between(0, audio.MaxSeconds)}}
	if t.kind != sentence {
		return rows, nil
	}
	r, err := e.Assess(ctx, samples, t.Braced)
	for _, w := range r.Words {
		if w.Verdict != result.Added && w.Token < len(t.Words) {
			ratings := corpus.Aspects{t.Words[w.Token].Mean}
			rows = append(rows, row{word, t.Fold, ratings, t.Child, all.between(w.Start, w.End)})
		}
	}
	return rows, err
}

// preparedMeans returns rows for the fluent sentences and the degraded learners that prepare has encoded.
func (j *job) preparedMeans() (rows []row, err error) {
	clips, err := corpus.Load(j.corpora)
	if err != nil {
		return nil, err
	}
	clips = slices.Concat(ofSet(clips, corpus.Learner), firstOfEach(ofSet(clips, corpus.Fluent), 3))
	for i, clip := range clips {
		k, id := degraded, preparedID(clip, 1)
		if clip.Set == corpus.Fluent {
			// Fluent speech is degraded too, so that poor equipment does not come to mean a learner.
			k = fluent
			if j.store.takes[id].At == nil || i%3 == 0 {
				id = preparedID(clip, 0)
			}
		}
		e, err := j.store.prepared(id)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row{k, clip.Fold, clip.Mean, clip.Child, e.between(0, audio.MaxSeconds)})
	}
	return rows, nil
}
