package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A benchmark is one line of `go test -bench`.
type benchmark struct {
	name    string // package and name
	metrics map[string]float64
}

var benchmarkLine = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)`)

func goBenchmarks(args ...string) (found []benchmark) {
	out := output(exec.Command("go", append([]string{"test", "-p", "1", "-run", "^$", "-benchmem"}, args...)...))
	var pkg string
	for line := range strings.Lines(string(out)) {
		if name, ok := strings.CutPrefix(line, "pkg: clearsay/"); ok {
			pkg = strings.TrimSpace(name)
		}
		if m := benchmarkLine.FindStringSubmatch(line); m != nil {
			b := benchmark{pkg + " " + m[1], map[string]float64{}}
			for pair := range slices.Chunk(strings.Fields(m[2]), 2) {
				b.metrics[pair[1]], _ = strconv.ParseFloat(pair[0], 64)
			}
			found = append(found, b)
		}
	}
	return found
}

// printFeatures runs the Go benchmarks of all but scoring, which the command line has timed, and lists the slowest first.
func printFeatures() {
	found := goBenchmarks("-bench", ".", "-skip", "^Benchmark(Assess|Encode)", "-benchtime", full("200ms", "1x"), full("./...", "./models"))
	slices.SortFunc(found, func(a, b benchmark) int { return cmp.Compare(b.metrics["ns/op"], a.metrics["ns/op"]) })
	heading("Go benchmark", "Time", "Allocated in Go")
	for _, b := range found {
		row(b.name, fmt.Sprintf("%.2f ms", b.metrics["ns/op"]/float64(time.Millisecond)), fmt.Sprintf("%.1f MB", b.metrics["B/op"]/1e6))
	}
}
