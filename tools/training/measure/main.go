// Measure prints the figures of docs/accuracy.md for reading aloud, through the engine. Each speaker is scored by a
// model that was not trained on them: their cross-validation fold's, or the shipped one for sets that only measure.
//
//	measure -corpora DIR -folds DIR [errors|accents|fluent|words|rhymes|raters|steady]...
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"clearsay/engine"
	"clearsay/models"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var b bench
	flag.StringVar(&b.corpora, "corpora", "", "the folder of the unpacked corpora")
	folds := flag.String("folds", "", "the folder of the folds' bundles, which `make train` leaves")
	flag.IntVar(&b.most, "most", 0, "use at most so many clips for each check")
	flag.BoolVar(&b.verbose, "v", false, "print the failures")
	flag.Parse()
	if err := b.open(*folds); err != nil {
		return err
	}
	for _, check := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"errors", b.learnersErrors}, {"accents", b.accents}, {"fluent", b.fluent}, {"words", b.words},
		{"rhymes", b.rhymes}, {"raters", b.raters}, {"steady", b.steady},
	} {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), check.name) {
			continue
		}
		if err := check.run(context.Background()); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) open(folds string) error {
	dir, err := models.Find()
	clips, err1 := corpus.Load(b.corpora)
	noises, err2 := degrade.LoadNoises(b.corpora)
	if err := errors.Join(err, err1, err2); err != nil {
		return err
	}
	b.clips, b.noises = clips, noises
	for fold := range b.engines {
		options := engine.Options{Threads: 1}
		if fold != shipped {
			options.Scorer = os.DirFS(filepath.Join(folds, strconv.Itoa(fold)))
		}
		b.engines[fold], err = engine.Open(dir, options)
		if err != nil {
			return err
		}
	}
	return nil
}
