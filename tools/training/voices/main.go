// Voices makes recordings of several people, to fit and to measure what tells them apart. See docs/speakers.md.
//
//	voices -corpora DIR -work DIR encode|threshold|among|single|readers
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"clearsay/models"
)

// job is what every step is given.
type job struct {
	corpora, work string
	takes         int
	models        models.Dir
}

var steps = map[string]func(*job, context.Context) error{
	"encode":    (*job).encode,
	"threshold": (*job).threshold,
	"among":     (*job).among,
	"single":    (*job).single,
	"readers":   (*job).readers,
}

func main() {
	log.SetFlags(log.Ltime)
	err := run()
	if err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	var j job
	flag.StringVar(&j.corpora, "corpora", "", "the folder of the unpacked corpora")
	flag.StringVar(&j.work, "work", "", "the folder for this tool's files")
	flag.IntVar(&j.takes, "takes", 24, "the number of recordings of each kind to measure")
	flag.Parse()
	step := steps[flag.Arg(0)]
	if step == nil || j.corpora == "" || j.work == "" {
		return fmt.Errorf("usage: voices -corpora DIR -work DIR STEP, not %q", os.Args[1:])
	}
	j.models, err = models.Find()
	if err != nil {
		return err
	}
	err = os.MkdirAll(j.work, 0o750)
	if err != nil {
		return err
	}
	return step(&j, context.Background())
}

func (j *job) path(name string) string { return filepath.Join(j.work, name) }
