package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"

	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

// single prints how often the shipped engine finds a second voice, or one of the app's, in one person's recordings.
// Nothing was fitted to these sets.
func (j *job) single(ctx context.Context) error {
	e, err := engine.Open(j.models, engine.Options{Threads: 1})
	if err != nil {
		return err
	}
	defer e.Close()
	for _, set := range []string{"accents", "l2-arctic", "stories"} {
		clips, err := corpus.Manifest(filepath.Join(j.corpora, set, "manifest.csv"), corpus.Learner)
		if err != nil {
			return err
		}
		takes, several, unbanded, own := min(len(clips), j.takes), 0, 0, 0
		for i := range takes {
			clip := clips[i*len(clips)/takes]
			samples, err := file.Read(clip.Path)
			// Voices are found before the text is looked at, so any text spares the stories the cost of a transcript.
			r, assessErr := e.Assess(ctx, samples, cmp.Or(clip.Text, "Once upon a time"))
			err = errors.Join(err, assessErr)
			if err != nil {
				return err
			}
			if len(r.Stretches) > 0 {
				several++
				log.Printf("%s: %s %s %v", filepath.Base(clip.Path), r.Status, r.Reason, r.Speakers)
			}
			if r.Reason == result.SeveralSpeakers {
				unbanded++
			}
			if r.OwnVoice != "" {
				own++
			}
		}
		fmt.Printf("%s: %d takes, %d with speech left out, %d without a band for it, %d taken for our own voice\n",
			set, takes, several, unbanded, own)
	}
	return nil
}
