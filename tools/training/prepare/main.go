// Prepare writes what training reads, with the engine's own stages, so that what is trained is what ships.
//
//	prepare synthesise|encode|targets|examples|finish -corpora DIR -work DIR
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"clearsay/engine/lexicon"
	"clearsay/models"
)

// job is what every step is given.
type job struct {
	corpora, work    string
	every, synthetic int
	models           models.Dir
	lexicon          *lexicon.Lexicon
}

var steps = map[string]func(*job, context.Context) error{
	"synthesise": (*job).synthesise,
	"encode":     (*job).encode,
	"targets":    (*job).targets,
	"examples":   (*job).examples,
	"finish":     (*job).finish,
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	var j job
	flag.StringVar(&j.corpora, "corpora", "", "the folder of the unpacked corpora")
	flag.StringVar(&j.work, "work", "", "the folder for training's files")
	flag.IntVar(&j.every, "every", 1, "use only every nth recording, for a trial")
	flag.IntVar(&j.synthetic, "synthetic", 460, "the number of clips to synthesise")
	flag.Parse()
	step := steps[flag.Arg(0)]
	if step == nil || j.corpora == "" || j.work == "" {
		return fmt.Errorf("usage: prepare -corpora DIR -work DIR STEP, not %q", os.Args[1:])
	}
	if j.models, err = models.Find(); err != nil {
		return err
	}
	if j.lexicon, err = lexicon.Open(j.models); err != nil {
		return err
	}
	if err := os.MkdirAll(j.work, 0o750); err != nil {
		return err
	}
	return step(&j, context.Background())
}

func (j *job) path(name ...string) string { return filepath.Join(j.work, filepath.Join(name...)) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// each does n pieces of work on all cores. Each has its own random numbers, so the order does not matter.
func each(ctx context.Context, name string, n int, work func(i int, rng *rand.Rand) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && ctx.Err() == nil; i++ {
		if i%(n/5+1) == 0 {
			log.Printf("%s: %d of %d", name, i, n)
		}
		group.Go(func() error { return work(i, seeded(name, i)) })
	}
	return group.Wait()
}

func seeded(name string, i int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), uint64(i))) //nolint:gosec // for repeatability
}

func writeLines[T any](path string, records []T) error {
	var data []byte
	for record := range slices.Values(records) {
		line, err := json.Marshal(record)
		if err != nil {
			return err
		}
		data = append(append(data, line...), '\n')
	}
	return os.WriteFile(path, data, 0o600)
}
