package main

import (
	"context"
	"errors"
	"io/fs"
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
)

// encode cuts and encodes every take as the engine does. It writes frames.i8, sound.i8 and takes.gob.
func (j *job) encode(ctx context.Context) error {
	takes, err := j.plan()
	if err != nil {
		return err
	}
	noises, err := degrade.LoadNoises(j.corpora)
	if err != nil {
		return err
	}
	encoder, err := whisper.OpenEncoder(j.models, 1)
	if err != nil {
		return err
	}
	defer encoder.Close()
	if err := os.Remove(j.path("posteriors.f32")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	frames, err := createTable[int8](j.path("frames.i8"), whisper.FrameSize)
	if err != nil {
		return err
	}
	sounds, err := createTable[int8](j.path("sound.i8"), 1)
	if err != nil {
		return err
	}
	var rows counter
	err = each(ctx, "encode", len(takes), func(i int, rng *rand.Rand) error {
		t := &takes[i]
		dry, wet, err := t.sound(ctx, noises, rng)
		if err != nil {
			return err
		}
		var cutter chunk.Cutter
		var layers []int8
		for _, c := range append(cutter.Feed(wet), cutter.Finish()...) {
			encoded, err := encoder.Encode(ctx, c.Samples)
			if err != nil {
				return err
			}
			layers, t.Levels = append(layers, compand(encoded)...), append(t.Levels, c.Levels...)
			for k := range frame.Count(len(c.Levels)) { //nolint:gosec // a chunk is short
				t.At = append(t.At, c.At+k)
			}
		}
		t.Offset = rows.take(len(t.At))
		return errors.Join(frames.write(t.Offset, layers), sounds.write(t.Offset, soundOrSilence(dry, t.At)))
	})
	return errors.Join(err, frames.Close(), sounds.Close(), j.saveTakes(takes))
}

// sound returns a take's speech before and after it is degraded.
func (t take) sound(ctx context.Context, noises degrade.Noises, rng *rand.Rand) (dry, wet audio.Samples, err error) {
	if t.Set == corpus.Noise {
		dry = make(audio.Samples, audio.Rate+rng.IntN(4*audio.Rate))
		if wet = noises.Draw(len(dry), rng); rng.IntN(2) == 0 {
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
	if t.Copy == 0 || t.Copy < 0 && rng.IntN(2) == 0 {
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
