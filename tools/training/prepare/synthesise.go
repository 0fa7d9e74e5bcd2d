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

	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/lexicon"
	"clearsay/engine/onnx"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/models"
	"clearsay/tools/training/corpus"
	"clearsay/tools/training/kokoro"
)

var fillers = []string{"um{AH1 M},", "uh{AH1},", "erm{ER1 M},", "er{ER1},"}

// synthesise has Kokoro's voices say words and sentences with deliberate errors. Real speech teaches a recogniser to
// hear the word that was meant; this teaches it to hear the sounds that were made. Clips that exist are kept.
func (j *job) synthesise(ctx context.Context) error {
	clips, err := corpus.Load(j.corpora)
	if err := errors.Join(err, onnx.Init(j.models), os.MkdirAll(j.path("synthetic"), 0o750)); err != nil {
		return err
	}
	synthesiser, err := kokoro.Open(models.Dir(j.path("kokoro")))
	if err != nil {
		return err
	}
	defer synthesiser.Close()
	rows := make([][]string, 1+j.synthetic/j.every)
	rows[0] = []string{"audio", "text", "meant", "speaker"}
	err = each(ctx, "synthesise", len(rows)-1, func(i int, rng *rand.Rand) error {
		voice, name := kokoro.Voices[i%len(kokoro.Voices)], strconv.Itoa(i)+".wav"
		s := j.script(clips, rng.IntN(9) == 0, voice.British(), rng)
		rows[1+i] = []string{name, strings.Join(s.said, " "), strings.Join(s.meant, " "), string(voice)}
		if exists(j.path("synthetic", name)) {
			return nil
		}
		samples, err := synthesiser.Say(ctx, voice, s.words, 0.88+0.24*rng.Float64())
		if err != nil {
			return fmt.Errorf("%s: %w", rows[1+i][1], err)
		}
		return file.Write(j.path("synthetic", name), samples)
	})
	if err != nil {
		return err
	}
	return sheet.WriteFile(j.path("synthetic", "manifest.csv"), rows)
}

// script is a text to synthesise. said and meant give each word with its phones in braces, with and without errors.
type script struct {
	words       []kokoro.Word
	said, meant []string
}

// script picks a word or a phrase from the corpora's texts, and spoils some of its words.
func (j *job) script(clips []corpus.Clip, single, british bool, rng *rand.Rand) script {
	tokens := j.phrase(clips, single, rng)
	var s script
	for w, meant := range firstReadings(tokens, british) {
		token, said := tokens[w], meant
		switch {
		case slices.Contains([]string{"um,", "uh,", "erm,", "er,"}, token.Text):
		case !token.Function && corpus.Syllables(meant) > 1 && rng.IntN(4) == 0:
			said = moveStress(meant, rng)
		default:
			said = spoil(meant, token.Function, rng)
		}
		weak := token.Function && w < len(tokens)-1
		s.words = append(s.words, kokoro.Word{Sounds: said, Weak: weak, Comma: token.Break != prompt.NoBreak})
		s.said, s.meant = append(s.said, corpus.Braces(token, said)), append(s.meant, corpus.Braces(token, meant))
	}
	return s
}

// phrase returns one content word, or up to twelve words in a row, all of them in the dictionary.
func (j *job) phrase(clips []corpus.Clip, single bool, rng *rand.Rand) []prompt.Token {
	for {
		words := strings.Fields(strings.ToLower(clips[rng.IntN(len(clips))].Text))
		n := 1
		if !single {
			n = 7 + rng.IntN(6)
		}
		if len(words) < n {
			continue
		}
		words = words[rng.IntN(len(words)-n+1):][:n]
		if !single && rng.IntN(10) == 0 {
			words = slices.Insert(words, rng.IntN(n), fillers[rng.IntN(len(fillers))])
		}
		tokens, err := prompt.Parse(j.lexicon, strings.Join(words, " "))
		unknown := func(t prompt.Token) bool { return t.Guessed || len(t.Readings) == 0 }
		if err == nil && len(tokens) == len(words) && !slices.ContainsFunc(tokens, unknown) && (!single || !tokens[0].Function) {
			return tokens
		}
	}
}

// spoil changes about one sound in five, and drops or adds a few, as learners do. Weak vowels are left alone, since
// the voices blur them and the label would be false.
func spoil(meant []phone.Sound, function bool, rng *rand.Rand) []phone.Sound {
	extraVowel := func() phone.Sound {
		return lexicon.NewSound([]phone.Phone{phone.AH, phone.AH, phone.EH, phone.IH}[rng.IntN(4)], phone.Unstressed)
	}
	var said []phone.Sound
	for i, sound := range meant {
		vowel, chance := sound.Phone.IsVowel(), rng.Float64()
		beforeConsonant := i+1 == len(meant) || !meant[i+1].Phone.IsVowel()
		switch {
		case vowel && (sound.Stress == phone.Unstressed || function) && sound.Phone != phone.IH:
			said = append(said, sound)
		case i == 0 && sound.Phone == phone.S && beforeConsonant && chance < 0.3:
			said = append(said, extraVowel(), sound)
		case chance < 0.22 || vowel && chance < 0.35:
			said = append(said, corpus.Substitute(meant, i, rng)[i])
		case !vowel && chance < 0.27 && len(meant) > 2 && i > 0:
			// The sound is lost.
		case !vowel && chance < 0.31 && beforeConsonant:
			said = append(said, sound, extraVowel())
		default:
			said = append(said, sound)
		}
	}
	if rng.IntN(16) == 0 {
		said, _ = corpus.Insert(said, rng)
	}
	return slices.CompactFunc(said, func(a, b phone.Sound) bool { return a.Phone == b.Phone })
}

// moveStress puts the main stress on another syllable.
func moveStress(meant []phone.Sound, rng *rand.Rand) []phone.Sound {
	said := slices.Clone(meant)
	var others []int
	for i, sound := range meant {
		if sound.Phone.IsVowel() {
			said[i] = lexicon.NewSound(sound.Phone, phone.Unstressed)
			if sound.Stress != phone.Primary {
				others = append(others, i)
			}
		}
	}
	if others == nil {
		return meant
	}
	at := others[rng.IntN(len(others))]
	said[at] = lexicon.NewSound(said[at].Phone, phone.Primary)
	return said
}
