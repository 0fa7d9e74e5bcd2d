package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/speaker"
	"clearsay/models/bundle"
)

// mostDivided is the share of one person's recordings in which two voices may be found. Few of those lose anything,
// since the second voice is seldom one that could be the learner's.
const mostDivided = 0.005

// highestOdds ends the search for a threshold. Over it, plainly different people would be taken for one.
const highestOdds = 100

// held is a held-out recording, with the voices that the fitted map gives its frames.
type held struct {
	record
	frames []frame.Frame
}

// threshold writes speaker.json: the shipped one with the fitted variances, and with the lowest odds for two speakers
// that divide no more than mostDivided of the held-out recordings of one.
func (j *job) threshold(context.Context) error {
	var p speaker.Parameters
	b, err := bundle.Shipped()
	fitted, fittedErr := os.ReadFile(j.path("variances.json"))
	err = errors.Join(err, fittedErr)
	if err != nil {
		return err
	}
	err = errors.Join(b.Decode(bundle.Speaker, &p), json.Unmarshal(fitted, &p))
	recordings, readErr := j.readHeld(p.Width())
	err = errors.Join(err, readErr)
	if err != nil {
		return err
	}
	p.Near.Apart = 20
	for p.Near.Apart < highestOdds && divided(&p, recordings) > mostDivided {
		p.Near.Apart += 5
	}
	fmt.Println("odds for two speakers in a chunk:", p.Near.Apart)
	report(&p, recordings)
	data, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return os.WriteFile(j.path(bundle.Speaker), append(bytes.ReplaceAll(data, []byte(`,"`), []byte(",\n\"")), '\n'), 0o600)
}

func (j *job) readHeld(width int) ([]held, error) {
	index, err := os.ReadFile(j.path("held.jsonl"))
	table, tableErr := os.ReadFile(j.path("held.f32"))
	values := make([]float32, len(table)/4)
	_, decodeErr := binary.Decode(table, binary.LittleEndian, values)
	err = errors.Join(err, tableErr, decodeErr)
	if err != nil {
		return nil, err
	}
	var all []held
	for line := range bytes.Lines(index) {
		var h held
		err := json.Unmarshal(line, &h.record)
		if err != nil {
			return nil, err
		}
		h.frames = make([]frame.Frame, len(h.At))
		for t := range h.frames {
			h.frames[t] = frame.Frame{At: h.At[t], Power: h.Power[t], Voice: values[:width]}
			h.frames[t].Chunk = h.At[t]
			if t > 0 && h.At[t] == h.At[t-1]+1 {
				h.frames[t].Chunk = h.frames[t-1].Chunk
			}
			if h.Who[t] >= 0 {
				h.frames[t].Extent[phone.None] = -1
			}
			values = values[width:]
		}
		all = append(all, h)
	}
	return all, nil
}

// divided returns the share of the recordings of one speaker in which more are found.
func divided(p *speaker.Parameters, recordings []held) float64 {
	several, all := 0.0, 0.0
	for _, h := range recordings {
		if len(h.Speakers) > 1 {
			continue
		}
		all++
		if len(p.Find(h.frames)) > 1 {
			several++
		}
	}
	return several / all
}

// report prints, for each kind of recording, how many have several voices found or one of the app's. For those with
// several, it prints how much of the first speaker's speech their voice lacks, and how much of the other's it has.
func report(p *speaker.Parameters, recordings []held) {
	type tally struct {
		all, several, own int
		frames, astray    [2]float64
	}
	tallies := map[string]tally{}
	for _, h := range recordings {
		t, voices := tallies[h.Kind], p.Find(h.frames)
		t.all++
		if len(voices) > 1 {
			t.several++
		}
		if slices.ContainsFunc(voices, func(v speaker.Voice) bool { return v.Own != "" }) {
			t.own++
		}
		if len(voices) > 1 && len(h.Speakers) > 1 {
			all := h.spokenIn(speaker.Spans{{End: 1e9}})
			first := slices.MaxFunc(voices, func(a, b speaker.Voice) int { return h.spokenIn(a.Spans)[0] - h.spokenIn(b.Spans)[0] })
			has := h.spokenIn(first.Spans)
			t.frames[0], t.astray[0] = t.frames[0]+float64(all[0]), t.astray[0]+float64(all[0]-has[0])
			t.frames[1], t.astray[1] = t.frames[1]+float64(all[1]), t.astray[1]+float64(has[1])
		}
		tallies[h.Kind] = t
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[kind]
		fmt.Printf("%-15s %5d recordings, %4d with several voices, %4d with our own; %.1f%% lacking, %.1f%% let in\n",
			kind, t.all, t.several, t.own, 100*t.astray[0]/max(t.frames[0], 1), 100*t.astray[1]/max(t.frames[1], 1))
	}
}

// spokenIn counts the frames in some spans that each of a recording's two speakers says.
func (h held) spokenIn(spans speaker.Spans) (counts [2]int) {
	for t, who := range h.Who {
		if who >= 0 && spans.Hold(h.At[t].Seconds()) {
			counts[who]++
		}
	}
	return counts
}
