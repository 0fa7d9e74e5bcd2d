package validity

import (
	"strings"

	"clearsay/batch/validity/speechocean"
	"clearsay/engine/edits"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// speechocean762's phone ratings: 0 is wrong or missed, 1 is right with a heavy accent, 2 is right.
const (
	ratedWrong   = 0.5
	ratedDoubted = 1.5
)

// Aspect is the correlation of one part of the results with its labels.
type Aspect struct {
	Name string `json:"name"`
	// N of the scored recordings' Labelled items were matched with one in a result. Fewer match from the text alone or
	// in free speech, where the engine's phones and words are its own.
	N        int    `json:"n"`
	Labelled int    `json:"labelled"`
	Pearson  Figure `json:"pearson"`
}

// labelled calls word and sound with each word and phone of a result that has a label.
func labelled(r Response, word func(result.Word, speechocean.Word), sound func(p result.Phone, rating float64)) {
	var words []result.Word
	var got, want []string
	for _, w := range r.Result.Words {
		if w.Verdict != result.Added {
			words, got = append(words, w), append(got, strings.Join(plainWords(w.Text), ""))
		}
	}
	for _, w := range r.Labels.Words {
		want = append(want, strings.Join(plainWords(w.Text), ""))
	}
	for _, s := range edits.Words(got, want) {
		if s.A == edits.Gap || s.B == edits.Gap {
			continue
		}
		label := r.Labels.Words[s.B]
		word(words[s.A], label)
		sounds, names := expectedSounds(words[s.A])
		for _, s := range edits.PhoneNames(names, phones(strings.Join(label.Phones, " "))) {
			if s.A != edits.Gap && s.B != edits.Gap {
				sound(sounds[s.A], label.PhoneAccuracy[s.B])
			}
		}
	}
}

// expectedSounds returns the sounds of some words that are not added ones, and their names.
func expectedSounds(words ...result.Word) (sounds []result.Phone, names []string) {
	for _, w := range words {
		for _, p := range w.Phones {
			if w.Verdict != result.Added && p.Verdict != result.Added {
				sounds, names = append(sounds, p), append(names, p.Phone.String())
			}
		}
	}
	return sounds, names
}

func aspects(scored []Response) []Aspect {
	var sound, word, wordTotal, total, accuracy, fluency, prosody pairs
	var sounds, words int
	for _, r := range scored {
		if r.Labels == nil {
			continue
		}
		total.add(r.Result.Score, r.Labels.Total, r.Speaker)
		accuracy.add(r.Result.Accuracy, r.Labels.Accuracy, r.Speaker)
		fluency.add(r.Result.Fluency, r.Labels.Fluency, r.Speaker)
		prosody.add(r.Result.Prosody, r.Labels.Prosody, r.Speaker)
		labelled(r, func(w result.Word, label speechocean.Word) {
			word.add(w.Score, label.Accuracy, r.Speaker)
			wordTotal.add(w.Score, label.Total, r.Speaker)
		}, func(p result.Phone, rating float64) { sound.add(p.Score, rating, r.Speaker) })
		for _, w := range r.Labels.Words {
			words, sounds = words+1, sounds+len(w.Phones)
		}
	}
	n := len(total.x)
	if n == 0 {
		return nil
	}
	aspect := func(name string, p pairs, labelled int) Aspect {
		return Aspect{name, len(p.x), labelled, p.figure(stats.Pearson)}
	}
	return []Aspect{
		aspect("phone", sound, sounds), aspect("word", word, words), aspect("word_total", wordTotal, words),
		aspect("total", total, n), aspect("accuracy", accuracy, n), aspect("fluency", fluency, n), aspect("prosody", prosody, n),
	}
}

// Detection is how well marks find errors.
type Detection struct {
	Errors      int    `json:"errors"`
	Marked      int    `json:"marked"`
	F1          Figure `json:"f1"`
	Precision   Figure `json:"precision"`
	Recall      Figure `json:"recall"`
	FalseAlarms Figure `json:"false_alarm_rate"`
}

// detection sums the counts of some recordings.
func detection(counts []stats.Detection, speakers []string) Detection {
	of := func(measure func(stats.Detection) float64) Figure {
		return estimate(speakers, func(drawn []int) float64 { return measure(stats.Sum(stats.Pick(counts, drawn))) })
	}
	all := stats.Sum(counts)
	return Detection{all.Hits + all.Misses, all.Hits + all.FalseAlarms,
		of(stats.Detection.F1), of(stats.Detection.Precision), of(stats.Detection.Recall), of(stats.Detection.FalseAlarmRate)}
}

// Red is how well wrong and skipped sounds find the phones rated 0.5 or less.
type Red struct {
	Detection
	// Doubted is the share of those sounds that were rated under 1.5.
	Doubted Figure `json:"rated_under_1_5"`
}

func redSounds(scored []Response) *Red {
	var wrong, doubted []stats.Detection
	var speakers []string
	for _, r := range scored {
		if r.Labels == nil {
			continue
		}
		var w, d stats.Detection
		labelled(r, func(result.Word, speechocean.Word) {}, func(p result.Phone, rating float64) {
			w.Add(p.Verdict.Red(), rating <= ratedWrong)
			d.Add(p.Verdict.Red(), rating < ratedDoubted)
		})
		wrong, doubted, speakers = append(wrong, w), append(doubted, d), append(speakers, r.Speaker)
	}
	if speakers == nil {
		return nil
	}
	return &Red{detection(wrong, speakers), detection(doubted, speakers).Precision}
}
