package main

import (
	"context"
	"sync"

	"clearsay/engine/result"
	"clearsay/engine/stats"
	"clearsay/tools/training/corpus"
)

// raters measures agreement with speechocean762's experts, with their phones in braces. A refusal scores 0.
func (b *bench) raters(ctx context.Context) error {
	var (
		counts          tally
		mu              sync.Mutex
		red             stats.Detection
		scores, ratings []float64
		child, female   []float64
		speakers        []string
	)
	clips := b.heldOut(corpus.Learner)
	err := b.each(ctx, clips, func(t *trial) error {
		r, err := t.stream.Rescore(ctx, t.Braced)
		if err != nil {
			return err
		}
		countSentence(&counts, t, r)
		countWords(&counts, t, r)
		mu.Lock()
		for w, word := range t.Words {
			for k, sound := range expectedSounds(wordAt(r, w)) {
				red.Add(sound.Verdict.Red(), word.Phones[k] <= 0.5)
			}
		}
		scores, ratings = append(scores, r.Score), append(ratings, t.Median[0])
		child, female = append(child, indicator(t.Child)), append(female, indicator(t.Female))
		speakers = append(speakers, t.Speaker)
		mu.Unlock()
		return otherText(ctx, t, clips, &counts)
	})
	counts.print()
	printFigure("Raters: F1 of red against phones rated 0.5 or less", red.F1(), len(scores))
	children, _ := stats.DFF(scores, ratings, child, speakers)
	females, _ := stats.DFF(scores, ratings, female, speakers)
	printFigure("Raters: DFF for children", children.Value, len(scores))
	printFigure("Raters: DFF for female speakers", females.Value, len(scores))
	return err
}

func countSentence(counts *tally, t *trial, r result.Result) {
	counts.addPair("Raters: sentence total", r.Score, t.Median[0])
	counts.addPair("Raters: sentence total, from the text alone", t.result.Score, t.Median[0])
	counts.addPair("Raters: accuracy", r.Accuracy, t.Median[1])
	counts.addPair("Raters: fluency", r.Fluency, t.Median[2])
	counts.addPair("Raters: prosody", r.Prosody, t.Median[3])
	counts.add("Raters: refused, %", t.result.Status != result.Scored)
	counts.add("Raters: the score is under all three of its parts, %", r.Score < min(r.Accuracy, r.Fluency, r.Prosody))
	if t.Median[0] >= 9 {
		for _, word := range t.result.Words {
			counts.add("Raters: words marked in sentences rated 9 or 10, %", word.Verdict.Marked())
		}
	}
}

func countWords(counts *tally, t *trial, r result.Result) {
	for w, rated := range t.Words {
		word := wordAt(r, w)
		counts.addPair("Raters: word", word.Score, rated.Total)
		flagged, misstressed := wordAt(t.result, w).Stress == result.StressWrong, rated.Misstressed > 0.5
		if flagged {
			counts.add("Raters: stress flags that they agree with, %", misstressed)
		}
		if misstressed {
			counts.add("Raters: their misplaced stresses that are flagged, %", flagged)
		}
		sounds := append(expectedSounds(word), make([]result.Phone, len(rated.Phones))...)
		for k, rating := range rated.Phones {
			counts.addPair("Raters: phone", sounds[k].Score, rating)
			counts.add("Raters: sounds marked, %", sounds[k].Verdict.Marked())
			if sounds[k].Verdict.Red() {
				counts.add("Raters: red sounds that they rated under 1.5, %", rating < 1.5)
			}
		}
	}
}
