package main

import (
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/tools/training/corpus"
)

// take is one encoded recording: a clip, or several of one speaker's joined, clean or degraded.
type take struct {
	corpus.Clip
	// Copy is 0 for the recording as it is.
	Copy  int
	Paths []string
	// Offset is its first row in the tables of frames.
	Offset int
	At     []frame.Count
	Levels []float32
}

func (j *job) clips() ([]corpus.Clip, error) {
	transcripts := map[string]string{}
	transcribed, err := corpus.Manifest(j.path("transcripts.csv"), corpus.Fluent)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, clip := range transcribed {
		transcripts[filepath.Base(clip.Path)] = clip.Text
	}
	return corpus.Load(j.corpora, transcripts)
}

// plan lists the takes to encode. Rated speech gets an extra copy, of sentences joined, as long segments are.
func (j *job) plan() ([]take, error) {
	clips, err := j.clips()
	if err != nil {
		return nil, err
	}
	synthetic, err := corpus.Manifest(j.path("synthetic", "manifest.csv"), corpus.Synthetic)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	clips = append(clips, synthetic...)
	for i := range 150 {
		clips = append(clips, corpus.Clip{Set: corpus.Noise, Fold: i % corpus.Folds})
	}
	var takes []take
	var run []corpus.Clip
	rng := seeded("plan", 0)
	for i, clip := range clips {
		if i%j.every != 0 {
			continue
		}
		copies := j.copies
		if clip.Set != corpus.Learner && clip.Set != corpus.Fluent {
			copies = (copies + 1) / 2
		}
		for n := range 1 + copies {
			takes = append(takes, take{Clip: clip, Copy: n, Paths: []string{clip.Path}})
		}
		if len(run) > 0 && (clip.Speaker != run[0].Speaker || len(run) >= 2+rng.IntN(4)) {
			takes, run = append(takes, joined(run)), nil
		}
		if clip.Set == corpus.Learner && j.copies > 0 {
			run = append(run, clip)
		}
	}
	return takes, nil
}

// joined makes one take of several rated sentences, with their ratings weighted by their number of words.
func joined(clips []corpus.Clip) take {
	t := take{Clip: clips[0], Copy: -1}
	t.Words, t.Median, t.Mean = nil, corpus.Aspects{}, corpus.Aspects{}
	var text, braced []string
	for _, clip := range clips {
		t.Paths, t.Words = append(t.Paths, clip.Path), append(t.Words, clip.Words...)
		text, braced = append(text, clip.Text), append(braced, clip.Braced)
		share := float64(len(clip.Words)) / float64(len(t.Words))
		for k := range t.Median {
			t.Median[k] += (clip.Median[k] - t.Median[k]) * share
			t.Mean[k] += (clip.Mean[k] - t.Mean[k]) * share
		}
	}
	t.Text, t.Braced = strings.Join(text, ", "), strings.Join(braced, ", ")
	return t
}

func (j *job) saveTakes(takes []take) error {
	f, err := os.Create(j.path("takes.gob"))
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(f).Encode(slices.DeleteFunc(takes, func(t take) bool { return len(t.At) == 0 })), f.Close())
}

func (j *job) loadTakes() (takes []take, err error) {
	f, err := os.Open(j.path("takes.gob"))
	if err != nil {
		return nil, err
	}
	err = errors.Join(gob.NewDecoder(f).Decode(&takes), f.Close())
	return takes, err
}

// frames returns a take's frames, without features, from the table that the recogniser wrote.
func (t take) frames(posteriors table[float32]) ([]frame.Frame, error) {
	rows, err := posteriors.read(t.Offset, len(t.At))
	if err != nil {
		return nil, err
	}
	frames := make([]frame.Frame, len(t.At))
	for i := range frames {
		row := rows[i*posteriors.width:]
		frames[i] = frame.Frame{At: t.At[i], Level: t.Levels[i], Spikes: frame.Posterior(row), Extent: frame.Posterior(row[phone.Count:])}
	}
	return frames, nil
}
