package main

import (
	"context"
	"math"
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

// fluent counts false alarms on fluent speech, and how often a phone changed in the prompt is noticed.
func (b *bench) fluent(ctx context.Context) error {
	var counts tally
	defer counts.print()
	return b.each(ctx, corpus.Fluent, math.MaxInt, func(t *trial) error {
		counts.add("Fluent speech: refused", t.result.Status != result.Scored)
		if t.Native() {
			counts.add("Fluent speech: native speakers at C1 or C2", t.result.Band >= result.C1)
		}
		for _, word := range t.result.Words {
			counts.add("Fluent speech: words wrong, skipped or added", word.Verdict.Red())
			if word.Verdict.Red() {
				b.note("%s: %s %s", t.Path, word.Verdict, describe(word))
			}
			for _, p := range word.Phones {
				counts.add("Fluent speech: sounds marked", p.Verdict.Marked())
				counts.add("Fluent speech: sounds added", p.Verdict == result.Added)
			}
		}
		return b.changed(ctx, t, &counts)
	})
}

// changed changes one phone of one word's first dictionary form, whether or not the speaker used that form.
func (b *bench) changed(ctx context.Context, t *trial, counts *tally) error {
	lex, err := t.engine.Lexicon()
	if err != nil {
		return err
	}
	tokens, err := prompt.Parse(lex, t.Text)
	if err != nil {
		return err
	}
	for range 20 {
		w := t.rng.IntN(len(tokens))
		if len(tokens[w].Readings) == 0 || tokens[w].Guessed {
			continue
		}
		sounds := tokens[w].Readings[0].Sounds
		at := t.rng.IntN(len(sounds))
		other := corpus.Substitute(sounds, at, t.rng)
		if corpus.Accepted(tokens[w], other) {
			continue
		}
		typed := strings.Fields(t.Text)
		typed[w] = corpus.Braces(tokens[w], other)
		r, err := t.take.Rescore(ctx, strings.Join(typed, " "))
		if err != nil {
			return err
		}
		var got result.Phone
		if i := slices.IndexFunc(r.Words, func(word result.Word) bool { return word.Token == w }); i >= 0 {
			expected := slices.DeleteFunc(r.Words[i].Phones, func(p result.Phone) bool { return p.Verdict == result.Added })
			got = expected[at]
			for k, p := range expected {
				if k != at {
					counts.add("Changed phone: the word's other sounds marked", p.Verdict.Marked())
				}
			}
		}
		marked := got.Verdict != "" && got.Verdict.Marked()
		counts.add("Changed phone: marked", marked)
		counts.add("Changed phone: red", got.Verdict.Red())
		counts.add("Changed phone: marked, and the true sound named", marked && got.Heard == sounds[at].Phone)
		if !marked || got.Heard != sounds[at].Phone {
			b.note("changed %s to %s: %s %.0f, heard %q", lexicon.Pronunciation(sounds), typed[w], got.Verdict, got.Score, got.Heard)
		}
		break
	}
	return nil
}

// words counts the British single words that pass.
func (b *bench) words(ctx context.Context) error {
	var counts tally
	defer counts.print()
	return b.each(ctx, corpus.Words, math.MaxInt, func(t *trial) error {
		red := slices.ContainsFunc(t.result.Words, func(w result.Word) bool { return w.Verdict.Red() })
		counts.add("British single words: scored with no red word", t.result.Status == result.Scored && !red)
		counts.add("British single words: good", len(t.result.Words) == 1 && t.result.Words[0].Verdict == result.Good)
		if t.result.Status != result.Scored || red {
			b.note("%s: %s %s", t.Path, t.result.Status, describe(t.result.Words...))
		}
		return nil
	})
}

// texts counts how often another sentence's text is refused.
func (b *bench) texts(ctx context.Context) error {
	var counts tally
	defer counts.print()
	for _, set := range []corpus.Set{corpus.Learner, corpus.Fluent} {
		others := slices.DeleteFunc(slices.Clone(b.clips), func(c corpus.Clip) bool { return c.Set != set })
		err := b.each(ctx, set, 200, func(t *trial) error {
			other := others[t.rng.IntN(len(others))].Text
			if other == t.Text {
				return nil
			}
			r, err := t.take.Rescore(ctx, other)
			counts.add("Another sentence's text gets wrong_text: "+string(set), r.Status == result.WrongText)
			if r.Status != result.WrongText {
				b.note("%q as %q: %s", t.Text, other, r.Status)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func describe(words ...result.Word) string {
	var parts []string
	for _, word := range words {
		parts = append(parts, word.Text)
		for _, p := range word.Phones {
			name := p.Phone.String()
			if p.Verdict.Marked() {
				name += "(" + string(p.Verdict) + " " + p.Heard.String() + ")"
			}
			parts = append(parts, name)
		}
	}
	return strings.Join(parts, " ")
}
