package delivery

import (
	"slices"
	"testing"

	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
)

func TestWhenAStressCountsAsMisplaced(t *testing.T) {
	eitherWay := []prompt.Reading{{Sounds: []phone.Sound{{Phone: phone.EH, Stress: phone.Primary}, {Phone: phone.EH}}}}
	for name, c := range map[string]struct {
		// lead is by how much the first syllable sounds more stressed than the second, which should be.
		lead   float32
		change func(*result.Word, *prompt.Token)
		wrong  bool
	}{
		"on the right syllable":       {lead: -3},
		"about even":                  {lead: 0.5},
		"on the wrong syllable":       {lead: 1.2, wrong: true},
		"slightly, as listeners hear": {lead: 0.5, change: func(w *result.Word, _ *prompt.Token) { w.Misstressed = 1 }, wrong: true},
		"where listeners pass it":     {lead: 1.2, change: func(w *result.Word, _ *prompt.Token) { w.Misstressed = -1 }},
		"on a secondary stress":       {lead: 1.2, change: func(w *result.Word, _ *prompt.Token) { w.Phones[1].LexicalStress = 2 }},
		"as another reading has":      {lead: 5, change: func(_ *result.Word, t *prompt.Token) { t.Readings = eitherWay }},
		"in a guessed word":           {lead: 5, change: func(w *result.Word, _ *prompt.Token) { w.Guessed = true }},
		"in an unsure word":           {lead: 5, change: func(w *result.Word, _ *prompt.Token) { w.Unsure = true }},
		"in a function word":          {lead: 5, change: func(_ *result.Word, t *prompt.Token) { t.Function = true }},
		"found by the aligner":        {change: func(w *result.Word, _ *prompt.Token) { w.Stress = result.StressWrong }, wrong: true},
	} {
		var k take
		word := k.word("record", syllable{consonant: 0.1, vowel: 0.1}, plain)
		if c.change != nil {
			c.change(word, &k.tokens[0])
		}
		track := Track{stress: append(slices.Repeat([]float32{c.lead}, 10), make([]float32, 10)...)}
		got, want := fitted.Measure(k.words, k.tokens, nil, &track).Stress.Misplaced, []result.Misplaced{}
		if c.wrong {
			want = append(want, result.Misplaced{Word: 0, Expected: 2, Said: 1})
		}
		if !slices.Equal(got, want) || (word.Stress == result.StressWrong) != c.wrong {
			t.Errorf("%s: got %v and the stress %q, want %v", name, got, word.Stress, want)
		}
	}
}

func TestProminentWords(t *testing.T) {
	k := new(take).say("I never said")
	k.word("she", syllable{consonant: 0.1, vowel: 0.16, semitones: 4, decibels: 4, stress: 1})
	if got := k.say("took the money.").heard().Stress.Prominent; !slices.Equal(got, []int{3}) {
		t.Errorf("got %v, want only word 3", got)
	}
}

func TestIntervalsBetweenStressesStopAtPauses(t *testing.T) {
	got := new(take).say("cats chase the mice and the rats. 2 dogs.").timed().Stress
	near(t, "mean", got.MeanInterval, 0.4, 1e-9)
	near(t, "deviation", got.IntervalDeviation, 0.2, 1e-9)
}

func TestAVowelTakesTheOpenVoiceFromAConsonant(t *testing.T) {
	k := new(take).say("ta")
	k.tones[0].start -= 0.04
	near(t, "%V", k.heard().Rhythm.PercentV, 70, 1e-6)
}
