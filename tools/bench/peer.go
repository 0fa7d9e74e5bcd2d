package main

import (
	"encoding/json"
	"log"
	"os/exec"
	"strconv"
)

// peerTimes is what peer.py prints.
type peerTimes struct {
	What string
	// Sentences are the seconds taken for each of the batch's first recordings.
	Sentences []float64
	// Passage is the seconds taken for the half minute that Clearsay is given as free speech, here with its text.
	Passage float64
}

// peerSentences is how many of the batch the peer is given: it would take minutes over them all.
func peerSentences() int { return full(5, 1) }

func timePeer() (p peerTimes) {
	log.Print("Timing the peer")
	out := output(exec.Command(*python, "tools/bench/peer.py",
		manifest("sentences-40"), strconv.Itoa(peerSentences()), manifest(full("read-30", "sentences-4"))))
	if err := json.Unmarshal(out, &p); err != nil {
		log.Fatalf("peer.py printed %s: %v", out, err)
	}
	return p
}

func (p peerTimes) perSecond(batch run) float64 {
	same := run{results: batch.results[:len(p.Sentences)]}
	for _, seconds := range p.Sentences {
		same.seconds += seconds
	}
	return same.perSecond()
}
