package delivery

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/result"
)

func TestSpeed(t *testing.T) {
	k := new(take).say("3 we went to the 0.6 um shop")
	k.word("skipped")
	k.word("yesterday.", plain, plain, plain).Verdict = result.Wrong
	k.word("$20", plain, plain).Phones[2].WordStart = true
	got := k.say("5").timed().Speed
	near(t, "seconds", got.Seconds, 3, 1e-9)
	near(t, "words", float64(got.Words), 8, 0)
	near(t, "speech rate", got.SpeechRate, 10.0/3, 1e-9)
	near(t, "articulation rate", got.ArticulationRate, 5, 1e-9)
	near(t, "mean run", got.MeanRun, 5, 1e-9)
	near(t, "words a minute", got.WordsPerMinute, 160, 1e-6)
	near(t, "words correct a minute", got.WordsCorrectPerMinute, 140, 1e-6)
}

func TestPausesAreInsideAPhraseUnlessPunctuationOrAConjunctionMarksThePlace(t *testing.T) {
	d := new(take).say("um 0.3 we 0.2 saw the 0.5 um sea, 0.4 swam 0.3 and ate. 1 um then the 1.5 end.").timed()
	var after []int
	var inside []bool
	for _, p := range d.Pauses {
		after, inside = append(after, p.After), append(inside, p.InPhrase)
	}
	if want := []int{-1, 2, 3, 4, 6, 8}; !slices.Equal(after, want) {
		t.Errorf("pauses after: got %v, want %v", after, want)
	}
	if want := []bool{false, true, false, false, false, true}; !slices.Equal(inside, want) {
		t.Errorf("inside a phrase: got %v, want %v", inside, want)
	}
	b := d.Breakdown
	near(t, "silent pauses", float64(b.Silent.Count), 6, 0)
	near(t, "their rate", b.Silent.PerMinute, 6*60/7.4, 1e-6)
	near(t, "their mean", b.Silent.Mean, 4.0/6, 1e-9)
	near(t, "the longest", b.Silent.Longest, 1.5, 1e-9)
	near(t, "the mean inside a phrase", b.SilentInPhrase.Mean, 1, 1e-9)
	near(t, "fillers", float64(b.Filled.Count), 3, 0)
	near(t, "their mean", b.Filled.Mean, 0.4, 1e-9)
	near(t, "fillers inside a phrase", float64(b.FilledInPhrase.Count), 1, 0)
}

func TestASkippedWordsPunctuationStillMarksABoundary(t *testing.T) {
	k := new(take).say("we went")
	k.word("home.")
	if got := k.say("0.5 then we ate.").timed().Pauses; len(got) != 1 || got[0].InPhrase {
		t.Errorf("got %+v, want one pause between phrases", got)
	}
}

func TestMissingBreaks(t *testing.T) {
	for script, want := range map[string][]int{
		"we went home. then we ate.":                      {2},
		"we went home. 0.1 then we ate.":                  {},
		"when we got back home, we all had some tea.":     {4},
		"when we got back home, 0.3 we all had some tea.": {},
		"yes, we all had some tea, Tom.":                  {},
	} {
		if got := new(take).say(script).timed().Breakdown.MissingBreaks; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", script, got, want)
		}
	}
	k := new(take).say("we went")
	k.word("home.", syllable{consonant: 0.1, vowel: 0.2, stress: 1})
	if got := k.say("then we ate.").timed().Breakdown.MissingBreaks; len(got) > 0 {
		t.Errorf("a drawn-out syllable: got %v, want no missing break", got)
	}
}

func TestRepairs(t *testing.T) {
	got := new(take).say("AGAIN the FALSE- cat um AGAIN sat 0.8 down.").timed().Repair
	near(t, "repetitions", float64(got.Repetitions), 2, 0)
	near(t, "restarts", float64(got.Restarts), 1, 0)
	near(t, "a minute", got.PerMinute, 3*60/3.2, 1e-6)
}

func TestRhythm(t *testing.T) {
	var k take
	for range 2 {
		k.word("la", syllable{consonant: 0.06, vowel: 0.1})
		k.word("laa", syllable{consonant: 0.14, vowel: 0.3})
		k.say("1")
	}
	got := k.timed().Rhythm
	near(t, "%V", got.PercentV, 100*0.4/0.6, 1e-6)
	near(t, "ΔV", got.DeltaV, 115.47, 0.01)
	near(t, "ΔC", got.DeltaC, 46.19, 0.01)
	near(t, "VarcoV", got.VarcoV, 57.74, 0.01)
	near(t, "VarcoC", got.VarcoC, 46.19, 0.01)
	near(t, "nPVI of vowels", got.NPVIV, 100, 1e-6)
	near(t, "rPVI of consonants", got.RPVIC, 80, 1e-6)
}

func TestVowelLengthSeparatesTempoFromPattern(t *testing.T) {
	measure := func(times ...float64) result.Rhythm {
		var k take
		for i, factor := range times {
			if i == len(times)-1 {
				factor *= fitted.FinalLengthening
			}
			k.word("la", syllable{consonant: 0.1, vowel: factor * fitted.Vowels["EH"].Stressed / 1000, stress: 1})
		}
		return k.timed().Rhythm
	}
	slow, uneven := measure(2, 2, 2, 2), measure(1.5, 1/1.5, 1.5, 1/1.5)
	near(t, "slow: length", slow.VowelLength, 2, 1e-6)
	near(t, "slow: deviation", slow.VowelDeviation, 0, 1e-6)
	near(t, "uneven: length", uneven.VowelLength, 1, 1e-6)
	near(t, "uneven: deviation", uneven.VowelDeviation, 50, 1e-6)
}

// turns are one sentence from ever less fluent speakers.
var turns = []string{
	"last week we went to the sea, 0.3 and had a good time there. 0.5 ",
	"last week 0.4 we went to the sea, 0.5 um and had a 0.5 good time there. 0.7 ",
	"last 0.5 week 0.8 um 0.4 AGAIN we went 0.9 to the 0.6 FALSE- sea, 1 and 0.5 um had a 0.8 good 0.4 time there. 1.2 ",
}

func fluency(script string) float64 { return Fluency(new(take).say(script).timed()) }

func TestFluencyRanksSpeakersWhateverTheLength(t *testing.T) {
	for i, turn := range turns {
		near(t, "half a minute against ten", fluency(strings.Repeat(turn, 5)), fluency(strings.Repeat(turn, 100)), 3)
		if i == 0 {
			continue
		}
		if worse, better := fluency(strings.Repeat(turn, 2)), fluency(strings.Repeat(turns[i-1], 50)); worse > better-10 {
			t.Errorf("speaker %d: got %.0f, want well under %.0f", i, worse, better)
		}
	}
}

func TestAPauseCostsMoreInsideAPhrase(t *testing.T) {
	if inside, between := fluency("we went home. then the 1 sun set."), fluency("we went home. 1 then the sun set."); inside >= between {
		t.Errorf("got %.1f, want less than %.1f", inside, between)
	}
}

func TestNoHesitationRaisesFluencyAndEveryMeasureIsANumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script := rapid.SliceOfN(rapid.SampledFrom([]string{"cat", "the", "and", "sat,", "mat.", "um", "AGAIN", "FALSE-", "0.1", "0.5"}), 0, 30).Draw(t, "script")
		d := new(take).say(strings.Join(script, " ")).timed()
		if _, err := json.Marshal(d); err != nil {
			t.Fatal(err)
		}
		at := rapid.IntRange(0, len(script)).Draw(t, "at")
		more := slices.Insert(script, at, rapid.SampledFrom([]string{"um", "AGAIN", "0.6"}).Draw(t, "hesitation"))
		if before, after := Fluency(d), fluency(strings.Join(more, " ")); !(0 <= after && after <= before+1e-9 && before <= 100) {
			t.Fatalf("got %v after %v, want no rise, and both from 0 to 100", after, before)
		}
	})
}
