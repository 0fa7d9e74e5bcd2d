// Package scorer runs the hierarchical pronunciation scorer of Cai et al. 2025: a transformer over phones, one
// over words and a linear layer score each segment, and the response's score is their mean weighted by duration.
package scorer

import (
	"context"
	"errors"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/gop"
	"clearsay/engine/onnx"
	"clearsay/engine/prompt"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Scorer is the trained network. It is safe for concurrent use.
type Scorer struct{ session *onnx.Session }

// Scores run from 0 to 100.
type Scores struct {
	Total, Accuracy, Fluency, Prosody float64
	// Words has an entry for each aligned word. One that was not scored has no Marks.
	Words []WordScores
	// Embedding is the input of the last layer.
	Embedding []float32
}

// WordScores are the scores of a word and of each of its sounds.
type WordScores struct {
	Word float32
	// Misstressed is positive when listeners would hear the word's stress on a wrong syllable.
	Misstressed float32
	Marks       []Mark
}

// Load loads the graph that training exports.
func Load(dir models.Dir, b *bundle.Bundle) (*Scorer, error) {
	graph, err := b.File(bundle.Scorer)
	if err := errors.Join(err, onnx.Init(dir)); err != nil {
		return nil, err
	}
	session, err := onnx.Load(graph, onnx.Options{
		Inputs:  []string{"acoustics", "phones", "words", "measures"},
		Outputs: []string{"score", "rating", "evidence", "heard", "odds", "misstressed", "word", "utterance", "embedding"},
		Threads: 1,
	})
	return &Scorer{session}, err
}

// Close frees the model.
func (s *Scorer) Close() { s.session.Close() }

// Score scores the words of the text that were said. There must be at least one.
func (s *Scorer) Score(ctx context.Context, tokens []prompt.Token, words []align.Word, goodness [][]gop.Goodness, frames []frame.Frame) (Scores, error) {
	scores := Scores{Words: make([]WordScores, len(words))}
	var aspects [4]float32
	var seconds float64
	for _, segment := range Segments(tokens, words) {
		in := NewInput(segment, words, goodness, frames)
		n := len(in.Phones)
		out, err := s.session.Run(ctx, onnx.Tensors{
			"acoustics": onnx.Floats(in.Acoustics, n+1, len(in.Acoustics)/(n+1)),
			"phones":    onnx.Ints(in.Phones, n),
			"words":     onnx.Ints(in.Words, n),
			"measures":  onnx.Floats(in.Measures, n, MeasureCount),
		})
		if err != nil {
			return Scores{}, err
		}
		row := 0
		for i, w := range segment {
			word := WordScores{Word: out["word"].Floats[i], Misstressed: out["misstressed"].Floats[row]}
			for range words[w].Sounds {
				word.Marks = append(word.Marks, markAt(out, row))
				row++
			}
			scores.Words[w] = word
		}
		start, end := Extent(segment, words).Times(frames)
		seconds += end - start
		if scores.Embedding == nil {
			scores.Embedding = make([]float32, len(out["embedding"].Floats))
		}
		blend(aspects[:], out["utterance"].Floats, (end-start)/seconds)
		blend(scores.Embedding, out["embedding"].Floats, (end-start)/seconds)
	}
	scores.Total, scores.Accuracy = float64(aspects[0]), float64(aspects[1])
	scores.Fluency, scores.Prosody = float64(aspects[2]), float64(aspects[3])
	return scores, nil
}

// Extent returns the frames of a segment.
func Extent(segment []int, words []align.Word) frame.Span {
	return frame.Span{From: words[segment[0]].Extent().From, To: words[segment[len(segment)-1]].Extent().To}
}

// blend updates a running mean with values that make up a share of it.
func blend(mean, values []float32, share float64) {
	for i, v := range values {
		mean[i] += (v - mean[i]) * float32(share)
	}
}
