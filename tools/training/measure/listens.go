package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/tools/training/corpus"
)

// fluent counts false alarms on fluent speech, and how often a change to its prompt is noticed.
func (b *bench) fluent(ctx context.Context) error {
	var counts tally
	defer counts.print()
	clips := b.heldOut(corpus.Fluent)
	return b.each(ctx, clips, func(t *trial) error {
		counts.add("Fluent speech: refused, %", t.result.Status != result.Scored)
		if t.Native() {
			counts.add("Fluent speech: native speakers at C1 or C2, %", t.result.Band >= result.C1)
		}
		for _, word := range t.result.Words {
			counts.add("Fluent speech: words red, %", word.Verdict.Red())
			if word.Verdict.Red() {
				b.note("red", t, word)
			}
			for _, p := range word.Phones {
				counts.add("Fluent speech: sounds marked, %", p.Verdict.Marked())
				counts.add("Fluent speech: sounds added, %", p.Verdict == result.Added)
			}
		}
		c, err := newChanger(b, t, &counts)
		if err != nil {
			return err
		}
		return errors.Join(c.changePhone(ctx), c.addEnding(ctx), c.dropConsonant(ctx), otherText(ctx, t, clips, &counts))
	})
}

// otherText counts how often another sentence's text is refused.
func otherText(ctx context.Context, t *trial, clips []corpus.Clip, counts *tally) error {
	other := clips[t.rng.IntN(len(clips))].Text
	if other == t.Text || t.rng.IntN(10) > 0 {
		return nil
	}
	r, err := t.stream.Rescore(ctx, other)
	counts.add("Another sentence's text is refused: "+string(t.Set)+", %", r.Status != result.Scored)
	return err
}

// changer scores right speech against prompts with one word changed.
type changer struct {
	*bench
	*trial
	counts *tally
	tokens []prompt.Token
	// forms holds the dictionary's form of each word of four letters or more that has only one.
	forms []lexicon.Pronunciation
}

func newChanger(b *bench, t *trial, counts *tally) (*changer, error) {
	lex, err := t.engine.Lexicon()
	if err != nil {
		return nil, err
	}
	c := &changer{bench: b, trial: t, counts: counts}
	c.tokens, err = prompt.Parse(lex, t.Text)
	c.forms = make([]lexicon.Pronunciation, len(c.tokens))
	for w, token := range c.tokens {
		word := strings.ToLower(strings.TrimRight(token.Text, ".,;:!?"))
		forms := lex.Lookup(word)
		if len(word) >= 4 && len(forms) == 1 {
			c.forms[w] = forms[0]
		}
	}
	return c, err
}

// pick returns a random word and place among those that suit. The word is -1 if none does.
func (c *changer) pick(suits func(w, at int) bool) (w, at int) {
	places := [][2]int{}
	for w, sounds := range c.forms {
		for at := range sounds {
			if suits(w, at) {
				places = append(places, [2]int{w, at})
			}
		}
	}
	if len(places) == 0 {
		return -1, 0
	}
	place := places[c.rng.IntN(len(places))]
	return place[0], place[1]
}

// with returns word w's entry, and its expected sounds, when the prompt gives it other sounds.
func (c *changer) with(ctx context.Context, w int, sounds []phone.Sound) (result.Word, []result.Phone, error) {
	typed := make([]string, len(c.tokens))
	for i, token := range c.tokens {
		typed[i] = token.Text
	}
	typed[w] = corpus.Braces(c.tokens[w], sounds)
	r, err := c.stream.Rescore(ctx, strings.Join(typed, " "))
	word := wordAt(r, w)
	// A refusal marks nothing.
	unmarked := slices.Repeat([]result.Phone{{Verdict: result.Good}}, len(sounds))
	return word, append(expectedSounds(word), unmarked...), err
}

// contrasts reports whether the sound at a place is a consonant or a stressed vowel whose partners are clearly other
// sounds there. A stop after /s/ and a flap are not.
func contrasts(sounds []phone.Sound, at int) bool {
	p := sounds[at].Phone
	stop := slices.Contains([]phone.Phone{phone.P, phone.T, phone.K}, p)
	flap := (p == phone.T || p == phone.D) && at > 0 && at+1 < len(sounds) &&
		(sounds[at-1].Phone.IsVowel() || sounds[at-1].Phone == phone.R) &&
		sounds[at+1].Phone.IsVowel() && sounds[at+1].Stress == phone.Unstressed
	weak := p.IsVowel() && sounds[at].Stress != phone.Primary
	return corpus.Partners(p) != nil && !weak && !flap && (!stop || at == 0 || sounds[at-1].Phone != phone.S)
}

func replaced(sounds []phone.Sound, at int, p phone.Phone) []phone.Sound {
	return slices.Replace(slices.Clone(sounds), at, at+1, lexicon.NewSound(p, sounds[at].Stress))
}

func (c *changer) changePhone(ctx context.Context) error {
	w, at := c.pick(func(w, at int) bool { return contrasts(c.forms[w], at) })
	if w < 0 {
		return nil
	}
	said := c.forms[w][at].Phone
	partners := corpus.Partners(said)
	word, sounds, err := c.with(ctx, w, replaced(c.forms[w], at, partners[c.rng.IntN(len(partners))]))
	named := sounds[at].Verdict.Marked() && sounds[at].Heard == said
	c.counts.add("A phone changed: marked, %", sounds[at].Verdict.Marked())
	c.counts.add("A phone changed: red, %", sounds[at].Verdict.Red())
	c.counts.add("A phone changed: named, %", named)
	if !named {
		c.note("changed from "+said.String(), c.trial, word)
	}
	return err
}

func (c *changer) addEnding(ctx context.Context) error {
	hisses := []phone.Phone{phone.S, phone.Z, phone.SH, phone.ZH, phone.CH, phone.JH}
	w, at := c.pick(func(w, at int) bool {
		next := phone.None
		if w+1 < len(c.tokens) && len(c.tokens[w+1].Readings) > 0 {
			next = c.tokens[w+1].Readings[0].Sounds[0].Phone
		}
		return at == len(c.forms[w])-1 && !slices.Contains(hisses, c.forms[w][at].Phone) &&
			!slices.Contains(hisses, next) && next != phone.TH && next != phone.DH
	})
	if w < 0 {
		return nil
	}
	_, sounds, err := c.with(ctx, w, lexicon.Plural(c.forms[w]))
	c.counts.add("An ending lost: marked, %", sounds[at+1].Verdict.Marked())
	return err
}

func (c *changer) dropConsonant(ctx context.Context) error {
	w, at := c.pick(func(w, at int) bool { return !c.forms[w][at].Phone.IsVowel() })
	if w < 0 {
		return nil
	}
	word, _, err := c.with(ctx, w, slices.Delete(slices.Clone(c.forms[w]), at, at+1))
	found := len(expectedSounds(word)) < len(word.Phones)
	c.counts.add("A sound added: found, %", found)
	if !found {
		c.note("added "+c.forms[w][at].Phone.String(), c.trial, word)
	}
	return err
}
