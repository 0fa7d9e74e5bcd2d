package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"clearsay/app"
	"clearsay/batch"
	"clearsay/engine/result"
	"clearsay/models"
)

// stopGrace is how long score has after Ctrl-C to write the results that are finished.
const stopGrace = 500 * time.Millisecond

type scoreFlags struct {
	engineFlags
	text, manifest string
	json           bool
}

func scoreCommand() *cobra.Command {
	var f scoreFlags
	cmd := &cobra.Command{
		Use:   "score FILE... [--text PROMPT]",
		Short: "Score recordings, read aloud or spoken freely",
		Long: `Score recordings, read aloud or spoken freely. Nothing is stored.

It reads WAV, MP3, FLAC, M4A, Opus, WebM and AIFF, up to an hour long. With no text, a recording is free speech.
A manifest is a CSV file with the columns audio (relative to the file) and text (may be empty).
The exit status is 1 if a file could not be read, 2 for wrong usage, and otherwise 0.`,
		Example: `  clearsay score take.wav --text "I think so."
  clearsay score take.wav --text "Hello, Siobhan{SH IH0 V AO1 N}."
  clearsay score answer.m4a
  clearsay score --manifest class.csv --json`,
		Args: func(cmd *cobra.Command, files []string) error {
			switch withText := cmd.Flags().Changed("text"); {
			case f.manifest == "" && len(files) == 0:
				return errors.New("name a recording, or a list of them with --manifest")
			case f.manifest != "" && (len(files) > 0 || withText):
				return errors.New("a manifest names its own recordings and texts; leave out the files and --text")
			case withText && strings.TrimSpace(f.text) == "":
				return errors.New("the text is empty; give the words that were read, or leave out --text for free speech")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, files []string) error {
			// Nothing is stored, so work that cannot be stopped, such as a wait on a pipe, is safe to leave behind.
			_, err := batch.Await(cmd.Context(), stopGrace, func() (any, error) { return nil, f.run(cmd, files) })
			return err
		},
	}
	cmd.Flags().StringVar(&f.text, "text", "", "the `PROMPT` that was read aloud")
	cmd.Flags().StringVar(&f.manifest, "manifest", "", "score the recordings that `FILE.csv` lists")
	cmd.Flags().BoolVar(&f.json, "json", false, "write one line of JSON for each recording")
	f.register(cmd)
	return cmd
}

func (f *scoreFlags) run(cmd *cobra.Command, files []string) error {
	items, err := f.items(files)
	if err != nil {
		return err
	}
	if f.manifest != "" && !slices.ContainsFunc(items, func(i batch.Item) bool { return i.Mode() == result.Read }) {
		warn(cmd.ErrOrStderr(), f.manifest+" has nothing in a column named text, so every recording is scored as free speech.")
	}
	a, e, err := f.open(len(items), cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer a.Close()
	if err := f.checkPrompt(cmd.Context(), e, items, cmd.OutOrStdout()); err != nil {
		return err
	}
	// The models load while the first file is read. A failure shows again when they are used.
	go func() { _ = e.Warm(items[0].Mode()) }()

	counter := newProgress(cmd.ErrOrStderr(), len(items))
	workers, _ := batch.Plan(len(items))
	statuses := map[result.Status]int{}
	err = batch.InOrder(cmd.Context(), len(items), workers, func(ctx context.Context, i int) (result.Result, error) {
		_, r, err := batch.Score(ctx, e, items[i])
		return r, err
	}, func(_ int, r result.Result) error {
		statuses[r.Status]++
		counter.clear()
		defer counter.step()
		return f.write(cmd.OutOrStdout(), e, r)
	})
	counter.clear()
	if err != nil {
		return err
	}
	return unreadable(statuses[result.Error], len(items))
}

func unreadable(failed, total int) error {
	switch {
	case failed == 0:
		return nil
	case total == 1:
		return errors.New("the recording or its text could not be read")
	}
	return fmt.Errorf("%d of %d recordings, or their texts, could not be read", failed, total)
}

func (f *scoreFlags) items(files []string) ([]batch.Item, error) {
	if f.manifest != "" {
		return batch.ReadManifest(f.manifest)
	}
	var items []batch.Item
	for _, name := range files {
		paths := []string{name}
		// Windows' shells leave wildcards to the program.
		_, err := os.Stat(name)
		if err != nil && strings.ContainsAny(name, "*?") {
			matches, _ := filepath.Glob(name)
			if len(matches) > 0 {
				paths = matches
			}
		}
		for _, path := range paths {
			items = append(items, batch.Item{Audio: path, Path: path, Text: f.text})
		}
	}
	return items, nil
}

// checkPrompt makes a fault in --text a usage error. JSON still gets its line for each recording.
func (f *scoreFlags) checkPrompt(ctx context.Context, e *app.Engine, items []batch.Item, out io.Writer) error {
	if f.text == "" {
		return nil
	}
	take, fault := e.StartContext(ctx, f.text)
	if fault == nil {
		take.Cancel()
		return nil
	}
	if ctx.Err() != nil || errors.As(fault, new(*models.Error)) {
		return fault
	}
	for i := 0; i < len(items) && f.json; i++ {
		if err := f.write(out, e, batch.Failure(items[i], fault)); err != nil {
			return err
		}
	}
	return usageError{fault}
}

func (f *scoreFlags) write(out io.Writer, e *app.Engine, r result.Result) error {
	if r.Status == result.Error {
		r.Model, r.Calibration = e.Model(), e.Calibration().Name
	}
	if f.json {
		return writeJSON(out, publish(r))
	}
	_, err := io.WriteString(out, describe(r))
	return err
}
