package advice_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/assets/messages"
	"clearsay/engine/advice"
	"clearsay/engine/lexicon"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

func word(text string, verdict result.Verdict, expected, heard string) result.Word {
	p := result.Phone{Verdict: verdict}
	p.Phone, _ = phone.Parse(expected)
	p.Heard, _ = phone.Parse(heard)
	return result.Word{Text: text, Verdict: result.Wrong, Phones: []result.Phone{p}}
}

func take(words ...result.Word) result.Result {
	return result.Result{Status: result.Scored, Mode: result.Read, Words: words}
}

// worded is advice as a learner reads it.
type worded struct {
	result.Advice
	Title, Tip string
}

func adviceFor(r result.Result, lex *lexicon.Lexicon) (all []worded) {
	for _, a := range advice.For(r, lex) {
		title, tip := messages.Advice(a, r.Words)
		all = append(all, worded{a, title, tip})
	}
	return all
}

func titles(all []worded) []string {
	var got []string
	for _, a := range all {
		got = append(got, a.Title)
	}
	return got
}

func TestSoundsRankByFunctionalLoad(t *testing.T) {
	got := adviceFor(take(word("three,", result.Wrong, "TH", "F"), word("“light”", result.Wrong, "L", "R")), lexicontest.Open(t))
	want := []string{"In “light”, “l” (as in light) sounded like “r” (as in red)", "In “three”, “th” (as in think) sounded like “f” (as in fish)"}
	if !slices.Equal(titles(got), want) {
		t.Fatalf("got %q, want %q", titles(got), want)
	}
	if a := got[0]; a.Phone != phone.L || a.Heard != phone.R || !slices.Equal(a.Words, []int{1}) || !strings.Contains(a.Tip, `"light" sounds like "right"`) {
		t.Errorf("got %+v, want L heard as R in word 1, with that confusion's tip", a)
	}
}

func TestEachKindOfMistakeIsPutInWords(t *testing.T) {
	lex := lexicontest.Open(t)
	record := result.Word{Text: "record.", Stress: result.StressWrong, Phones: []result.Phone{{Phone: phone.IH}, {Phone: phone.AO, LexicalStress: 1}}}
	record.Phones[0].Verdict, record.Phones[1].Verdict = result.Good, result.Good
	for want, r := range map[string]result.Result{
		"The sound “z” (as in zoo) was missing from “bugs”":    take(word("bugs", result.Skipped, "Z", "")),
		"Leave out the extra vowel in “street”":                take(word("street", result.Added, "EH", "EH")),
		"The sound “v” (as in van) was unclear in “vest”":      take(word("vest", result.Wrong, "V", "V")),
		"You left out “the”":                                   take(result.Word{Text: "the", Verdict: result.Skipped}),
		"In “record”, the second syllable is the strong one":   take(record),
		"In “think” and “both”, “th” (as in think) sounded li": take(word("think", result.Wrong, "TH", "S"), word("both", result.Wrong, "TH", "S"), word("three", result.Wrong, "TH", "T")),
	} {
		if got := adviceFor(r, lex); len(got) != 1 || !strings.Contains(got[0].Title+got[0].Tip, want) {
			t.Errorf("got %+v, want one piece of advice with %q", got, want)
		}
	}
}

func TestDelivery(t *testing.T) {
	lex := lexicontest.Open(t)
	often := result.PauseCount{Count: 6, PerMinute: 18}
	for want, change := range map[string]func(*result.Delivery){
		"":                              func(*result.Delivery) {},
		"Join your words into phrases":  func(d *result.Delivery) { d.Breakdown.SilentInPhrase = often },
		"Use fewer “um”s and “er”s":     func(d *result.Delivery) { d.Breakdown.Filled = often },
		"Pause at the punctuation":      func(d *result.Delivery) { d.Breakdown.MissingBreaks = []int{0, 1} },
		"Keep going after a small slip": func(d *result.Delivery) { d.Repair = result.Repair{Repetitions: 2, Restarts: 1, PerMinute: 9} },
		"Try a little faster":           func(d *result.Delivery) { d.Speed.ArticulationRate = 2 },
		"Slow down a little":            func(d *result.Delivery) { d.Speed.ArticulationRate = 7 },
		"Let your voice rise and fall":  func(d *result.Delivery) { d.Intonation.Monotone = true },
		"Let your voice fall at the end": func(d *result.Delivery) {
			d.Intonation.Endings = slices.Repeat([]result.Ending{{Direction: result.Rise}}, 2)
		},
	} {
		r := take(make([]result.Word, 2)...)
		r.Delivery = &result.Delivery{Speed: result.Speed{Words: 40, ArticulationRate: 4.5}}
		change(r.Delivery)
		if got := titles(adviceFor(r, lex)); len(got) != min(len(want), 1) || !strings.HasPrefix(strings.Join(got, ""), want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADrillIsNotToldToHurry(t *testing.T) {
	r := take()
	r.Delivery = &result.Delivery{Speed: result.Speed{Words: 2, ArticulationRate: 1.5}, Intonation: result.Intonation{Monotone: true}}
	if got := adviceFor(r, lexicontest.Open(t)); got != nil {
		t.Errorf("got %q, want no advice", titles(got))
	}
}

func TestAdviceIsShortAndNeverAboutAGuess(t *testing.T) {
	lex := lexicontest.Open(t)
	verdicts := rapid.SampledFrom([]result.Verdict{result.Good, result.Accented, result.Wrong, result.Skipped, result.Added})
	words := rapid.Custom(func(t *rapid.T) result.Word {
		name := func(least phone.Phone) string {
			return phone.Phone(rapid.IntRange(int(least), int(phone.ZH)).Draw(t, "phone")).String()
		}
		w := word("word", verdicts.Draw(t, "sound"), name(phone.AA), name(phone.None))
		w.Verdict, w.Guessed, w.Unsure = verdicts.Draw(t, "verdict"), rapid.Bool().Draw(t, "guessed"), rapid.Bool().Draw(t, "unsure")
		w.Stress = rapid.SampledFrom([]result.Stress{result.StressOK, result.StressWrong}).Draw(t, "stress")
		return w
	})
	rapid.Check(t, func(t *rapid.T) {
		r := take(rapid.SliceOfN(words, 0, 40).Draw(t, "words")...)
		got := adviceFor(r, lex)
		if len(got) > advice.Max {
			t.Fatalf("got %d pieces of advice, want at most %d", len(got), advice.Max)
		}
		for _, a := range got {
			if a.Title == "" || a.Tip == "" || a.Code != result.MayBeMissed && slices.ContainsFunc(a.Words, func(i int) bool { return r.Words[i].Guessed || r.Words[i].Unsure }) {
				t.Fatalf("got %+v, want a title and a tip, about words that we are sure of", a)
			}
		}
	})
}
