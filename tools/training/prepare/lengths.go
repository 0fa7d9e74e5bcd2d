package main

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"clearsay/engine/align"
	"clearsay/engine/delivery"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/models/bundle"
	"clearsay/tools/training/corpus"
)

// spokenVowel is a vowel of a fluent speaker.
type spokenVowel struct {
	phone           phone.Phone
	stressed, final bool
	// length is the natural log of its milliseconds.
	length float64
}

// deliveryFile returns the bundle's parameters of delivery, with the vowels' lengths fitted anew.
func (j *job) deliveryFile() ([]byte, error) {
	var p delivery.Parameters
	shipped, err := bundle.Shipped()
	if err != nil {
		return nil, err
	}
	vowels, err := j.fluentVowels()
	if err := errors.Join(err, shipped.Decode(bundle.Delivery, &p)); err != nil {
		return nil, err
	}
	fitLengths(&p, vowels)
	data, err := json.MarshalIndent(p, "", " ")
	return append(data, '\n'), err
}

// fluentVowels returns the vowels of the native speakers' clean sentences.
func (j *job) fluentVowels() ([]spokenVowel, error) {
	takes, err := j.loadTakes()
	if err != nil {
		return nil, err
	}
	posteriors, err := openTable[float32](j.path("posteriors.f32"), posteriorsWidth)
	if err != nil {
		return nil, err
	}
	defer posteriors.Close()
	var vowels []spokenVowel
	for _, t := range takes {
		if t.Set != corpus.Fluent || t.Copy != 0 || !t.Native() {
			continue
		}
		tokens, err := prompt.Parse(j.lexicon, t.Text)
		if err != nil {
			return nil, err
		}
		frames, err := t.frames(posteriors)
		if err != nil {
			return nil, err
		}
		vowels = append(vowels, vowelsOf(tokens, align.Align(tokens, frames).Words, frames)...)
	}
	return vowels, nil
}

func vowelsOf(tokens []prompt.Token, words []align.Word, frames []frame.Frame) (vowels []spokenVowel) {
	for w, word := range words {
		if word.Token < 0 {
			continue
		}
		for _, sound := range word.Sounds {
			start, end := sound.Extent.Times(frames)
			if sound.Phone.IsVowel() {
				stressed := sound.Stress == phone.Primary && !tokens[word.Token].Function
				vowels = append(vowels, spokenVowel{phone: sound.Phone, stressed: stressed, length: math.Log(1000 * (end - start))})
			}
		}
		_, end := word.Extent().Times(frames)
		next := math.Inf(1)
		if w+1 < len(words) && words[w+1].Token >= 0 {
			next, _ = words[w+1].Extent().Times(frames)
		}
		if next-end >= delivery.ShortestPause && len(vowels) > 0 {
			vowels[len(vowels)-1].final = true
		}
	}
	return vowels
}

// fitLengths sets each vowel's usual length inside a run, and how much longer the last vowel of a run is.
func fitLengths(p *delivery.Parameters, vowels []spokenVowel) {
	// A rare vowel is drawn towards its other degree of stress, as if by so many more examples.
	const prior = 3
	lengths := func(keep func(spokenVowel) bool) (all []float64) {
		for _, v := range vowels {
			if keep(v) {
				all = append(all, v.length)
			}
		}
		return all
	}
	var lengthenings []float64
	p.Vowels = map[string]delivery.VowelLengths{}
	for name := phone.AA; name <= phone.ZH; name++ {
		if !name.IsVowel() {
			continue
		}
		either := stat.Mean(lengths(func(v spokenVowel) bool { return v.phone == name && !v.final }), nil)
		usual := func(stressed bool) float64 {
			inside := lengths(func(v spokenVowel) bool { return v.phone == name && v.stressed == stressed && !v.final })
			length := stat.Mean(append(inside, slices.Repeat([]float64{either}, prior)...), nil)
			for _, final := range lengths(func(v spokenVowel) bool { return v.phone == name && v.stressed == stressed && v.final }) {
				lengthenings = append(lengthenings, final-length)
			}
			return math.Round(math.Exp(length))
		}
		p.Vowels[name.String()] = delivery.VowelLengths{Unstressed: usual(false), Stressed: usual(true)}
	}
	p.FinalLengthening = math.Round(100*math.Exp(stat.Mean(lengthenings, nil))) / 100
}
