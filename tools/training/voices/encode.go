package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"clearsay/engine/acoustic"
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/whisper"
	"clearsay/models/bundle"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

const (
	// scenes is the number of recordings to encode. A third are of speakers who are held out.
	scenes = 1340
	// The scenes from this one on fill a whole chunk, since the layers also tell how far into its chunk a frame is.
	firstLong = 1200
	// lowerLayers is the number of values kept for a frame: the encoder's two lowest layers.
	lowerLayers = 2 * whisper.Width
)

// The kinds of scene.
const (
	alone     = "alone"
	turns     = "turns"
	faintTalk = "faint"
	ownVoice  = "own"
)

// record describes the rows that a recording has in a table of frames.
type record struct {
	Kind     string
	HeldOut  bool
	Speakers []string
	At       []frame.Count
	Power    []float32
	// Who is each frame's place in Speakers, or -1 where nobody speaks.
	Who []int
}

// encode writes scenes.jsonl and scenes.bf16, which holds the upper half of each of the frames' float32 values.
// It also writes people.json, which says whose clip each of prepare's takes is.
func (j *job) encode(ctx context.Context) error {
	clips, err := j.clips(ctx)
	noises, noiseErr := degrade.LoadNoises(j.corpora)
	b, bundleErr := bundle.Shipped()
	table, tableErr := os.Create(j.path("scenes.bf16"))
	index, indexErr := os.Create(j.path("scenes.jsonl"))
	err = errors.Join(err, noiseErr, bundleErr, tableErr, indexErr, j.writePeople(clips))
	if err != nil {
		return err
	}
	model := acoustic.Open(j.models, b, acoustic.OpenPretrained(j.models, b, 0), 0)
	defer model.Close()
	casts := map[bool]cast{false: newCast(clips, false), true: newCast(clips, true)}
	rows := bufio.NewWriter(table)
	for i := range scenes {
		r := record{Kind: []string{alone, turns, faintTalk, ownVoice, alone, turns, ownVoice}[i%7], HeldOut: i%3 == 0}
		s := &scene{rng: seeded(i)}
		if i < firstLong {
			s.compose(r.Kind, casts[r.HeldOut])
		} else {
			r.Kind = []string{alone, turns, alone, faintTalk}[i%4]
			s.composeLong(r.Kind, casts[r.HeldOut])
		}
		sound, err := s.sound(), s.err
		if err == nil && (s.rng.IntN(3) == 0 || r.Kind == ownVoice && s.rng.IntN(4) > 0) {
			sound, err = noises.Random(ctx, sound, s.rng)
		}
		if err != nil {
			return err
		}
		var cutter chunk.Cutter
		for _, c := range append(cutter.Feed(sound), cutter.Finish()...) {
			encoding, err := model.Encode(ctx, c)
			if err != nil {
				return err
			}
			r.add(s, encoding, rows)
		}
		err = errors.Join(rows.Flush(), json.NewEncoder(index).Encode(r))
		if err != nil {
			return err
		}
	}
	return errors.Join(table.Close(), index.Close())
}

// compose fills an empty scene.
func (s *scene) compose(kind string, c cast) {
	person := pick([][]corpus.Clip{pick(c.learners, s.rng), pick(c.learners, s.rng), c.talkative(s.rng)}, s.rng)
	name, other := person[0].Speaker, c.anyone(person[0], s.rng)
	turn := func(person []corpus.Clip) []float32 { return atMost(s.read(pick(person, s.rng)), s.between(2.5, 5)) }
	switch kind {
	case alone:
		said := [][]float32{turn(person), s.soft(turn(person))}
		if s.rng.IntN(3) == 0 {
			said[1] = s.shouted(turn(person))
		}
		for _, i := range s.rng.Perm(len(said)) {
			s.follow(name, said[i])
		}
	case turns:
		people := [][]corpus.Clip{person, other}
		for _, i := range s.rng.Perm(len(people)) {
			s.follow(people[i][0].Speaker, degrade.Gain(turn(people[i]), s.between(-4, 4)))
		}
	case faintTalk:
		s.place(name, turn(person), s.between(1, 3))
		s.surround(other, s.between(14, 23), s.between(1, 3))
	case ownVoice:
		own := pick(c.own, s.rng)
		s.follow(own[0].Speaker, turn(own))
	}
}

// composeLong fills an empty scene with speech whose pauses are too short to end a chunk.
func (s *scene) composeLong(kind string, c cast) {
	person := pick([][]corpus.Clip{pick(c.learners, s.rng), c.talkative(s.rng)}, s.rng)
	other, length := c.anyone(person[0], s.rng), s.between(17, 25)
	for s.seconds() < length {
		who := person
		if kind == turns && s.rng.IntN(3) == 0 {
			who = other
		}
		said := atMost(s.read(pick(who, s.rng)), 5)
		s.place(who[0].Speaker, degrade.Gain(said, s.between(-4, 4)), s.seconds())
	}
	if kind == faintTalk {
		s.tracks[0] = atMost(s.tracks[0], s.between(6, 18))
		s.surround(other, s.between(14, 23), length-s.seconds())
	}
}

// add notes a chunk's frames, and writes their rows. An error in writing shows when rows is flushed.
func (r *record) add(s *scene, encoding acoustic.Encoding, rows *bufio.Writer) {
	r.Speakers = s.speakers
	for t, f := range encoding.Frames {
		who := -1
		if f.Extent.Best() != phone.None {
			who = s.loudest(f.At)
		}
		r.At, r.Power, r.Who = append(r.At, f.At), append(r.Power, f.Power), append(r.Who, who)
		row := make([]byte, 0, 2*lowerLayers)
		for _, value := range encoding.Layers()[t*whisper.FrameSize:][:lowerLayers] {
			row = binary.LittleEndian.AppendUint16(row, uint16((math.Float32bits(value)+1<<15)>>16))
		}
		_, _ = rows.Write(row)
	}
}

func (j *job) writePeople(clips []corpus.Clip) error {
	type person struct {
		Speaker string
		HeldOut bool
	}
	people := map[string]person{}
	for _, c := range clips {
		people[fmt.Sprintf("%s/%s", c.Set, filepath.Base(c.Path))] = person{c.Speaker, heldOut(c)}
	}
	data, err := json.Marshal(people)
	if err != nil {
		return err
	}
	return os.WriteFile(j.path("people.json"), data, 0o600)
}
