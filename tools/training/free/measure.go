package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"clearsay/audio"
	"clearsay/engine"
	"clearsay/engine/edits"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// outcome is a take with its result as free speech.
type outcome struct {
	take
	Kind kind
	Free result.Result
	// Read is its result with its text, for the accents.
	Read result.Result
}

// measure prints the figures of docs/accuracy.md, and leaves every result in results.jsonl.
func (j *job) measure(ctx context.Context) error {
	takes, err := j.takes(
		sentence, answer, fluent, reversed, spliced, arcticReversed, nonsense, foreign, robotic, remark,
		arctic, accents, stories)
	if err != nil {
		return err
	}
	all, err := each(ctx, j, takes, func(e *engine.Engine, t take, samples audio.Samples) (o outcome, err error) {
		o.take, o.Kind = t, t.kind
		o.Free, err = e.Assess(ctx, samples, "")
		if err == nil && t.kind == accents {
			o.Read, err = e.Assess(ctx, samples, t.Text)
		}
		return o, err
	})
	if err != nil {
		return err
	}
	of := func(k kind) []outcome { return where(all, func(o outcome) bool { return o.kind == k }) }
	fmt.Println("| Check | Figure | Count |\n|---|---|---|")
	if len(of(sentence)) > 0 {
		printRated(of(sentence), of(answer))
		printWords(of(sentence))
	}
	for _, k := range []kind{reversed, arcticReversed, spliced, nonsense, foreign, fluent, robotic, arctic, stories} {
		printShare("Given a band: "+string(k), of(k), hasBand)
	}
	printShare("Another language alone is named", of(foreign), func(o outcome) bool {
		return o.Free.Status == result.NotEnglish
	})
	printShare("A remark between English sentences is left out", of(remark), func(o outcome) bool {
		return hasBand(o) && hasRemark(o)
	})
	printShare("English with a stretch taken for a remark", slices.Concat(of(answer), of(accents), of(stories)), hasRemark)
	printErrorRate("Word error rate: l2-arctic", of(arctic))
	printErrorRate("Word error rate: learners' sentences", of(sentence))
	printShare("The accents: the same band with and without their text", of(accents), func(o outcome) bool {
		return o.Free.Band == o.Read.Band
	})
	printMarks(stories, of(stories))
	printMarks(fluent, of(fluent))
	return writeLines(filepath.Join(j.out, "results.jsonl"), all)
}

func hasBand(o outcome) bool { return o.Free.Band != 0 }

func hasRemark(o outcome) bool {
	return slices.ContainsFunc(o.Free.Stretches, func(s result.Stretch) bool { return s.Kind == result.OtherLanguage })
}

// total is the score, or zero where there is no band, so that refusing hard speech never helps.
func total(o outcome) float64 { return one(hasBand(o)) * o.Free.Score }

// rating is the experts' total on the score's scale.
func rating(o outcome) float64 { return 10 * o.Median[0] }

func printRated(sentences, answers []outcome) {
	scores, ratings := column(sentences, total), column(sentences, rating)
	printFigure("Sentence total", stats.Pearson(scores, ratings), len(sentences))
	fluency := column(sentences, func(o outcome) float64 { return o.Free.Fluency })
	ratedFluency := column(sentences, func(o outcome) float64 { return o.Median[2] })
	printFigure("Sentence fluency", stats.Pearson(fluency, ratedFluency), len(sentences))
	joined, means := column(answers, total), column(answers, rating)
	printFigure("Eight sentences joined: Pearson", stats.Pearson(joined, means), len(answers))
	printFigure("Eight sentences joined: slope", slope(means, joined), len(answers))
	weak := where(answers, func(o outcome) bool { return rating(o) < 50 })
	excess := column(weak, func(o outcome) float64 { return o.Free.Score - rating(o) })
	printFigure("Joined, rated under 50: points above the rating", stat.Mean(excess, nil), len(weak))
	fair := where(sentences, func(o outcome) bool { return rating(o) >= 50 })
	printShare("No band though rated 5 or more", fair, func(o outcome) bool { return !hasBand(o) })
	printShare("The total is under all three of its parts", where(sentences, hasBand), func(o outcome) bool {
		return o.Free.Score < min(o.Free.Accuracy, o.Free.Fluency, o.Free.Prosody)
	})
	speakers := column(sentences, func(o outcome) string { return o.Speaker })
	children, _ := stats.DFF(scores, ratings, column(sentences, func(o outcome) float64 { return one(o.Child) }), speakers)
	female, _ := stats.DFF(scores, ratings, column(sentences, func(o outcome) float64 { return one(o.Female) }), speakers)
	printFigure("DFF for children", children.Value, len(sentences))
	printFigure("DFF for female speakers", female.Value, len(sentences))
}

// ratedWord is a word of a prompt with the result's word in its place, which is the zero value if there is none.
type ratedWord struct {
	result.Word
	rating float64
}

func printWords(sentences []outcome) {
	var words []ratedWord
	for _, o := range sentences {
		for i, partner := range partners(bareWords(o.Text), o.Free.Words) {
			words = append(words, ratedWord{rating: o.Words[i].Median})
			if partner != nil {
				words[len(words)-1].Word = *partner
			}
		}
	}
	scores := column(words, func(w ratedWord) float64 { return w.Score })
	ratings := column(words, func(w ratedWord) float64 { return w.rating })
	printFigure("Word score", stats.Pearson(scores, ratings), len(words))
	red := func(w ratedWord) bool { return w.Verdict.Red() }
	printShare("Words rated 5 or less that are red", where(words, func(w ratedWord) bool { return w.rating <= 5 }), red)
	printShare("Words rated 10 that are red", where(words, func(w ratedWord) bool { return w.rating == 10 }), red)
}

func printErrorRate(name string, outcomes []outcome) {
	errors, words := 0.0, 0
	for _, o := range outcomes {
		unhyphenated := strings.NewReplacer("-", " ")
		meant, heard := bareWords(unhyphenated.Replace(o.Text)), bareWords(unhyphenated.Replace(o.Free.Text))
		for _, step := range edits.Words(meant, heard) {
			errors += one(step.A == edits.Gap || step.B == edits.Gap || meant[step.A] != heard[step.B])
		}
		words += len(meant)
	}
	printPercentage(name, errors/float64(words), words)
}

func printMarks(k kind, outcomes []outcome) {
	words := slices.Concat(column(outcomes, func(o outcome) []result.Word { return o.Free.Words })...)
	printShare("Amber words: "+string(k), words, func(w result.Word) bool { return w.Verdict == result.Accented })
	printShare("Red words: "+string(k), words, func(w result.Word) bool { return w.Verdict.Red() })
	printShare("Unsure words: "+string(k), words, func(w result.Word) bool { return w.Unsure })
}
