// Package corpus lists the speech that the scorer is trained and measured on, with its labels and folds.
package corpus

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"clearsay/batch/sheet"
	"clearsay/batch/validity/speechocean"
)

// Folds is the number of cross-validation folds.
const Folds = 4

// Set is a kind of speech.
type Set string

// The sets.
const (
	Learner   Set = "learner"
	Fluent    Set = "fluent"
	Words     Set = "words"
	Rhymes    Set = "rhymes"
	Synthetic Set = "synthetic"
	// Halting is speech that goes word by word.
	Halting Set = "halting"
	// Noise has no speech.
	Noise Set = "noise"
)

// Aspects are a sentence's total, accuracy, fluency and prosody, from 0 to 10.
type Aspects [4]float64

// Ratings that nobody gave: what speech of each kind is assumed to deserve.
var (
	native = Aspects{9.7, 9.8, 9.8, 9.7}
	second = Aspects{9, 9, 9.2, 9}
	// WordByWord is for clear words with a pause after each.
	WordByWord = Aspects{7, 9.5, 4, 4}
)

// secondLanguage matches the accents of Common Voice speakers who are fluent but may not be native.
var secondLanguage = regexp.MustCompile(
	`(?i)India|Thai|Ugand|Kenya|East(ern)? Africa|^african|Filipino|philippines|Latin|malaysia|hongkong|singapore`)

// Clip is one recording.
type Clip struct {
	Set     Set
	Path    string
	Speaker string
	Fold    int
	Text    string
	// Meant is the text without its deliberate errors, for a synthetic clip.
	Meant string
	// Row is the line of an unrated clip in its manifest.
	Row sheet.Row
	// Child and Female are known for rated clips only.
	Child, Female bool
	// Braced is the text with the raters' phones, for a rated clip.
	Braced string
	// Median is the corpus's own rating. Mean is the mean of the five raters, shifted to the same average.
	Median, Mean Aspects
	// Words has an entry for each token of a rated clip.
	Words []Word
}

// Word holds a word's ratings from 0 to 10, and its phones' from 0 to 2.
type Word struct {
	Median, Mean float64
	Phones       []float64
	// Total is the corpus's own rating of the word.
	Total float64
	// Misstressed is the share of the raters who heard the stress on a wrong syllable.
	Misstressed float64
}

// HeldOut reports whether the models of the clip's fold never heard its speaker. Each fold holds out its learners,
// but only fold 0 holds out unrated speech, since the folds share the training on the rest.
func (c Clip) HeldOut() bool { return c.Set == Learner || c.Fold == 0 }

// Native reports whether the clip is of a native speaker.
func (c Clip) Native() bool { return c.Set != Synthetic && c.Median == native }

// Load lists the clips that may be trained on and have a text.
func Load(dir string) ([]Clip, error) {
	clips, err := learners(filepath.Join(dir, "speechocean762"))
	if err != nil {
		return nil, err
	}
	for _, s := range []struct {
		set    Set
		folder string
	}{{Fluent, "fluent-sentences"}, {Fluent, "many-speakers"}, {Words, "british-words"}, {Rhymes, "rhymes"}} {
		more, err := Manifest(filepath.Join(dir, s.folder, "manifest.csv"), s.set)
		if err != nil {
			return nil, err
		}
		clips = append(clips, slices.DeleteFunc(more, func(c Clip) bool { return c.Text == "" })...)
	}
	return clips, nil
}

// largeSpeakers have hundreds of clips each, and are dealt to different folds. Fold 0 is the one that holds unrated
// speakers out, so it gets one speaker of the single words and one of the rhymes.
var largeSpeakers = []string{"s3", "slt", "kathleen", "p239", "M3", "s1", "s2", "bdl", "ls26", "ls27", "F1", "ls19"}

// Manifest lists unrated clips.
func Manifest(path string, set Set) ([]Clip, error) {
	table, err := sheet.Read(path, "audio")
	if err != nil {
		return nil, err
	}
	var clips []Clip
	for _, row := range table.Rows {
		clip := Clip{
			Set: set, Path: row.Path("audio"), Speaker: row.Get("speaker"), Text: row.Get("text"),
			Meant: row.Get("meant"), Row: row, Median: native,
		}
		if secondLanguage.MatchString(row.Get("accent")) {
			clip.Median = second
		}
		// Common Voice 1 names no speakers, only what they declared, so each of its clips counts as a speaker.
		if strings.HasPrefix(clip.Speaker, "cv1-") {
			clip.Speaker = filepath.Base(clip.Path)
		}
		clip.Mean, clip.Fold = clip.Median, int(crc32.ChecksumIEEE([]byte(clip.Speaker))%Folds)
		if slices.Contains(largeSpeakers, clip.Speaker) {
			clip.Fold = slices.Index(largeSpeakers, clip.Speaker) % Folds
		}
		clips = append(clips, clip)
	}
	return clips, nil
}

// detail is each rater's scores.
type detail struct {
	Total, Accuracy, Fluency, Prosodic []float64
	Words                              []struct{ Total, Stress []float64 }
}

func learners(dir string) ([]Clip, error) {
	utterances, err := speechocean.Read(dir, "train")
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(filepath.Join(dir, "resource", "scores-detail.json"))
	if err != nil {
		return nil, err
	}
	var details map[string]detail
	if err := json.Unmarshal(data, &details); err != nil {
		return nil, fmt.Errorf("scores-detail.json: %w", err)
	}
	clips := make([]Clip, len(utterances))
	folds := map[string]int{}
	var shift Aspects
	for i, u := range utterances {
		if _, seen := folds[u.Speaker]; !seen {
			folds[u.Speaker] = len(folds) % Folds
		}
		d := details[u.ID]
		clip := Clip{
			Set: Learner, Path: u.Audio, Speaker: u.Speaker, Fold: folds[u.Speaker], Text: u.Text, Braced: u.Prompt(),
			Child: u.Child(), Female: u.Sex == "f",
			Median: Aspects{u.Total, u.Accuracy, u.Fluency, u.Prosody},
			Mean:   Aspects{mean(d.Total), mean(d.Accuracy), mean(d.Fluency), mean(d.Prosodic)},
		}
		for w, word := range u.Words {
			// A rater gives 10 for right stress and 5 for wrong.
			clip.Words = append(clip.Words, Word{
				Median: (word.Total + word.Accuracy) / 2, Mean: mean(d.Words[w].Total), Phones: word.PhoneAccuracy,
				Total: word.Total, Misstressed: (10 - mean(d.Words[w].Stress)) / 5,
			})
		}
		for k := range shift {
			shift[k] += (clip.Median[k] - clip.Mean[k]) / float64(len(clips))
		}
		clips[i] = clip
	}
	for i := range clips {
		for k := range shift {
			clips[i].Mean[k] += shift[k]
		}
	}
	return clips, nil
}

func mean(values []float64) (m float64) {
	for _, v := range values {
		m += v / float64(len(values))
	}
	return m
}
