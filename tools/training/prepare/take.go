package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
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
	// Copy is 0 for the recording as it is, and -1 for clips that are joined.
	Copy  int
	Paths []string
	encoded
}

// encoded is a line of encoded.jsonl, written once a take's rows are in the tables of frames.
type encoded struct {
	ID string
	// Offset is the take's first row.
	Offset int
	At     []frame.Count
	Levels []float32
}

const (
	// mostClips keeps the few speakers who read hundreds of sentences from standing for all fluent speech.
	mostClips    = 120
	noiseTakes   = 150
	haltingTakes = 100
)

// plan lists the takes to encode. Rated speech is the scarcest, so it is used three times: as it is, degraded, and
// with one speaker's sentences joined, as long segments are. A third of the rest gets a degraded copy.
func (j *job) plan() ([]take, error) {
	clips, err := corpus.Load(j.corpora)
	if err != nil {
		return nil, err
	}
	synthetic, err := corpus.Manifest(j.path("synthetic", "manifest.csv"), corpus.Synthetic)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var clean, copies []take
	var run []corpus.Clip
	rng, counts := seeded("plan", 0), map[string]int{}
	for i, clip := range slices.Concat(clips, synthetic) {
		counts[clip.Speaker]++
		if i%j.every != 0 || clip.Set == corpus.Fluent && counts[clip.Speaker] > mostClips {
			continue
		}
		clean = append(clean, newTake(0, clip))
		if clip.Set == corpus.Learner || clip.Set == corpus.Synthetic || i/j.every%3 == 0 {
			copies = append(copies, newTake(1, clip))
		}
		if len(run) > 0 && (clip.Speaker != run[0].Speaker || len(run) >= 2+rng.IntN(4)) {
			copies, run = append(copies, newTake(-1, run...)), nil
		}
		if clip.Set == corpus.Learner {
			run = append(run, clip)
		}
	}
	for i := range noiseTakes / j.every {
		clean = append(clean, newTake(0, corpus.Clip{Set: corpus.Noise, Path: fmt.Sprint(i), Fold: i % corpus.Folds}))
	}
	return slices.Concat(clean, halting(clips, haltingTakes/j.every), copies), nil
}

// halting returns takes of speech that goes word by word, each made of one speaker's single words.
func halting(clips []corpus.Clip, n int) []take {
	rng, takes := seeded("halting", 0), make([]take, n)
	words := slices.DeleteFunc(slices.Clone(clips), func(c corpus.Clip) bool { return c.Set != corpus.Words })
	for i := range takes {
		run := []corpus.Clip{words[rng.IntN(len(words))]}
		for length := 4 + rng.IntN(6); len(run) < length; {
			word := words[rng.IntN(len(words))]
			if word.Speaker == run[0].Speaker {
				run = append(run, word)
			}
		}
		t := newTake(-1, run...)
		t.Set, t.Median, t.Mean = corpus.Halting, corpus.WordByWord, corpus.WordByWord
		t.ID, t.Text, t.Braced = fmt.Sprint("halting/", i), strings.ReplaceAll(t.Text, ",", ""), ""
		takes[i] = t
	}
	return takes
}

// newTake makes one take of some clips. The ratings of several are weighted by their number of rated words.
func newTake(copyNumber int, clips ...corpus.Clip) take {
	t := take{Clip: clips[0], Copy: copyNumber, Paths: []string{clips[0].Path}}
	t.ID = fmt.Sprintf("%s/%s/%d", t.Set, filepath.Base(t.Path), copyNumber)
	for _, clip := range clips[1:] {
		t.Paths, t.Words = append(t.Paths, clip.Path), slices.Concat(t.Words, clip.Words)
		t.Text, t.Braced = t.Text+", "+clip.Text, t.Braced+", "+clip.Braced
		share := float64(len(clip.Words)) / float64(max(len(t.Words), 1))
		for k := range t.Median {
			t.Median[k] += (clip.Median[k] - t.Median[k]) * share
			t.Mean[k] += (clip.Mean[k] - t.Mean[k]) * share
		}
	}
	return t
}

// readEncoded returns the takes that have been encoded so far, by their ID.
func (j *job) readEncoded() (map[string]encoded, error) {
	done := map[string]encoded{}
	f, err := os.Open(j.path("encoded.jsonl"))
	if errors.Is(err, fs.ErrNotExist) {
		return done, nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		var e encoded
		// A line that a stopped run left unfinished is passed over, and its take is encoded again.
		if json.Unmarshal(lines.Bytes(), &e) == nil {
			done[e.ID] = e
		}
	}
	return done, lines.Err()
}

// loadTakes returns the planned takes that have been encoded and hold any sound.
func (j *job) loadTakes() ([]take, error) {
	takes, err := j.plan()
	done, err1 := j.readEncoded()
	for i := range takes {
		takes[i].encoded = done[takes[i].ID]
	}
	return slices.DeleteFunc(takes, func(t take) bool { return len(t.At) == 0 }), errors.Join(err, err1)
}

// posteriorsWidth is a row of posteriors.f32: the spikes, the extent and the literal spikes.
const posteriorsWidth = 3 * phone.Count

// frames returns a take's frames, without features, from the table that the recogniser wrote.
func (t take) frames(posteriors table[float32]) ([]frame.Frame, error) {
	rows, err := posteriors.read(t.Offset, len(t.At))
	if err != nil {
		return nil, err
	}
	frames := make([]frame.Frame, len(t.At))
	for i := range frames {
		row := rows[i*posteriors.width:]
		frames[i] = frame.Frame{
			At: t.At[i], Level: t.Levels[i], Spikes: frame.Posterior(row),
			Extent: frame.Posterior(row[phone.Count:]), Literal: frame.Posterior(row[2*phone.Count:]),
		}
	}
	return frames, nil
}
