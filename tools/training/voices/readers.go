package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"slices"

	"clearsay/audio/file"
	"clearsay/engine/acoustic"
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/speaker"
	"clearsay/models/bundle"
	"clearsay/tools/training/corpus"
)

// readers prints how many of LibriSpeech's readers are taken for one of the app's voices, which were made from
// audiobooks too. It uses the start of each clip that has no text, since nothing was fitted to those.
func (j *job) readers(ctx context.Context) error {
	clips, err := corpus.Manifest(filepath.Join(j.corpora, "fluent-sentences", "manifest.csv"), corpus.Fluent)
	b, bundleErr := bundle.Shipped()
	err = errors.Join(err, bundleErr)
	if err != nil {
		return err
	}
	var p speaker.Parameters
	err = b.Decode(bundle.Speaker, &p)
	if err != nil {
		return err
	}
	model := acoustic.Open(j.models, b, acoustic.OpenPretrained(j.models, b, 1), 1)
	defer model.Close()
	clips, own := slices.DeleteFunc(clips, func(c corpus.Clip) bool { return c.Text != "" }), 0
	for _, clip := range clips {
		samples, err := file.Read(clip.Path)
		if err != nil {
			return err
		}
		var cutter chunk.Cutter
		var frames []frame.Frame
		for _, c := range append(cutter.Feed(atMost(samples, 4)), cutter.Finish()...) {
			encoding, err := model.Encode(ctx, c)
			if err != nil {
				return err
			}
			frames = append(frames, encoding.Frames...)
		}
		name := p.OwnVoice(frames)
		if name != "" {
			own++
			log.Printf("%s is taken for %s", filepath.Base(clip.Path), name)
		}
	}
	fmt.Printf("%d readers, %d taken for our own voice\n", len(clips), own)
	return nil
}
