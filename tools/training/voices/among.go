package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/lexicon"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/tools/training/corpus"
)

// staging is what a trial's recording is made from.
type staging struct {
	*scene
	cast    cast
	learner corpus.Clip
	// model says the learner's text in the American voice.
	model func() audio.Samples
}

// trials are the ways to put other speech beside a learner's take.
var trials = []struct {
	name  string
	mode  result.Mode
	stage func(staging)
}{
	{"reading, faint talk", result.Read, staging.faintTalk},
	{"reading, our voice reads it too", result.Read, func(s staging) { s.beside("model", s.model()) }},
	{"reading, said again softly", result.Read, func(s staging) { s.beside(s.learner.Speaker, s.soft(s.read(s.learner))) }},
	{"free, faint talk", result.Free, staging.faintTalk},
	{"free, an interviewer", result.Free, func(s staging) {
		s.beside("interviewer", atMost(s.read(pick(pick(s.cast.fluent, s.rng), s.rng)), 5))
	}},
}

func (s staging) faintTalk() {
	s.place(s.learner.Speaker, s.read(s.learner), 3)
	s.surround(pick([][]corpus.Clip{s.cast.talkative(s.rng), pick(s.cast.own, s.rng)}, s.rng), 18, 3)
}

// beside adds the learner's take and some other speech, in either order.
func (s staging) beside(name string, speech audio.Samples) {
	for _, i := range s.rng.Perm(2) {
		s.follow([]string{s.learner.Speaker, name}[i], []audio.Samples{s.read(s.learner), speech}[i])
	}
}

// outcome compares the results of some takes among other voices with their results alone.
type outcome struct {
	takes, scored, banded, sameBand, lifted int
	shift                                   float64
}

func (o *outcome) add(alone, mixed result.Result) {
	o.takes++
	if mixed.Status != result.Scored {
		return
	}
	o.scored++
	if mixed.Band == 0 {
		return
	}
	o.banded++
	o.shift += mixed.Score - alone.Score
	switch {
	case mixed.Band == alone.Band:
		o.sameBand++
	case mixed.Band > alone.Band:
		o.lifted++
	}
}

// among prints what the shipped engine makes of held-out learners among other voices.
func (j *job) among(ctx context.Context) error {
	clips, err := j.clips(ctx)
	e, openErr := engine.Open(j.models, engine.Options{Threads: 1})
	american, voiceErr := voice.Open(j.models, voice.American)
	lex, lexErr := lexicon.Open(j.models)
	err = errors.Join(err, openErr, voiceErr, lexErr)
	if err != nil {
		return err
	}
	defer e.Close()
	defer american.Close()
	c, outcomes := newCast(clips, true), make([]outcome, len(trials))
	for i := range j.takes {
		learner := pick(c.learners[i%len(c.learners)], seeded(i))
		alone := map[result.Mode]result.Result{}
		for k, trial := range trials {
			// Free speech takes several times as long to score.
			if trial.mode == result.Free && i%2 == 1 {
				continue
			}
			s := staging{scene: &scene{rng: seeded(scenes + i*len(trials) + k)}, cast: c, learner: learner}
			s.model = func() audio.Samples {
				clip := corpus.Clip{Text: strings.ToLower(learner.Text), Path: j.path(fmt.Sprintf("model-%d.wav", i))}
				s.err = synthesise(ctx, lex, american, clip, voice.Normal)
				return s.read(clip)
			}
			trial.stage(s)
			text := map[result.Mode]string{result.Read: learner.Text}[trial.mode]
			if alone[trial.mode].Status == "" {
				alone[trial.mode], err = e.Assess(ctx, s.read(learner), text)
			}
			mixed, mixedErr := e.Assess(ctx, s.sound(), text)
			err = errors.Join(err, s.err, mixedErr)
			if err != nil {
				return err
			}
			before := alone[trial.mode]
			log.Printf("%s, %s: %v %.0f alone; %s %s %v %.0f, %d voices, %q", filepath.Base(learner.Path), trial.name,
				before.Band, before.Score, mixed.Status, mixed.Reason, mixed.Band, mixed.Score, len(mixed.Speakers), mixed.Text)
			if before.Band != 0 {
				outcomes[k].add(before, mixed)
			}
		}
	}
	for k, o := range outcomes {
		fmt.Printf("%s: %d takes, %d scored, %d with a band, %d the same band, %d a higher one; "+
			"%+.1f points\n", trials[k].name,
			o.takes, o.scored, o.banded, o.sameBand, o.lifted, o.shift/float64(max(o.banded, 1)))
	}
	return nil
}
