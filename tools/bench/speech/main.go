// Command speech speaks the benchmark's recordings with the project's voices.
//
// It writes each input as NAME.csv, a manifest for `clearsay score`, beside its WAV files. It is a program of its
// own because Linux counts a parent's peak memory as its child's, so the program that measures must stay small.
package main

import (
	"context"
	_ "embed"
	"encoding/csv"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/models"
)

//go:embed sentences.txt
var sentences string

// A take with no text is free speech.
type take struct {
	text  string
	sound audio.Samples
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: speech FOLDER")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	pool, err := speak(strings.Split(strings.TrimSpace(sentences), "\n"))
	if err != nil {
		return err
	}
	inputs := map[string][]take{"sentences-4": pool[:4], "sentences-40": pool}
	for _, seconds := range []int{30, 60, 300, 600} {
		read := join(pool, seconds)
		inputs[fmt.Sprintf("read-%d", seconds)] = []take{read}
		inputs[fmt.Sprintf("free-%d", seconds)] = []take{{sound: read.sound}}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, takes := range inputs {
		if err := save(folder, name, takes); err != nil {
			return err
		}
	}
	return nil
}

// speak says every fourth sentence in the British voice, at speeds from a learner's to a fluent speaker's.
func speak(texts []string) ([]take, error) {
	dir, err := models.Find()
	if err != nil {
		return nil, err
	}
	lex, err := lexicon.Open(dir)
	if err != nil {
		return nil, err
	}
	american, err := voice.Open(dir, voice.American)
	if err != nil {
		return nil, err
	}
	defer american.Close()
	british, err := voice.Open(dir, voice.British)
	if err != nil {
		return nil, err
	}
	defer british.Close()

	var takes []take
	for i, text := range texts {
		tokens, err := prompt.Parse(lex, text)
		if err != nil {
			return nil, err
		}
		speaker := []*voice.Voice{american, american, american, british}[i%4]
		sound, err := speaker.Say(context.Background(), tokens, []float64{0.9, 1, 0.8}[i%3])
		if err != nil {
			return nil, err
		}
		breath := make(audio.Samples, (2+i%3)*audio.Rate/10)
		takes = append(takes, take{text, slices.Concat(breath[:len(breath)/2], sound, breath)})
	}
	return takes, nil
}

// join makes one take of at least the given length, going through the pool in a new order each time round.
func join(pool []take, seconds int) take {
	var texts []string
	var sound audio.Samples
	strides := []int{1, 3, 7, 9, 11} // each shares no factor with the pool's size
	for i := 0; len(sound) < seconds*audio.Rate; i++ {
		next := pool[i*strides[i/len(pool)%len(strides)]%len(pool)]
		texts, sound = append(texts, next.text), append(sound, next.sound...)
	}
	return take{strings.Join(texts, " "), sound}
}

func save(folder, name string, takes []take) error {
	rows := [][]string{{"audio", "text"}}
	for i, t := range takes {
		wav := fmt.Sprintf("%s-%d.wav", name, i+1)
		if err := file.Write(filepath.Join(folder, wav), t.sound); err != nil {
			return err
		}
		rows = append(rows, []string{wav, t.text})
	}
	f, err := os.Create(filepath.Join(folder, name+".csv"))
	if err != nil {
		return err
	}
	return errors.Join(csv.NewWriter(f).WriteAll(rows), f.Close())
}
