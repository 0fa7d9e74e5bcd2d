package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/tools/training/corpus"
)

const syntheticClips = 3000

var fillers = []string{"um{AH1 M},", "uh{AH1},", "erm{ER1 M},", "er{ER1},"}

// synthesise has the shipped voices say words and sentences with deliberate errors. Real speech teaches a recogniser
// to hear the word that was meant; this teaches it to hear the sounds that were made.
func (j *job) synthesise(ctx context.Context) error {
	clips, err := j.clips()
	american, err1 := voice.Open(j.models, voice.American)
	british, err2 := voice.Open(j.models, voice.British)
	if err := errors.Join(err, err1, err2, os.MkdirAll(j.path("synthetic"), 0o750)); err != nil {
		return err
	}
	defer american.Close()
	defer british.Close()
	rows := make([][]string, 1+syntheticClips/j.every)
	rows[0] = []string{"audio", "text", "speaker", "set"}
	err = each(ctx, "synthesise", len(rows)-1, func(i int, rng *rand.Rand) error {
		speaker, set := american, corpus.Synthetic
		if i%3 == 0 {
			speaker = british
		}
		tokens, text := j.script(clips, i%2 == 0, speaker == british, rng)
		pieces := [][]prompt.Token{tokens}
		if i%24 == 1 {
			set, pieces = corpus.Halting, slices.Collect(slices.Chunk(tokens, 1))
		}
		var samples audio.Samples
		pause := 0.1 + 0.5*rng.Float64()
		for _, piece := range pieces {
			said, err := speaker.Say(ctx, piece, 0.8+0.35*rng.Float64())
			if err != nil {
				return fmt.Errorf("%s: %w", text, err)
			}
			samples = slices.Concat(samples, said, make(audio.Samples, int(pause*rng.Float64()*audio.Rate)))
		}
		name := strconv.Itoa(i) + ".wav"
		rows[1+i] = []string{name, text, "clip" + strconv.Itoa(i), string(set)}
		return file.Write(j.path("synthetic", name), samples)
	})
	if err != nil {
		return err
	}
	return sheet.WriteFile(j.path("synthetic", "manifest.csv"), rows)
}

// script picks a word or a phrase from the corpora's texts, and spoils some of its words, giving those in braces.
func (j *job) script(clips []corpus.Clip, single, british bool, rng *rand.Rand) ([]prompt.Token, string) {
	for {
		words := strings.Fields(strings.ToLower(clips[rng.IntN(len(clips))].Text))
		from, n, share := rng.IntN(len(words)), 1, 0.55
		if !single {
			from, n, share = rng.IntN(max(len(words)-7, 1)), 3+rng.IntN(6), 0.3
		}
		words = words[from:min(from+n, len(words))]
		if !single && rng.IntN(8) == 0 {
			words = slices.Insert(words, rng.IntN(len(words)), fillers[rng.IntN(len(fillers))])
		}
		tokens, err := prompt.Parse(j.lexicon, strings.Join(words, " "))
		if err != nil || len(tokens) != len(words) || single != (len(words) == 1) || single && tokens[0].Function ||
			slices.ContainsFunc(tokens, func(t prompt.Token) bool { return t.Guessed || len(t.Readings) == 0 }) {
			continue
		}
		for w, sounds := range firstReadings(tokens, british) {
			if rng.Float64() < share && !strings.Contains(words[w], "{") {
				words[w] = corpus.Braces(tokens[w], spoil(sounds, rng))
			}
		}
		text := strings.Join(words, " ")
		if tokens, err = prompt.Parse(j.lexicon, text); err == nil {
			return tokens, text
		}
	}
}

// spoil changes, drops or adds a sound, as learners do.
func spoil(sounds []phone.Sound, rng *rand.Rand) []phone.Sound {
	at, kind := rng.IntN(len(sounds)), rng.Float64()
	vowel := lexicon.NewSound([]phone.Phone{phone.AH, phone.AH, phone.EH, phone.IH}[rng.IntN(4)], phone.Unstressed)
	switch {
	case sounds[at].Phone.IsVowel() || len(sounds) < 3 || kind > 0.35:
		changed := corpus.Substitute(sounds, at, rng)
		// The voices blur these, so the label would be false.
		blurred := []phone.Phone{phone.AA, phone.AO, phone.ER, phone.R}
		if slices.Contains(blurred, changed[at].Phone) && (changed[at].Phone != phone.R || at > 0 && sounds[at-1].Phone.IsVowel()) {
			return sounds
		}
		return changed
	case kind > 0.15:
		return slices.Delete(slices.Clone(sounds), at, at+1)
	case at == 0 && sounds[0].Phone == phone.S:
		return slices.Insert(slices.Clone(sounds), 0, vowel)
	case at+1 == len(sounds) || !sounds[at+1].Phone.IsVowel():
		return slices.Insert(slices.Clone(sounds), at+1, vowel)
	}
	return sounds
}
