// Command bench measures the built programs against the project's speed goals, and prints tables in Markdown.
// `make bench` runs it; docs/speed.md gives the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

var (
	python = flag.String("python", "python3", "the Python that runs the peer")
	inputs = flag.String("inputs", "", "the folder that bench/speech filled")
	quick  = flag.Bool("quick", false, "only check that the benchmark works: short inputs, once each")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	peer, runs, window := timePeer(), timeCommandLine(), timeWindow()

	if *quick {
		fmt.Print("A quick run on short inputs: these figures mean nothing.\n\n")
	}
	fmt.Printf("Cores: %d (%s/%s). The peer is %s.\n\n", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, peer.What)
	heading("Measure", "Clearsay", "Peer", "Result", "Goal", "Met")
	againstPeer("A batch of read sentences, per second of speech", runs.batch.perSecond(), peer.perSecond(runs.batch), 15)
	againstPeer("The command line from cold, one sentence", runs.cold, median(peer.Sentences), 4)
	againstPeer("Half a minute of free speech from a file", runs.free.seconds, peer.Passage, 5)
	atMost("From Stop to the result: a sentence", window.sentence, 0.2, "%.2f s")
	atMost("From Stop to the result: a minute of free speech", window.minute, 1.5, "%.2f s")
	atMost("From launch to ready to record", window.launch, 1, "%.2f s")
	atMost("Peak memory: a sentence", runs.coldMegabytes, 300, "%.0f MB")
	atMost("Peak memory: ten minutes read aloud", runs.longRead.megabytes, 600, "%.0f MB")
	atMost("Peak memory: five minutes of free speech", runs.longFree.megabytes, 800, "%.0f MB")

	fmt.Println()
	heading("Ten times the size", "Speech", "Time", "Memory", "Within tenfold")
	growth("A batch", runs.smallBatch, runs.batch)
	growth("Reading aloud", runs.read, runs.longRead)
	growth("Free speech", runs.free, runs.longFree)

	fmt.Println()
	printFeatures()
}

// output runs a command that must succeed.
func output(cmd *exec.Cmd) []byte {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		log.Fatalf("%s%s\n%s: %v", out, &stderr, cmd, err)
	}
	return out
}

// full returns its first argument, or its second in a quick run.
func full[T any](usual, short T) T {
	if *quick {
		return short
	}
	return usual
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
