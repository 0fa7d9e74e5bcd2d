package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/stat"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

// shipped is the place of the shipped model among a bench's engines.
const shipped = corpus.Folds

// bench holds the clips, and an engine for each fold.
type bench struct {
	corpora string
	clips   []corpus.Clip
	noises  degrade.Noises
	engines [corpus.Folds + 1]*engine.Engine
	most    int
	verbose bool
}

// heldOut returns the clips of a set that their fold was not trained on.
func (b *bench) heldOut(set corpus.Set) []corpus.Clip {
	return slices.DeleteFunc(slices.Clone(b.clips), func(c corpus.Clip) bool { return c.Set != set || !c.HeldOut() })
}

// measureOnly returns the clips of a corpus that nothing is trained on.
func (b *bench) measureOnly(folder string) ([]corpus.Clip, error) {
	clips, err := corpus.Manifest(filepath.Join(b.corpora, folder, "manifest.csv"), corpus.Set(folder))
	for i := range clips {
		clips[i].Fold = shipped
	}
	return clips, err
}

// sample returns at most n clips, evenly spread.
func sample(clips []corpus.Clip, n int) []corpus.Clip {
	some := make([]corpus.Clip, min(n, len(clips)))
	for i := range some {
		some[i] = clips[i*len(clips)/len(some)]
	}
	return some
}

// trial is one clip, encoded once and scored against any number of texts.
type trial struct {
	corpus.Clip
	engine  *engine.Engine
	samples audio.Samples
	rng     *rand.Rand
	stream  *engine.Stream
	result  result.Result
}

// each scores clips against their texts, on all cores, and passes each trial on.
func (b *bench) each(ctx context.Context, clips []corpus.Clip, work func(*trial) error) error {
	if b.most > 0 {
		clips = sample(clips, b.most)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, clip := range clips {
		group.Go(func() error {
			rng := rand.New(rand.NewPCG(7, uint64(i))) //nolint:gosec // for repeatability
			t := &trial{Clip: clip, engine: b.engines[clip.Fold], rng: rng}
			if err := t.score(ctx); err != nil {
				return fmt.Errorf("%s: %w", clip.Path, err)
			}
			return work(t)
		})
	}
	return group.Wait()
}

func (t *trial) score(ctx context.Context) (err error) {
	t.samples, err = file.Read(t.Path)
	if err != nil {
		return err
	}
	t.stream, err = t.engine.Start(t.Text)
	if err != nil {
		return err
	}
	if err := t.stream.Feed(t.samples); err != nil {
		return err
	}
	t.result, err = t.stream.Finish(ctx)
	return err
}

// wordAt returns the entry of a token, which is empty in a refusal.
func wordAt(r result.Result, token int) result.Word {
	i := slices.IndexFunc(r.Words, func(w result.Word) bool { return w.Token == token })
	if i < 0 {
		return result.Word{}
	}
	return r.Words[i]
}

// expectedSounds returns the sounds of some words, without those that were added.
func expectedSounds(words ...result.Word) (sounds []result.Phone) {
	for _, word := range words {
		for _, p := range word.Phones {
			if p.Verdict != result.Added {
				sounds = append(sounds, p)
			}
		}
	}
	return sounds
}

func redOrRefused(r result.Result) bool {
	return r.Status != result.Scored || slices.ContainsFunc(r.Words, func(w result.Word) bool { return w.Verdict.Red() })
}

// note describes a failure, if failures were asked for.
func (b *bench) note(what string, t *trial, words ...result.Word) {
	if !b.verbose {
		return
	}
	var parts []string
	for _, word := range words {
		parts = append(parts, word.Text, string(word.Verdict))
		for _, p := range word.Phones {
			text := p.Phone.String()
			if p.Verdict.Marked() {
				text += fmt.Sprintf("(%s %s %.0f)", p.Verdict, p.Heard, p.Score)
			}
			parts = append(parts, text)
		}
	}
	fmt.Fprintf(os.Stderr, "%s: %s: %s\n", what, filepath.Base(t.Path), strings.Join(parts, " "))
}

// tally gathers named series of values. It is safe for concurrent use.
type tally struct {
	mu     sync.Mutex
	shares map[string][]float64
	pairs  map[string][2][]float64
}

// add counts a case in which something was so or was not.
func (t *tally) add(name string, so bool) { t.addValue(name, 100*indicator(so)) }

// addValue adds to a series whose mean is printed.
func (t *tally) addValue(name string, value float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.shares == nil {
		t.shares = map[string][]float64{}
	}
	t.shares[name] = append(t.shares[name], value)
}

// addPair adds to two series whose correlation is printed.
func (t *tally) addPair(name string, x, y float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pairs == nil {
		t.pairs = map[string][2][]float64{}
	}
	t.pairs[name] = [2][]float64{append(t.pairs[name][0], x), append(t.pairs[name][1], y)}
}

func (t *tally) print() {
	for _, name := range slices.Sorted(maps.Keys(t.pairs)) {
		printFigure(name, stat.Correlation(t.pairs[name][0], t.pairs[name][1], nil), len(t.pairs[name][0]))
	}
	for _, name := range slices.Sorted(maps.Keys(t.shares)) {
		printFigure(name, stat.Mean(t.shares[name], nil), len(t.shares[name]))
	}
}

func printFigure(name string, value float64, count int) {
	fmt.Printf("%-76s %7.3f  of %d\n", name, value, count)
}

func indicator(so bool) float64 {
	if so {
		return 1
	}
	return 0
}
