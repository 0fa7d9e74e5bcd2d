package assets_test

import (
	"slices"
	"strings"
	"testing"

	"clearsay/assets"
	"clearsay/engine/lexicon"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

var levels = []string{"A1", "A2", "B1", "B2", "C1", "C2"}

// reader returns a function that parses a text, and fails the test if a word of it is a guess.
func reader(t *testing.T) func(string) []prompt.Token {
	t.Helper()
	lex := lexicontest.Open(t)
	return func(text string) []prompt.Token {
		t.Helper()
		tokens, err := prompt.Parse(lex, text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for _, token := range tokens {
			if token.Guessed {
				t.Errorf("%q: got a guess, want a word in the dictionary", token.Text)
			}
		}
		return tokens
	}
}

// usual returns a word's usual American and British phones.
func usual(token prompt.Token) (accents [2][]phone.Phone) {
	british := max(slices.IndexFunc(token.Readings[:min(2, len(token.Readings))], func(r prompt.Reading) bool { return r.British }), 0)
	for i, r := range []prompt.Reading{token.Readings[0], token.Readings[british]} {
		for _, s := range r.Sounds {
			accents[i] = append(accents[i], s.Phone)
		}
	}
	return accents
}

func TestTheLibraryCoversEveryLevelWithKnownWords(t *testing.T) {
	read := reader(t)
	for _, c := range []struct {
		name    string
		prompts []assets.Prompt
		each    int
	}{{"sentences", assets.Sentences(), 50}, {"passages", assets.Passages(), 4}, {"questions", assets.Questions(), 10}} {
		counts, seen := map[string]int{}, map[string]bool{}
		for _, p := range c.prompts {
			read(p.Text)
			if !seen[p.Text] {
				counts[p.Level]++
			}
			seen[p.Text] = true
		}
		for _, level := range levels {
			if counts[level] < c.each {
				t.Errorf("got %d different %s at %s, want %d", counts[level], c.name, level, c.each)
			}
		}
	}
}

func TestTheLevelCheckHasEverySound(t *testing.T) {
	var got []phone.Phone
	for _, token := range reader(t)(assets.LevelCheck) {
		got = append(got, usual(token)[0]...)
	}
	for want := phone.AA; want <= phone.ZH; want++ {
		if !slices.Contains(got, want) {
			t.Errorf("got no %v, want every sound", want)
		}
	}
}

func TestDrillsAreMinimalPairsThatTheScorerTellsApart(t *testing.T) {
	read := reader(t)
	if got := len(assets.Drills()); got < 25 {
		t.Errorf("got %d drills, want at least 25", got)
	}
	for _, d := range assets.Drills() {
		for _, pair := range d.Pairs {
			first, second := read(pair[0])[0], read(pair[1])[0]
			for accent, a := range usual(first) {
				b, differences := usual(second)[accent], [][2]phone.Phone(nil)
				for i := range min(len(a), len(b)) {
					if a[i] != b[i] {
						differences = append(differences, [2]phone.Phone{a[i], b[i]})
					}
				}
				if want := [][2]phone.Phone{{d.A, d.B}}; len(a) != len(b) || !slices.Equal(differences, want) {
					t.Errorf("%v: got %v and %v, want them to differ only as %v", pair, a, b, want)
				}
			}
			for _, r := range first.Readings {
				if slices.ContainsFunc(second.Readings, func(other prompt.Reading) bool {
					return slices.EqualFunc(r.Sounds, other.Sounds, func(a, b phone.Sound) bool { return a.Phone == b.Phone })
				}) {
					t.Errorf("%v: got %v accepted for both, want no reading in common", pair, lexicon.Pronunciation(r.Sounds))
				}
			}
		}
	}
}

func TestEverySoundHasAGuideWhoseWordsHaveIt(t *testing.T) {
	read := reader(t)
	for p := phone.AA; p <= phone.ZH; p++ {
		guide := assets.Guide(p)
		if len(guide.Examples) < 4 || !strings.Contains(guide.Keyword, guide.Letters) {
			t.Errorf("%v: got %+v, want a whole guide", p, guide)
		}
		for _, word := range guide.Examples {
			if got := usual(read(word)[0]); !slices.Contains(got[0], p) || !slices.Contains(got[1], p) {
				t.Errorf("%s: got %v, want %v in both accents", word, got, p)
			}
		}
	}
}
