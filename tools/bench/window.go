package main

import (
	"log"
	"time"
)

// windowTimes are means, in seconds.
type windowTimes struct{ launch, sentence, minute float64 }

func timeWindow() windowTimes {
	log.Print("Timing the window")
	seconds := func(name, times string) float64 {
		found := goBenchmarks("-tags", "window", "-bench", name, "-benchtime", full(times, "1x"), "./ui/desktop")
		if len(found) != 1 {
			log.Fatalf("got %d results for %s, want one", len(found), name)
		}
		return found[0].metrics["ns/op"] / float64(time.Second)
	}
	return windowTimes{
		launch:   seconds("LaunchToRecording", "5x"),
		sentence: seconds("StopToResult/sentence", "5x"),
		minute:   seconds("StopToResult/free_minute", "1x"),
	}
}
