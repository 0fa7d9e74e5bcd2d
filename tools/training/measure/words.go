package main

import (
	"context"
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

// words scores single words against themselves, against a minimal pair and against an unrelated word.
func (b *bench) words(ctx context.Context) error {
	var counts tally
	defer counts.print()
	clips := b.heldOut(corpus.Words)
	lex, err := b.engines[0].Lexicon()
	if err != nil {
		return err
	}
	return b.each(ctx, clips, func(t *trial) error {
		counts.add("Single words: the right one is not red, %", !redOrRefused(t.result))
		counts.add("Single words: the right one is good, %", wordAt(t.result, 0).Verdict == result.Good)
		if redOrRefused(t.result) {
			b.note("right word", t, t.result.Words...)
		}
		forms := lex.Lookup(t.Text)
		if len(forms) != 1 {
			return nil
		}
		pairs := minimalPairs(lex, forms[0])
		if len(pairs) > 0 {
			r, err := t.stream.Rescore(ctx, pairs[t.rng.IntN(len(pairs))])
			if err != nil {
				return err
			}
			counts.add("Single words: a minimal pair is red, %", redOrRefused(r))
			counts.add("Single words: a minimal pair is red and the word said is named, %", soundsLike(lex, r, forms[0]))
			if !redOrRefused(r) {
				b.note("pair of "+t.Text, t, r.Words...)
			}
		}
		other := clips[t.rng.IntN(len(clips))].Text
		if !unrelated(forms[0], lex.Lookup(other)) {
			return nil
		}
		r, err := t.stream.Rescore(ctx, other)
		counts.add("Single words: an unrelated word is red, %", redOrRefused(r))
		counts.addValue("Single words: an unrelated word's score", r.Score)
		return err
	})
}

// minimalPairs returns the words that differ from some sounds in one contrast that learners confuse. An /r/ with no
// vowel after it is left out, since British speakers do not say it.
func minimalPairs(lex *lexicon.Lexicon, sounds lexicon.Pronunciation) (words []string) {
	for at, sound := range sounds {
		silentR := at+1 == len(sounds) || !sounds[at+1].Phone.IsVowel()
		for _, partner := range corpus.Partners(sound.Phone) {
			if !contrasts(sounds, at) || silentR && (sound.Phone == phone.R || partner == phone.R) {
				continue
			}
			word := lex.Spelling(corpus.Phones(replaced(sounds, at, partner)))
			if len(lex.Lookup(word)) == 1 {
				words = append(words, word)
			}
		}
	}
	return words
}

func soundsLike(lex *lexicon.Lexicon, r result.Result, said lexicon.Pronunciation) bool {
	return slices.ContainsFunc(lex.Lookup(wordAt(r, 0).SoundedLike), func(form lexicon.Pronunciation) bool {
		return slices.Equal(corpus.Phones(form), corpus.Phones(said))
	})
}

func unrelated(said lexicon.Pronunciation, forms []lexicon.Pronunciation) bool {
	return len(forms) == 1 && !slices.ContainsFunc(forms[0], func(s phone.Sound) bool {
		return slices.Contains(corpus.Phones(said), s.Phone)
	})
}

// rhymes scores "Please select the word …" against a rival that differs in one consonant.
func (b *bench) rhymes(ctx context.Context) error {
	const last = 4
	var counts tally
	defer counts.print()
	return b.each(ctx, b.heldOut(corpus.Rhymes), func(t *trial) error {
		rivals := strings.Fields(t.Row.Get("rivals"))
		r, err := t.stream.Rescore(ctx, "Please select the word "+rivals[t.rng.IntN(len(rivals))]+".")
		red := r.Status != result.Scored || wordAt(r, last).Verdict.Red()
		counts.add("Rhymes: the right word is not red, %", t.result.Status == result.Scored && !wordAt(t.result, last).Verdict.Red())
		counts.add("Rhymes: a rival is red, %", red)
		if !red {
			b.note("rival of "+t.Row.Get("word"), t, wordAt(r, last))
		}
		return err
	})
}
