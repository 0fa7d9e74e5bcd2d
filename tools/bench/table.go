package main

import (
	"fmt"
	"strings"
)

func heading(columns ...string) {
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func yes(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}

func againstPeer(name string, ours, peers, factor float64) {
	row(name, fmt.Sprintf("%.3f s", ours), fmt.Sprintf("%.2f s", peers),
		fmt.Sprintf("%.1f times as fast", peers/ours), fmt.Sprintf("%g times", factor), yes(peers/ours >= factor))
}

func atMost(name string, value, limit float64, format string) {
	row(name, fmt.Sprintf(format, value), "", "", fmt.Sprintf(format, limit), yes(value <= limit))
}

// growth allows for the inputs' being only about tenfold apart, since each ends with a whole sentence.
func growth(name string, small, large run) {
	size, time, memory := large.speech()/small.speech(), large.seconds/small.seconds, large.megabytes/small.megabytes
	row(name, fmt.Sprintf("%.0f s to %.0f s (×%.1f)", small.speech(), large.speech(), size),
		fmt.Sprintf("%.2f s to %.2f s (×%.1f)", small.seconds, large.seconds, time),
		fmt.Sprintf("%.0f MB to %.0f MB (×%.1f)", small.megabytes, large.megabytes, memory),
		yes(time <= size && memory <= size))
}
