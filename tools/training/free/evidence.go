package main

import (
	"context"
	"path/filepath"
	"strings"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/edits"
	"clearsay/engine/result"
	"clearsay/engine/transcript"
	"clearsay/tools/training/corpus"
)

// example is a line of evidence.jsonl: what the second stage knows of a take, and what it should make of that.
type example struct {
	Kind          kind
	Path, Speaker string
	Text, Heard   string
	Fold          int
	Child, Female bool
	// Median and Mean are the take's ratings, as in corpus.Clip.
	Median, Mean corpus.Aspects
	Reason       result.Reason
	Seconds      float64
	Phones       int
	Take         map[string]float64
	Words        []wordExample
}

// wordExample is a word of the true text, and the transcript's word in its place.
type wordExample struct {
	// Median and Mean are its ratings. A fluent speaker's word has none.
	Median, Mean float64
	Misheard     bool
	// Features is nil if the transcript has no word in its place.
	Features map[string]float64
}

// evidence writes what the second stage is fitted to.
func (j *job) evidence(ctx context.Context) error {
	takes, err := j.takes(sentence, answer, fluent, reversed, spliced, nonsense)
	if err != nil {
		return err
	}
	examples, err := each(ctx, j, takes, func(e *engine.Engine, t take, samples audio.Samples) (example, error) {
		stream, err := start(e, samples)
		if err != nil {
			return example{}, err
		}
		defer stream.Cancel()
		r, evidence, err := stream.Evidence(ctx)
		return newExample(t, r, evidence), err
	})
	if err != nil {
		return err
	}
	return writeLines(filepath.Join(j.out, "evidence.jsonl"), examples)
}

// start returns a take of free speech that has been fed a recording.
func start(e *engine.Engine, samples audio.Samples) (*engine.Stream, error) {
	stream, err := e.Start("")
	if err != nil {
		return nil, err
	}
	return stream, stream.Feed(samples)
}

func newExample(t take, r result.Result, evidence transcript.Evidence) example {
	x := example{
		Kind: t.kind, Path: t.Path, Speaker: t.Speaker, Text: t.Text, Heard: r.Text, Fold: t.Fold,
		Child: t.Child, Female: t.Female, Median: t.Median, Mean: t.Mean,
		Reason: r.Reason, Seconds: r.SpeechSeconds, Phones: evidence.Phones, Take: byName(evidence.Take),
	}
	meant := bareWords(t.Text)
	for i, partner := range partners(meant, r.Words) {
		var w wordExample
		if i < len(t.Words) {
			w.Median, w.Mean = t.Words[i].Median, t.Words[i].Mean
		}
		if partner != nil {
			w.Misheard, w.Features = transcript.Bare(partner.Text) != meant[i], byName(evidence.Words[partner.Token])
		}
		x.Words = append(x.Words, w)
	}
	return x
}

func byName(features []transcript.Feature) map[string]float64 {
	values := map[string]float64{}
	for _, f := range features {
		values[f.Name] = f.Value
	}
	return values
}

func bareWords(text string) []string {
	words := strings.Fields(text)
	for i := range words {
		words[i] = transcript.Bare(words[i])
	}
	return words
}

// partners returns the result's word in the place of each word meant, by fewest edits, or nil where there is none.
func partners(meant []string, words []result.Word) []*result.Word {
	heard := make([]string, len(words))
	for i, w := range words {
		heard[i] = transcript.Bare(w.Text)
	}
	found := make([]*result.Word, len(meant))
	for _, step := range edits.Words(meant, heard) {
		if step.A != edits.Gap && step.B != edits.Gap {
			found[step.A] = &words[step.B]
		}
	}
	return found
}
