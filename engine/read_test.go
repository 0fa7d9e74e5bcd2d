package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/engine/lexicon"
	"clearsay/engine/result"
	"clearsay/tools/training/degrade"
)

const tenWords = "My brother painted the kitchen table bright green last weekend."

func TestAnotherWordDoesNotPass(t *testing.T) {
	for text, said := range map[string]string{"kick": "change", "dog": "table", "yellow": "window"} {
		r := assess(t, say(t, said), text)
		if r.Status != result.WrongText && (r.Status != result.Scored || !slices.ContainsFunc(r.Words, func(w result.Word) bool { return w.Text == text && w.Verdict.Red() })) {
			t.Errorf("%s for %s: got %s %s, want a wrong word or another text", said, text, r.Status, verdicts(r))
		}
	}
}

func TestOneWrongSoundIsNamedAndItsNeighboursStayGood(t *testing.T) {
	for _, c := range []struct{ text, said, want string }{
		{"think", "sink", "TH>S"},
		{"ship", "sheep", "IH>IY"},
		{"light", "right", "L>R"},
		{"vest", "west", "V>W"},
		{"cats", "cat", "-S"},
		{"I think it will rain.", "I sink it will rain.", "TH>S"},
		{"The ship is very big.", "The sheep is very big.", "IH>IY"},
		{"Turn on the light please.", "Turn on the right please.", "L>R"},
		{"He bought a new vest today.", "He bought a new west today.", "V>W"},
		{"We found two bugs in the garden.", "We found two bug in the garden.", "-Z"},
	} {
		for _, name := range []string{american, british} {
			said := strings.Fields(c.said)
			for i, word := range scored(t, recorded(t, name, c.said), c.text).Words {
				if got := marks(word); word.Text != said[i] && got != c.want || word.Text == said[i] && word.Verdict.Red() {
					t.Errorf("%s says %q for %q: got %q in %s, want %q in the changed word and no red in another", name, c.said, c.text, got, word.Text, c.want)
				}
			}
		}
	}
}

func TestAMissingEndingIsSkipped(t *testing.T) {
	for _, name := range []string{american, british} {
		word := scored(t, recorded(t, name, "bug"), "bugs").Words[0]
		if z := word.Phones[3]; z.Verdict != result.Skipped || z.Score != 0 || z.End != z.Start {
			t.Errorf("%s: got %q, want Z skipped", name, marks(word))
		}
	}
}

func TestAnAddedVowelIsShown(t *testing.T) {
	for text, said := range map[string]string{"street": "street{EH0 S T R IY1 T}", "Cross that street now.": "Cross that street{EH0 S T R IY1 T} now."} {
		words := scored(t, recorded(t, american, said), text).Words
		street := words[slices.IndexFunc(words, func(w result.Word) bool { return w.Text == "street" })]
		if first := street.Phones[0]; first.Verdict != result.Added || !strings.ContainsAny(first.Phone.String()[:1], "AEI") || len(strings.Fields(marks(street))) != 1 {
			t.Errorf("%s: got %q, want only an added vowel first", said, marks(street))
		}
	}
}

func TestOnlyTheWrongSyllableDrops(t *testing.T) {
	word := scored(t, recorded(t, american, "automobile{AO1 T AH0 M OW0 K AE2 L}"), "automobile").Words[0]
	for i, p := range word.Phones {
		if want := i == len(word.Phones)-3 || i == len(word.Phones)-2; p.Verdict.Marked() != want {
			t.Fatalf("got %q, want only B and IY marked", marks(word))
		}
	}
}

func TestWordsLeftOutAreSkippedAndTheRestKeepTheirScores(t *testing.T) {
	words, whole := strings.Fields(tenWords), scored(t, say(t, tenWords), tenWords)
	for _, gap := range [][2]int{{4, 5}, {3, 4}, {0, 1}, {5, 10}} {
		r := scored(t, say(t, strings.Join(slices.Concat(words[:gap[0]], words[gap[1]:]), " ")), tenWords)
		if want := float64(100 - 10*(gap[1]-gap[0])); r.Completeness != want || len(r.Words) != 10 {
			t.Fatalf("without words %v: got completeness %v and %s, want %v", gap, r.Completeness, verdicts(r), want)
		}
		for i, word := range r.Words {
			left := i >= gap[0] && i < gap[1]
			if left && (word.Verdict != result.Skipped || word.Score != 0 || word.End != word.Start) || !left && math.Abs(word.Score-whole.Words[i].Score) > 10 {
				t.Errorf("without words %v: got %s %s at %.0f, want skipped %v or else near %.0f", gap, word.Text, word.Verdict, word.Score, left, whole.Words[i].Score)
			}
		}
	}
}

func TestRepeatsAndFillersCountAgainstFluencyOnly(t *testing.T) {
	clean := scored(t, say(t, "the cat sat"), "the cat sat")
	r := scored(t, sayApart(t, 0.2, "the{DH AH1}", "the ca{K AE1}", "cat,", "um{AH1 M},", "sat"), "the cat sat")
	if got := verdicts(r); got != "good good good" || r.Completeness != 100 || len(r.Disfluencies) < 2 {
		t.Errorf("got %s (%s) and %v, want three good words and the disfluencies", got, marks(r.Words...), r.Disfluencies)
	}
	if r.Fluency > clean.Fluency-10 {
		t.Errorf("got fluency %.0f, want well under %.0f", r.Fluency, clean.Fluency)
	}
}

func TestAnAddedWordIsShown(t *testing.T) {
	r := scored(t, say(t, "She opened the enormous door slowly."), "She opened the door slowly.")
	if got, want := verdicts(r), "good good good added good good"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFluentSpeechIsNotFlagged(t *testing.T) {
	for text, said := range map[string]string{
		"What are you thinking about?":     "What{W AH1 D} are{ER0} you{Y AH0} thinking about?",
		"I can get a cup of tea for you.":  "I can{K AH0 N} get{G EH1 D} a cup of{AH0 V} tea for{F ER0} you.",
		"I live for live music.":           "I live{L IH1 V} for live{L AY1 V} music.",
		"I have read what you will read.":  "I have read{R EH1 D} what you will read{R IY1 D}.",
		"They want to record a record.":    "They want to record{R IH0 K AO1 R D} a record{R EH1 K ER0 D}.",
		"It costs $260 million at 3:45 pm": "It costs two hundred and sixty million dollars at quarter to four p m",
	} {
		r := scored(t, recorded(t, american, said), text)
		if got := marks(r.Words...); got != "" || r.Band < result.C1 {
			t.Errorf("%s: got %q and %s, want nothing marked and C1 or C2", text, got, r.Band)
		}
		for _, word := range r.Words {
			if word.Stress != result.StressOK {
				t.Errorf("%s: got stress %s on %s, want ok", text, word.Stress, word.Text)
			}
		}
	}
}

func TestBritishAndAmericanFormsAreBothRight(t *testing.T) {
	for _, text := range []string{"car", "bath", "hot", "schedule", "tomato", "Schedule a hot bath, and put the tomato in the car."} {
		for _, name := range []string{american, british} {
			if got := marks(scored(t, recorded(t, name, text), text).Words...); got != "" {
				t.Errorf("%s says %q: got %q, want nothing marked", name, text, got)
			}
		}
	}
}

func TestTheWrongStressOnAHomographIsFlagged(t *testing.T) {
	for text, said := range map[string]string{
		"They want to record it.":    "They want to record{R EH1 K ER0 D} it.",
		"She bought a record today.": "She bought a record{R IH0 K AO1 R D} today.",
	} {
		if got := scored(t, recorded(t, american, said), text).Words[3]; got.Stress != result.StressWrong {
			t.Errorf("%s: got stress %s on %s, want wrong", said, got.Stress, got.Text)
		}
	}
}

func TestWordByWordLowersFluencyAndProsodyButNotTheSounds(t *testing.T) {
	// The voice sets each word off at a comma, and a pause is then put in at each.
	listed := strings.ReplaceAll(tenWords, " ", ", ")
	said, from := recorded(t, american, listed), 0.0
	var apart audio.Samples
	words := scored(t, said, listed).Words
	for i := 1; i < len(words); i++ {
		to := (words[i-1].End + words[i].Start) / 2
		apart, from = slices.Concat(apart, said.Between(from, to), silence(0.5)), to
	}
	apart = append(apart, said.Between(from, said.Seconds())...)
	fluent, r := scored(t, recorded(t, american, tenWords), tenWords), scored(t, apart, tenWords)
	if r.Fluency > fluent.Fluency-15 || r.Prosody > fluent.Prosody-15 {
		t.Errorf("got fluency %.0f and prosody %.0f, want well under %.0f and %.0f", r.Fluency, r.Prosody, fluent.Fluency, fluent.Prosody)
	}
	if got := marks(r.Words...); len(strings.Fields(got)) > 1 {
		t.Errorf("got %q, want at most one of the 43 sounds marked", got)
	}
}

func TestAChildsVoiceIsScoredLikeAnyOther(t *testing.T) {
	adult := recorded(t, american, tenWords)
	want, got := scored(t, adult, tenWords), scored(t, degrade.Speed(adult, 1.25), tenWords)
	if math.Abs(got.Score-want.Score) > 6 || marks(got.Words...) != "" {
		t.Errorf("got %.0f and %q, want near %.0f and nothing marked", got.Score, marks(got.Words...), want.Score)
	}
}

func TestAGuessedWordNeverCountsAndBracesAreExact(t *testing.T) {
	r := scored(t, say(t, "My friend Siobhan{SH IH0 V AO1 N} met Benjamin today."), "My friend Siobhan{SH IH0 V AO1 N} met Xhrunglop 😀 today.")
	var phones []string
	for _, p := range r.Words[2].Phones {
		phones = append(phones, p.Phone.String())
	}
	if got := strings.Join(phones, " "); got != "SH IH V AO N" || r.Words[2].Text != "Siobhan" {
		t.Errorf("got %s as %s, want the teacher's phones", r.Words[2].Text, got)
	}
	if got := verdicts(r); got != "good good good good good good" || !r.Words[4].Guessed {
		t.Errorf("got %s, want six good words with the fifth guessed", got)
	}
}

func TestQuietButCleanSpeechScoresTheSame(t *testing.T) {
	loud := withHiss(slices.Concat(silence(1), say(t, tenWords), silence(1)), 1e-3)
	want, got := scored(t, loud, tenWords), scored(t, degrade.Gain(loud, -45), tenWords)
	if math.Abs(got.Score-want.Score) > 1 {
		t.Errorf("got %.1f, want %.1f", got.Score, want.Score)
	}
}

func TestWordTimesAreRealBoundaries(t *testing.T) {
	var samples audio.Samples
	var want [][2]float64
	words := []string{"yellow", "morning", "river", "alone"}
	for _, word := range words {
		said := say(t, word)
		loud := func(s float32) bool { return math.Abs(float64(s)) > 0.04*float64(slices.Max(said)) }
		said = said[slices.IndexFunc(said, loud):]
		for !loud(said[len(said)-1]) {
			said = said[:len(said)-1]
		}
		samples = append(samples, silence(0.5)...)
		want = append(want, [2]float64{samples.Seconds(), samples.Seconds() + said.Seconds()})
		samples = append(samples, said...)
	}
	for i, got := range scored(t, append(samples, silence(0.5)...), strings.Join(words, " ")).Words {
		if math.Abs(got.Start-want[i][0]) > 0.06 || math.Abs(got.End-want[i][1]) > 0.06 {
			t.Errorf("%s: got %.2f to %.2f, want %.2f", got.Text, got.Start, got.End, want[i])
		}
	}
}

func TestTheOtherWordOfAPairIsRedAndNamed(t *testing.T) {
	for text, said := range map[string]string{"think": "sink", "ship": "sheep", "light": "right", "vest": "west", "bad": "bed"} {
		word := scored(t, recorded(t, american, said), text).Words[0]
		// "Write" is said as "right" is, so the word that is named is checked by its sounds.
		lex := must[*lexicon.Lexicon](t)(theEngine(t).Lexicon())
		if named := lex.Lookup(word.SoundedLike); word.Verdict != result.Wrong || named == nil || named[0].String() != lex.Lookup(said)[0].String() {
			t.Errorf("%s for %s: got %s, which sounded like %q, want wrong and %q", said, text, word.Verdict, word.SoundedLike, said)
		}
	}
}

func TestAWordThatIsOnlyLikeThePromptIsNotUnderstood(t *testing.T) {
	for _, c := range []struct {
		text, said string
		most       float64
	}{{"water", "haha{HH AA1 HH AA1}", 50}, {"pineapple", "apple", 70}, {"there", "they", 70}, {"dog", "table", 35}} {
		r := assess(t, recorded(t, american, c.said), c.text)
		if r.Status == result.Scored && (r.Score > c.most || !slices.ContainsFunc(r.Words, func(w result.Word) bool { return w.Verdict.Red() })) {
			t.Errorf("%s for %s: got %s at %.0f, want red and at most %.0f", c.said, c.text, verdicts(r), r.Score, c.most)
		}
	}
}

func TestLostAndExtraSoundsAreNamed(t *testing.T) {
	for _, c := range []struct{ text, said, want string }{
		{"They worked all day.", "They worked{W ER1 K IH0 T} all day.", "+"},
		{"We wanted some tea.", "We want{W AA1 N T} some tea.", "-IH"},
		{"Please listen to me.", "Please listen{L IH1 S T AH0 N} to me.", "+T"},
	} {
		word := scored(t, recorded(t, american, c.said), c.text).Words[1]
		if got := marks(word); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q among the marks", c.said, got, c.want)
		}
	}
}

func TestANameIsNeverRedAndAGuessExcusesNoOtherWord(t *testing.T) {
	name := scored(t, recorded(t, american, "My name is David{D AA0 V IY1 D} and I am a nurse."), "My name is David and I am a nurse.")
	if got := name.Words[3]; got.Verdict != result.Good {
		t.Errorf("got %s for a name said its owner's way, want good", got.Verdict)
	}
	const text = "It is a dangerus road at night." //nolint:misspell // a typing error makes it a guess
	for said, red := range map[string]bool{"It is a dangerous road at night.": false, "It is a beautiful road at night.": true} {
		words := scored(t, recorded(t, american, said), text).Words
		guess := words[slices.IndexFunc(words, func(w result.Word) bool { return w.Token == 3 })]
		if !guess.Guessed || guess.Verdict.Red() != red {
			t.Errorf("%s: got %s, guessed %v, want a guess with red %v", said, guess.Verdict, guess.Guessed, red)
		}
	}
}
