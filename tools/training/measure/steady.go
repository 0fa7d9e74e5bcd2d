package main

import (
	"context"
	"fmt"
	"sync"

	"gonum.org/v1/gonum/stat"

	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

// steady measures how far bad recording conditions move learners' scores.
func (b *bench) steady(ctx context.Context) error {
	conditions := []struct {
		name  string
		apply func(*trial) audio.Samples
	}{
		{"noise at 15 dB", func(t *trial) audio.Samples { return b.noises.Add(t.samples, 15, t.rng) }},
		{"a room (0.5 s, as loud as the voice)", func(t *trial) audio.Samples { return degrade.Room(t.samples, 0.5, 0, t.rng) }},
		{"a headset (300 to 3,400 Hz)", func(t *trial) audio.Samples { return degrade.Microphone(t.samples, 300, 3400, 0, t.rng) }},
		{"a quiet take (-30 dB, 16 bits)", func(t *trial) audio.Samples { return degrade.Quantise(degrade.Gain(t.samples, -30), 16) }},
	}
	var mu sync.Mutex
	var clean []float64
	shifts, refused := make([][]float64, len(conditions)), make([]int, len(conditions))
	err := b.each(ctx, sample(b.heldOut(corpus.Learner), 150), func(t *trial) error {
		if t.result.Status != result.Scored {
			return nil
		}
		for i, condition := range conditions {
			r, err := t.engine.Assess(ctx, condition.apply(t), t.Text)
			if err != nil {
				return err
			}
			mu.Lock()
			if i == 0 {
				clean = append(clean, t.result.Score)
			}
			if r.Status == result.Scored {
				shifts[i] = append(shifts[i], r.Score-t.result.Score)
			} else {
				refused[i]++
			}
			mu.Unlock()
		}
		return nil
	})
	for i, condition := range conditions {
		fmt.Printf("%-62s %+6.3f standard deviations; %d of %d refused\n",
			"Shift from "+condition.name, stat.Mean(shifts[i], nil)/stat.StdDev(clean, nil), refused[i], len(clean))
	}
	return err
}
