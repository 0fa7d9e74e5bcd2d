package main

import (
	"context"
	_ "embed"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/chunk"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/degrade"
)

// gibberish returns speech that nobody could understand: real speech reversed or shuffled, and made-up words.
func gibberish(learners, others []corpus.Clip) (takes []take) {
	sources := slices.Concat(spread(learners, gibberishTakes/2, 3), spread(others, gibberishTakes/2, 1))
	for i, clip := range sources {
		if i%3 == 0 {
			takes = append(takes, altered(spliced, clip, splice))
		} else {
			takes = append(takes, altered(reversed, clip, reverse))
		}
	}
	const nonsenseTakes = 20
	for i := range nonsenseTakes {
		takes = append(takes, synthesised(nonsense, i, "en-us", madeUpWords(seeded(fmt.Sprint(i)))))
	}
	return takes
}

func seeded(name string) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 0)) //nolint:gosec // for repeatability
}

func altered(k kind, clip corpus.Clip, alter func(audio.Samples, *rand.Rand) audio.Samples) take {
	return take{kind: k, Clip: clip, sound: func(context.Context) (audio.Samples, error) {
		samples, err := file.Read(clip.Path)
		return alter(samples, seeded(filepath.Base(clip.Path))), err
	}}
}

func reverse(samples audio.Samples, _ *rand.Rand) audio.Samples {
	slices.Reverse(samples)
	return samples
}

func splice(samples audio.Samples, rng *rand.Rand) audio.Samples {
	// fade is 5 ms, which keeps the joins from clicking.
	const piece, fade = audio.Rate / 6, audio.Rate / 200
	pieces := slices.Collect(slices.Chunk(samples, piece))
	for _, p := range pieces {
		for i := range p {
			p[i] *= float32(min(i, len(p)-1-i, fade)) / fade
		}
	}
	rng.Shuffle(len(pieces), func(a, b int) { pieces[a], pieces[b] = pieces[b], pieces[a] })
	return slices.Concat(pieces...)
}

func madeUpWords(rng *rand.Rand) string {
	pick := func(choices string) string {
		fields := strings.Split(choices, ",")
		return fields[rng.IntN(len(fields))]
	}
	words := make([]string, 6+rng.IntN(5))
	for i := range words {
		for range 1 + rng.IntN(3) {
			words[i] += pick("b,bl,d,dr,f,g,gl,j,k,l,m,n,p,pr,r,s,sh,sn,t,v,w,z") + pick("a,e,i,o,u,oo,ee,oy")
		}
		words[i] += pick(",,b,g,k,lp,m,nt,sh,v")
	}
	return strings.Join(words, " ")
}

// remarks holds lines of an eSpeak voice and a sentence in its language.
//
//go:embed remarks.txt
var remarks string

// otherLanguages returns each remark alone, and between two fluent English sentences, and eSpeak's English.
func otherLanguages(english []corpus.Clip) (takes []take) {
	lines := strings.Split(strings.TrimSpace(remarks), "\n")
	around, accents := spread(english, len(lines), 2), []string{"en-us", "en-gb+f3", "en-029", "en-gb-scotland", "en-us+f2"}
	for i, line := range lines {
		voice, text, _ := strings.Cut(line, " ")
		alone, sentence := synthesised(foreign, i, voice, text), recorded(remark, around[i])
		between := take{kind: remark, Clip: sentence.Clip, sound: func(ctx context.Context) (audio.Samples, error) {
			said, err := sentence.sound(ctx)
			if err != nil {
				return nil, err
			}
			other, err := alone.sound(ctx)
			return slices.Concat(said, atLevelOf(other, said), said), err
		}}
		between.Text += " " + between.Text
		takes = append(takes, alone, between, synthesised(robotic, i, accents[i%len(accents)], around[i].Text))
	}
	return takes
}

// synthesised returns the nth take of a kind that eSpeak says.
func synthesised(k kind, n int, voice, text string) take {
	clip := corpus.Clip{Path: voice, Text: text, Fold: n % corpus.Folds}
	return take{kind: k, Clip: clip, sound: func(ctx context.Context) (audio.Samples, error) {
		folder, err := os.MkdirTemp("", "clearsay")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(folder)
		path := filepath.Join(folder, "speech.wav")
		out, err := exec.CommandContext(ctx, "espeak-ng", "-v", voice, "-s", "150", "-w", path, text).CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("espeak-ng: %w: %s", err, out)
		}
		return file.Read(path)
	}}
}

func atLevelOf(samples, other audio.Samples) audio.Samples {
	return degrade.Gain(samples, chunk.Decibels(other)-chunk.Decibels(samples))
}
