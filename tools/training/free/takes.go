package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/tools/training/corpus"
)

// kind is a kind of take.
type kind string

// The kinds that the fits learn from. They are measured too, each take by the fold that never heard its speaker.
const (
	sentence kind = "sentence"
	// answer is eight of a learner's sentences joined, about as long as an answer to a question.
	answer   kind = "answer"
	fluent   kind = "fluent"
	reversed kind = "reversed"
	// spliced is a sentence cut into pieces of a syllable's length, and shuffled.
	spliced kind = "spliced"
	// nonsense is made-up words, said by eSpeak.
	nonsense kind = "nonsense"
	// robotic is English said by eSpeak, and foreign another language. They are odd, and no gibberish.
	robotic kind = "robotic"
	foreign kind = "foreign"
)

// The kinds that are only measured.
const (
	arctic         kind = "l2-arctic"
	arcticReversed kind = "l2-arctic-reversed"
	accents        kind = "accents"
	stories        kind = "stories"
	// remark is two English sentences with one in another language between them.
	remark kind = "remark"
)

// take is speech to be scored with no text.
type take struct {
	kind kind
	// Clip holds what is known of the speech. Its Fold is corpus.Folds for speech that no model has heard.
	corpus.Clip
	// prepared is the take's ID in prepare's tables, if it may be there.
	prepared string
	sound    func(context.Context) (audio.Samples, error)
}

const (
	answerSentences = 8
	fluentTakes     = 60
	gibberishTakes  = 120
)

// preparedID returns the ID of a clip in prepare's tables. Copy 0 is clean, and copy 1 degraded.
func preparedID(clip corpus.Clip, copyNumber int) string {
	return fmt.Sprintf("%s/%s/%d", clip.Set, filepath.Base(clip.Path), copyNumber)
}

// recorded returns a take of some clips joined, with the mean of their ratings.
func recorded(k kind, clips ...corpus.Clip) take {
	t := take{kind: k, Clip: clips[0]}
	t.Median, t.Mean, t.Words = corpus.Aspects{}, corpus.Aspects{}, nil
	for i, clip := range clips {
		if i > 0 {
			t.Text += " " + clip.Text
		}
		t.Words = append(t.Words, clip.Words...)
		for aspect := range t.Mean {
			t.Median[aspect] += clip.Median[aspect] / float64(len(clips))
			t.Mean[aspect] += clip.Mean[aspect] / float64(len(clips))
		}
	}
	if len(clips) == 1 {
		t.prepared = preparedID(t.Clip, 0)
	}
	t.sound = func(context.Context) (joined audio.Samples, err error) {
		for _, clip := range clips {
			samples, err := file.Read(clip.Path)
			if err != nil {
				return nil, err
			}
			joined = append(joined, samples...)
		}
		return joined, nil
	}
	return t
}

// spread returns n of some items, evenly spaced from the one at an offset, or all of them if there are fewer.
func spread[T any](items []T, n, offset int) []T {
	picked := make([]T, min(n, len(items)))
	for i := range picked {
		picked[i] = items[(i*len(items)/len(picked)+offset)%len(items)]
	}
	return picked
}

// takes lists the speech of some kinds.
func (j *job) takes(kinds ...kind) ([]take, error) {
	clips, err := corpus.Load(j.corpora)
	measured, err1 := j.measuredOnly()
	if err := errors.Join(err, err1); err != nil {
		return nil, err
	}
	learners, others := ofSet(clips, corpus.Learner), firstOfEach(ofSet(clips, corpus.Fluent), 1)
	all := slices.Concat(j.rated(learners), measured, gibberish(learners, others), otherLanguages(others))
	for _, clip := range spread(where(others, corpus.Clip.HeldOut), fluentTakes, 0) {
		all = append(all, recorded(fluent, clip))
	}
	var chosen []take
	for _, k := range kinds {
		every := j.sample[k]
		if j.sample == nil {
			every = 1
		}
		for i, t := range where(all, func(t take) bool { return t.kind == k }) {
			if every > 0 && i%every == 0 {
				chosen = append(chosen, t)
			}
		}
	}
	return chosen, nil
}

// rated returns some of each learner's sentences alone, and an answer made of others.
func (j *job) rated(clips []corpus.Clip) (takes []take) {
	for len(clips) > 0 {
		n := 1
		for n < len(clips) && clips[n].Speaker == clips[0].Speaker {
			n++
		}
		for _, clip := range spread(clips[:n], j.sentences, 0) {
			takes = append(takes, recorded(sentence, clip))
		}
		takes = append(takes, recorded(answer, spread(clips[:n], answerSentences, 1)...))
		clips = clips[n:]
	}
	return takes
}

func ofSet(clips []corpus.Clip, set corpus.Set) []corpus.Clip {
	return where(clips, func(c corpus.Clip) bool { return c.Set == set })
}

// firstOfEach keeps the first n clips of each speaker.
func firstOfEach(clips []corpus.Clip, n int) []corpus.Clip {
	seen := map[string]int{}
	return slices.DeleteFunc(clips, func(c corpus.Clip) bool {
		seen[c.Speaker]++
		return seen[c.Speaker] > n
	})
}

// measuredOnly lists the sets whose licences allow no training.
func (j *job) measuredOnly() (takes []take, err error) {
	for _, k := range []kind{arctic, accents, stories} {
		clips, err := corpus.Manifest(filepath.Join(j.corpora, string(k), "manifest.csv"), corpus.Set(k))
		if err != nil {
			return nil, err
		}
		for i, clip := range clips {
			clip.Fold = corpus.Folds
			takes = append(takes, recorded(k, clip))
			if k == arctic && i%5 == 0 {
				takes = append(takes, altered(arcticReversed, clip, reverse))
			}
		}
	}
	return takes, nil
}
