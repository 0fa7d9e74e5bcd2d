// Measure checks, through the engine, what `clearsay evaluate` cannot: whether the scorer listens, and whether it
// is steady. Each speaker is scored by the cross-validation fold that did not train on them.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

// bench holds the clips, and an engine for each fold.
type bench struct {
	clips   []corpus.Clip
	noises  degrade.Noises
	engines [corpus.Folds]*engine.Engine
	most    int
	verbose bool
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var b bench
	corpora := flag.String("corpora", "", "the folder of the unpacked corpora")
	folds := flag.String("folds", "", "the folder of the folds' scorers; without it the shipped one is used, which has heard these speakers")
	flag.IntVar(&b.most, "most", 0, "use at most so many clips for each check")
	flag.BoolVar(&b.verbose, "v", false, "print the failures")
	flag.Parse()
	dir, err := models.Find()
	if err != nil {
		return err
	}
	if b.clips, err = corpus.Load(*corpora); err != nil {
		return err
	}
	if b.noises, err = degrade.LoadNoises(*corpora); err != nil {
		return err
	}
	for fold := range b.engines {
		options := engine.Options{Threads: 1}
		if *folds != "" {
			options.Scorer = os.DirFS(filepath.Join(*folds, strconv.Itoa(fold)))
		}
		if b.engines[fold], err = engine.Open(dir, options); err != nil {
			return err
		}
	}
	for _, check := range []struct {
		name string
		run  func(context.Context) error
	}{{"fluent", b.fluent}, {"words", b.words}, {"texts", b.texts}, {"steady", b.steady}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), check.name) {
			if err := check.run(context.Background()); err != nil {
				return err
			}
		}
	}
	return nil
}

// trial is one clip, heard once and scored against any number of texts.
type trial struct {
	corpus.Clip
	engine  *engine.Engine
	samples audio.Samples
	rng     *rand.Rand
	take    *engine.Stream
	result  result.Result
}

// each scores an even sample of a set against its text, on all cores, and passes each trial on.
func (b *bench) each(ctx context.Context, set corpus.Set, most int, work func(*trial) error) error {
	clips := slices.DeleteFunc(slices.Clone(b.clips), func(c corpus.Clip) bool { return c.Set != set })
	if b.most > 0 {
		most = min(most, b.most)
	}
	n := min(most, len(clips))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() (err error) {
			clip := clips[i*len(clips)/n]
			t := &trial{Clip: clip, engine: b.engines[clip.Fold], rng: rand.New(rand.NewPCG(7, uint64(i)))} //nolint:gosec // for repeatability
			if t.samples, err = file.Read(clip.Path); err != nil {
				return err
			}
			if t.take, err = t.engine.Start(clip.Text); err != nil {
				return err
			}
			if err := t.take.Feed(t.samples); err != nil {
				return err
			}
			if t.result, err = t.take.Finish(ctx); err != nil {
				return err
			}
			return work(t)
		})
	}
	return group.Wait()
}

func (b *bench) note(format string, args ...any) {
	if b.verbose {
		fmt.Fprintf(os.Stderr, format+"\n", args...)
	}
}

// tally counts how often each of some things was so.
type tally struct {
	mu        sync.Mutex
	yes, asks map[string]int
}

func (t *tally) add(name string, so bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.asks == nil {
		t.yes, t.asks = map[string]int{}, map[string]int{}
	}
	t.asks[name]++
	if so {
		t.yes[name]++
	}
}

func (t *tally) print() {
	for _, name := range slices.Sorted(maps.Keys(t.asks)) {
		fmt.Printf("%-62s %6.2f%% of %d\n", name, 100*float64(t.yes[name])/float64(t.asks[name]), t.asks[name])
	}
}
