package main

import (
	"math/rand/v2"
	"slices"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/chunk"
	"clearsay/engine/frame"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

// scene is a recording that is put together from clips. The first error in reading a clip stays in err.
type scene struct {
	speakers []string
	// tracks holds each speaker's sound alone.
	tracks []audio.Samples
	rng    *rand.Rand
	err    error
}

func (s *scene) between(low, high float64) float64 { return low + (high-low)*s.rng.Float64() }

// read returns a clip at a fixed mean power, with the silence at its ends cut to a tenth of a second.
func (s *scene) read(clip corpus.Clip) audio.Samples {
	samples, err := file.Read(clip.Path)
	if err != nil {
		s.err = err
		return make(audio.Samples, audio.Rate)
	}
	levels := frameLevels(samples)
	top := slices.Max(levels)
	first, last := 0, len(levels)
	for levels[first] < top-28 {
		first++
	}
	for levels[last-1] < top-28 {
		last--
	}
	samples = samples[max(first-5, 0)*frame.Size : min(last+5, len(levels))*frame.Size]
	return degrade.Gain(samples, -26-chunk.Decibels(samples))
}

func frameLevels(samples audio.Samples) []float64 {
	levels := make([]float64, len(samples)/frame.Size)
	for t := range levels {
		levels[t] = chunk.Decibels(samples[t*frame.Size:][:frame.Size])
	}
	return levels
}

func atMost(samples audio.Samples, seconds float64) audio.Samples {
	return samples[:min(len(samples), int(seconds*audio.Rate))]
}

// seconds returns the scene's length so far.
func (s *scene) seconds() (longest float64) {
	for _, track := range s.tracks {
		longest = max(longest, track.Seconds())
	}
	return longest
}

// place puts a speaker's sound at a time, which is no earlier than the end of their last.
func (s *scene) place(speaker string, samples audio.Samples, start float64) {
	i := slices.Index(s.speakers, speaker)
	if i < 0 {
		i, s.speakers, s.tracks = len(s.speakers), append(s.speakers, speaker), append(s.tracks, nil)
	}
	silence := make(audio.Samples, max(int(start*audio.Rate)-len(s.tracks[i]), 0))
	s.tracks[i] = slices.Concat(s.tracks[i], silence, samples)
}

// follow adds a turn after a pause.
func (s *scene) follow(speaker string, samples audio.Samples) {
	s.place(speaker, samples, s.seconds()+pick([]float64{0.1, 0.3, 0.5, 0.8, 1, 2}, s.rng))
}

// surround has a person talk so many decibels down, from the scene's start until some seconds after its end.
func (s *scene) surround(talker []corpus.Clip, down, after float64) {
	var talk audio.Samples
	length := s.seconds() + after
	for talk.Seconds() < length {
		talk = append(talk, s.read(pick(talker, s.rng))...)
	}
	s.place(talker[0].Speaker, degrade.Gain(atMost(talk, length), -down), 0)
}

// soft returns speech as it sounds when said softly: fainter and duller.
func (s *scene) soft(samples audio.Samples) audio.Samples {
	return degrade.Gain(tilt(samples, s.between(-0.6, 0)), -s.between(8, 24))
}

// shouted returns speech as it sounds when shouted: louder, brighter and a little higher.
func (s *scene) shouted(samples audio.Samples) audio.Samples {
	return degrade.Gain(tilt(degrade.Speed(samples, s.between(1, 1.06)), s.between(0, 0.7)), s.between(6, 14))
}

// tilt raises the high frequencies, or lowers them if amount is negative, and keeps the mean power.
func tilt(samples audio.Samples, amount float64) audio.Samples {
	out := slices.Clone(samples)
	for t := 1; t < len(out); t++ {
		out[t] -= float32(amount) * samples[t-1]
	}
	return degrade.Gain(out, chunk.Decibels(samples)-chunk.Decibels(out))
}

// sound returns the tracks mixed, with a little silence after them.
func (s *scene) sound() audio.Samples {
	mixed := make(audio.Samples, int((s.seconds()+0.3)*audio.Rate))
	for _, track := range s.tracks {
		for t, sample := range track {
			mixed[t] += sample
		}
	}
	return mixed
}

// loudest returns the speaker who is loudest in the tenth of a second around a frame, or -1 if all are silent.
func (s *scene) loudest(at frame.Count) int {
	who, top := -1, -90.0
	for i, track := range s.tracks {
		from, to := max(int(at)-2, 0)*frame.Size, (int(at)+3)*frame.Size
		level := chunk.Decibels(track[min(from, len(track)):min(to, len(track))])
		if level > top {
			who, top = i, level
		}
	}
	return who
}
