// Package speechocean reads the corpus speechocean762 (Zhang et al. 2021, OpenSLR 101) in its own layout.
package speechocean

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Utterance is one read sentence with its ratings, which run from 0 to 10.
type Utterance struct {
	ID      string `json:"-"`
	Audio   string `json:"-"`
	Speaker string `json:"-"`
	// Sex is m or f.
	Sex string `json:"-"`
	Age int    `json:"-"`

	Text         string  `json:"text"`
	Total        float64 `json:"total"`
	Accuracy     float64 `json:"accuracy"`
	Fluency      float64 `json:"fluency"`
	Prosody      float64 `json:"prosodic"`
	Completeness float64 `json:"completeness"`
	Words        []Word  `json:"words"`
}

// Word is one token of the text, with its ratings from 0 to 10 and its phones' from 0 to 2.
type Word struct {
	Text     string  `json:"text"`
	Total    float64 `json:"total"`
	Accuracy float64 `json:"accuracy"`
	Stress   float64 `json:"stress"`
	// Phones are the ones that the raters chose as the reference, in ARPAbet with stress digits.
	Phones        Phones    `json:"phones"`
	PhoneAccuracy []float64 `json:"phones-accuracy"`
}

// Phones is a list in some releases of the corpus, and one string in others.
type Phones []string

// UnmarshalJSON reads either form.
func (p *Phones) UnmarshalJSON(data []byte) error {
	var joined string
	if json.Unmarshal(data, &joined) == nil {
		*p = strings.Fields(joined)
		return nil
	}
	return json.Unmarshal(data, (*[]string)(p))
}

// Child reports whether the speaker was under 18.
func (u Utterance) Child() bool { return u.Age < 18 }

// Prompt returns the text with the raters' phones in braces after each word.
func (u Utterance) Prompt() string {
	words := make([]string, len(u.Words))
	for i, w := range u.Words {
		words[i] = w.Text + "{" + strings.Join(w.Phones, " ") + "}"
	}
	return strings.Join(words, " ")
}

// Splits returns those of "test" and "train" that the corpus in a folder has, in that order.
func Splits(dir string) []string {
	var splits []string
	for _, split := range []string{"test", "train"} {
		if _, err := os.Stat(filepath.Join(dir, split, "wav.scp")); err == nil {
			splits = append(splits, split)
		}
	}
	return splits
}

// Read returns the utterances of a split, in the corpus's order.
func Read(dir, split string) ([]Utterance, error) {
	path := filepath.Join(dir, "resource", "scores.json")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var rated map[string]Utterance
	if err := json.Unmarshal(data, &rated); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var audio, speakers, sexes, ages table
	for name, t := range map[string]*table{"wav.scp": &audio, "utt2spk": &speakers, "spk2gender": &sexes, "spk2age": &ages} {
		if err := t.read(filepath.Join(dir, split, name)); err != nil {
			return nil, err
		}
	}
	utterances := make([]Utterance, len(audio.keys))
	for i, id := range audio.keys {
		u, ok := rated[id]
		if !ok {
			return nil, fmt.Errorf("%s has no scores for utterance %s", path, id)
		}
		for _, w := range u.Words {
			if len(w.Phones) != len(w.PhoneAccuracy) {
				return nil, fmt.Errorf("%s: %s in utterance %s has %d phones and %d phone scores", path, w.Text, id, len(w.Phones), len(w.PhoneAccuracy))
			}
		}
		u.ID, u.Audio, u.Speaker = id, filepath.Join(dir, audio.values[id]), speakers.values[id]
		u.Sex = sexes.values[u.Speaker]
		u.Age, err = strconv.Atoi(ages.values[u.Speaker])
		if err != nil {
			return nil, fmt.Errorf("%s has no age for the speaker of utterance %s", filepath.Join(dir, split, "spk2age"), id)
		}
		utterances[i] = u
	}
	return utterances, nil
}

// table is one of Kaldi's lists: a key and a value on each line.
type table struct {
	keys   []string
	values map[string]string
}

func (t *table) read(path string) error {
	data, err := os.ReadFile(path)
	t.values = map[string]string{}
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 1 {
			t.keys = append(t.keys, fields[0])
			t.values[fields[0]] = strings.Join(fields[1:], " ")
		}
	}
	return err
}
