// Command setup fills a folder with ONNX Runtime, the dictionary, Whisper and the voices.
//
// It runs in a checkout, through `make models`, and is the only code in the project that uses the network.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"clearsay/models"
)

func main() {
	dir := flag.String("dir", "bin/models", "the `folder` to fill")
	from := flag.String("from", "", "a `folder` that holds some or all of the downloads already")
	target := flag.String("target", runtime.GOOS+"/"+runtime.GOARCH, "the `os/arch` whose ONNX Runtime is wanted")
	record := flag.String("record", "", "only record the checksum of this `file` in the folder, after signing it")
	training := flag.Bool("training", false, "set up what training needs, instead of what the app needs")
	flag.Parse()

	var err error
	if *record != "" {
		err = models.Dir(*dir).Record(*record)
	} else {
		err = setUp(*dir, *from, *target, *training)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "Set-up failed:", err)
		os.Exit(1)
	}
}

func setUp(dir, from, target string, training bool) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	steps, err := plan(ctx, target)
	if err != nil {
		return err
	}
	if training {
		steps = trainingPlan()
	}
	if from != "" {
		if _, err := os.ReadDir(from); err != nil {
			return fmt.Errorf("cannot read the folder of downloads: %w", err)
		}
	}
	userCache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	downloads := &cache{
		dir:  filepath.Join(userCache, "clearsay", "downloads"),
		from: from,
		hub:  cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"),
		log:  os.Stderr,
	}
	if err := os.MkdirAll(downloads.dir, 0o755); err != nil {
		return err
	}
	// Two checkouts share the cache, and must not append to one partial download.
	lock := flock.New(filepath.Join(downloads.dir, ".lock"))
	if locked, _ := lock.TryLock(); !locked {
		fmt.Fprintln(os.Stderr, "Waiting for another set-up to finish")
		if _, err := lock.TryLockContext(ctx, retryDelay); err != nil {
			return err
		}
	}
	defer lock.Close()

	for _, s := range steps {
		if err := s.run(ctx, downloads, models.Dir(dir)); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}
