// Free runs the engine on speech with no text, to fit and to measure free speech. docs/free-speech.md has the method.
//
//	free -corpora DIR -work DIR means|evidence|measure [KIND[/N]...]
//
// Naming kinds of take narrows a step to them, and /N to every Nth.
package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/acoustic"
	"clearsay/models"
	"clearsay/models/bundle"
	"clearsay/output"
	"clearsay/tools/training/corpus"
)

// job is what every step is given.
type job struct {
	corpora, work, out, folds string
	sentences                 int
	// sample narrows a step to every nth take of some kinds. If it is nil, all are used.
	sample map[kind]int
	store  *store
	// engines holds each fold's engine, and then the shipped one.
	engines []*engine.Engine
}

var steps = map[string]func(*job, context.Context) error{
	"means":    (*job).means,
	"evidence": (*job).evidence,
	"measure":  (*job).measure,
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var j job
	flag.StringVar(&j.corpora, "corpora", "", "the folder of the unpacked corpora")
	flag.StringVar(&j.work, "work", "", "the folder of training's files")
	flag.StringVar(&j.out, "out", "", "the folder for this command's files")
	flag.StringVar(&j.folds, "folds", "", "the folder of the folds' bundles (default: the compiled-in bundle for all)")
	flag.IntVar(&j.sentences, "sentences", 20, "the number of each learner's 20 sentences to use")
	flag.Parse()
	step := steps[flag.Arg(0)]
	if step == nil || j.corpora == "" || j.work == "" || j.out == "" {
		return fmt.Errorf("usage: free -corpora DIR -work DIR -out DIR STEP [KIND[/N]...], not %q", os.Args[1:])
	}
	if flag.NArg() > 1 {
		j.sample = map[kind]int{}
	}
	for _, arg := range flag.Args()[1:] {
		name, every, _ := strings.Cut(arg, "/")
		n, err := strconv.Atoi(cmp.Or(every, "1"))
		if err != nil {
			return fmt.Errorf("%q is not KIND or KIND/N: %w", arg, err)
		}
		j.sample[kind(name)] = n
	}
	if err := j.open(); err != nil {
		return err
	}
	return step(&j, context.Background())
}

// open opens an engine for each fold. They share one Whisper and its store.
func (j *job) open() error {
	dir, err := models.Find()
	shipped, err1 := bundle.Shipped()
	if err := errors.Join(err, err1); err != nil {
		return err
	}
	j.store, err = openStore(acoustic.OpenPretrained(dir, shipped, 1), filepath.Join(j.out, "heard"), j.work)
	if err != nil {
		return err
	}
	for fold := range corpus.Folds + 1 {
		options, name := engine.Options{Threads: 1, Pretrained: j.store}, strconv.Itoa(fold)
		if fold == corpus.Folds {
			name = "shipped"
		}
		if j.folds != "" {
			options.Scorer = os.DirFS(filepath.Join(j.folds, name))
		}
		e, err := engine.Open(dir, options)
		if err != nil {
			return err
		}
		j.engines = append(j.engines, e)
	}
	return nil
}

// each works on some takes on all cores, and gives each the engine that never heard its speaker.
func each[T any](
	ctx context.Context, j *job, takes []take, work func(*engine.Engine, take, audio.Samples) (T, error),
) ([]T, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	values := make([]T, len(takes))
	for i, t := range takes {
		if i%250 == 0 || t.kind != takes[i-1].kind {
			log.Printf("%d of %d takes: %s", i, len(takes), t.kind)
		}
		group.Go(func() error {
			samples, err := t.sound(ctx)
			if err != nil {
				return err
			}
			j.store.reuse(t.prepared, samples)
			values[i], err = work(j.engines[t.Fold], t, samples)
			return err
		})
		if ctx.Err() != nil {
			break
		}
	}
	return values, group.Wait()
}

func writeLines[T any](path string, records []T) error {
	var lines bytes.Buffer
	for _, record := range records {
		if err := json.NewEncoder(&lines).Encode(record); err != nil {
			return err
		}
	}
	return output.WriteBytes(path, lines.Bytes())
}
