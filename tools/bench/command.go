package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"clearsay/engine/result"
)

// A run is one use of `clearsay score`, from the start of its process to its end.
type run struct {
	seconds, megabytes float64
	results            []result.Result
}

type commandLine struct {
	smallBatch, batch, read, longRead, free, longFree run
	cold, coldMegabytes                               float64
}

func timeCommandLine() (c commandLine) {
	log.Print("Timing the command line")
	score("--manifest", manifest("sentences-4")) // brings the models into the system's file cache
	c.smallBatch = typical("sentences-4", 3)
	c.batch = typical(full("sentences-40", "sentences-4"), 3)
	c.read = typical(full("read-60", "read-30"), 3)
	c.longRead = typical(full("read-600", "read-30"), 1)
	c.free = typical("free-30", 3)
	c.longFree = typical(full("free-300", "free-30"), 1)

	var times []float64
	for _, sentence := range c.batch.results[:peerSentences()] {
		r := score(filepath.Join(*inputs, filepath.Base(sentence.Audio)), "--text", sentence.Text)
		times, c.coldMegabytes = append(times, r.seconds), max(c.coldMegabytes, r.megabytes)
	}
	c.cold = median(times)
	return c
}

func manifest(name string) string { return filepath.Join(*inputs, name+".csv") }

// typical gives the median time and the highest peak memory of some runs.
func typical(name string, repeats int) (r run) {
	var times, peaks []float64
	for range full(repeats, 1) {
		r = score("--manifest", manifest(name))
		times, peaks = append(times, r.seconds), append(peaks, r.megabytes)
	}
	r.seconds, r.megabytes = median(times), slices.Max(peaks)
	return r
}

// score insists that every recording is scored, because a refusal takes less time.
func score(args ...string) run {
	cmd := exec.Command("bin/clearsay", append([]string{"score", "--json"}, args...)...)
	start := time.Now()
	out := output(cmd)
	r := run{seconds: time.Since(start).Seconds()}
	r.megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
	for line := range bytes.Lines(out) {
		var one result.Result
		if err := json.Unmarshal(line, &one); err != nil || one.Status != result.Scored {
			log.Fatalf("%s: got status %q (%s, %v), want it scored", cmd, one.Status, one.Reason, err)
		}
		r.results = append(r.results, one)
	}
	return r
}

// speech returns the length of the run's recordings in seconds.
func (r run) speech() (seconds float64) {
	for _, one := range r.results {
		seconds += one.Duration
	}
	return seconds
}

func (r run) perSecond() float64 { return r.seconds / r.speech() }
