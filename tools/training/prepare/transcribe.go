package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/chunk"
	"clearsay/engine/whisper"
	"clearsay/tools/training/corpus"
)

// transcribe writes transcripts.csv, with Whisper's text for the fluent clips that have none.
func (j *job) transcribe(ctx context.Context) error {
	clips, err := corpus.Manifest(filepath.Join(j.corpora, "fluent-sentences", "manifest.csv"), corpus.Fluent)
	encoder, err1 := whisper.OpenEncoder(j.models, 1)
	if err := errors.Join(err, err1); err != nil {
		return err
	}
	defer encoder.Close()
	transcriber, err := whisper.OpenTranscriber(j.models, encoder, 1)
	if err != nil {
		return err
	}
	defer transcriber.Close()
	clips = slices.DeleteFunc(clips, func(c corpus.Clip) bool { return c.Text != "" })
	rows := make([][]string, 1+len(clips))
	rows[0] = []string{"audio", "text"}
	err = each(ctx, "transcribe", len(clips), func(i int, _ *rand.Rand) error {
		samples, err := file.Read(clips[i].Path)
		if err != nil {
			return err
		}
		var cutter chunk.Cutter
		var texts []string
		for _, c := range append(cutter.Feed(samples), cutter.Finish()...) {
			layers, err := encoder.Encode(ctx, c.Samples)
			if err != nil {
				return err
			}
			transcript, err := transcriber.Transcribe(ctx, c.Samples, layers)
			if err != nil {
				return err
			}
			texts = append(texts, transcript.Text())
		}
		rows[1+i] = []string{filepath.Base(clips[i].Path), strings.Join(texts, " ")}
		return nil
	})
	if err != nil {
		return err
	}
	return sheet.WriteFile(j.path("transcripts.csv"), rows)
}
