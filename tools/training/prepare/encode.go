package main

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/engine/whisper"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
	"clearsay/tools/training/layers"
)

// encode cuts and encodes every take as the engine does. It adds to frames.i8, sound.i8 and encoded.jsonl, so a run
// that was stopped goes on where it was.
func (j *job) encode(ctx context.Context) error {
	takes, err := j.plan()
	done, err1 := j.readEncoded()
	noises, err2 := degrade.LoadNoises(j.corpora)
	if err := errors.Join(err, err1, err2); err != nil {
		return err
	}
	encoder, err := whisper.OpenEncoder(j.models, 1)
	if err != nil {
		return err
	}
	defer encoder.Close()
	frames, err := extendTable[int8](j.path("frames.i8"), whisper.FrameSize)
	sounds, err1 := extendTable[int8](j.path("sound.i8"), 1)
	index, err2 := os.OpenFile(j.path("encoded.jsonl"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err := errors.Join(err, err1, err2); err != nil {
		return err
	}
	var rows counter
	for _, e := range done {
		rows.Store(max(rows.Load(), int64(e.Offset+len(e.At))))
	}
	takes = slices.DeleteFunc(takes, func(t take) bool { return done[t.ID].ID != "" })
	err = each(ctx, "encode", len(takes), func(i int, _ *rand.Rand) error {
		t := &takes[i]
		dry, wet, err := t.sound(ctx, noises, seeded(t.ID, 0))
		if err != nil {
			return err
		}
		stored, err := t.encode(ctx, encoder, wet)
		if err != nil {
			return err
		}
		t.Offset = rows.take(len(t.At))
		line, err := json.Marshal(t.encoded)
		err = errors.Join(err, frames.write(t.Offset, stored), sounds.write(t.Offset, soundOrSilence(dry, t.At)))
		if err != nil {
			return err
		}
		_, err = index.Write(append([]byte("\n"), line...))
		return err
	})
	return errors.Join(err, frames.Close(), sounds.Close(), index.Close())
}

// encode returns the companded layers of a take's sound, and notes each frame's place and level.
func (t *take) encode(ctx context.Context, encoder *whisper.Encoder, sound audio.Samples) ([]int8, error) {
	var cutter chunk.Cutter
	var stored []int8
	for _, c := range append(cutter.Feed(sound), cutter.Finish()...) {
		values, err := encoder.Encode(ctx, c.Samples)
		if err != nil {
			return nil, err
		}
		stored, t.Levels = append(stored, layers.Compand(values)...), append(t.Levels, c.Levels...)
		for k := range frame.Count(len(c.Levels)) { //nolint:gosec // a chunk is short
			t.At = append(t.At, c.At+k)
		}
	}
	return stored, nil
}

// sound returns a take's speech before and after it is degraded.
func (t take) sound(ctx context.Context, noises degrade.Noises, rng *rand.Rand) (dry, wet audio.Samples, err error) {
	if t.Set == corpus.Noise {
		dry = make(audio.Samples, audio.Rate+rng.IntN(4*audio.Rate))
		wet = noises.Draw(len(dry), rng)
		if rng.IntN(2) == 0 {
			wet = degrade.Tune(len(dry), rng)
		}
	}
	for _, path := range t.Paths {
		if t.Set == corpus.Noise {
			break
		}
		samples, err := file.Read(path)
		if err != nil {
			return nil, nil, err
		}
		dry = append(dry, samples...)
		wet = dry
	}
	if t.Copy == 0 || t.Copy < 0 && rng.IntN(3) == 0 {
		return dry, wet, nil
	}
	if t.Set != corpus.Noise {
		// Rated speech changes little, since its speed was rated. The rest goes as high as a child's voice.
		factor := 0.95 + 0.1*rng.Float64()
		if t.Set != corpus.Learner {
			factor = 0.86 + 0.38*rng.Float64()
		}
		silence := make(audio.Samples, rng.IntN(audio.Rate/2))
		dry = slices.Concat(silence, degrade.Speed(dry, factor), silence)
		wet = dry
	}
	wet, err = noises.Random(ctx, wet, rng)
	return dry, wet, err
}

// soundOrSilence marks each frame 1 where the clean speech is plainly loud, -1 where it is plainly silent, and else 0.
func soundOrSilence(dry audio.Samples, at []frame.Count) []int8 {
	levels := make([]float64, len(at))
	for i, t := range at {
		levels[i] = chunk.Decibels(dry[int(t)*frame.Size:][:frame.Size])
	}
	marks := make([]int8, len(at))
	if len(at) == 0 {
		return marks
	}
	sorted := slices.Sorted(slices.Values(levels))
	floor, peak := sorted[len(sorted)/20], sorted[len(sorted)*19/20]
	for i, level := range levels {
		switch {
		case level > max(floor+10, peak-20):
			marks[i] = 1
		case level < max(min(floor+5, peak-25), peak-42) || level < -100:
			marks[i] = -1
		}
	}
	return marks
}
