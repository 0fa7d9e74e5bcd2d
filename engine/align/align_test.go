package align

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/frame"
	"clearsay/engine/frame/frametest"
	"clearsay/engine/phone"
)

const theCatSat = "DH AH,DH IY / K AE T / S AE T / D AW N"

func outline(a Alignment) string {
	var parts []string
	for _, w := range a.Words {
		switch {
		case w.Token >= 0:
			parts = append(parts, fmt.Sprint(w.Token))
		case w.Answer:
			parts = append(parts, "answer")
		case w.Disfluency == "":
			parts = append(parts, "added")
		default:
			parts = append(parts, string(w.Disfluency))
		}
	}
	return strings.Join(parts, " ")
}

func TestSkippedRepeatedAndAddedWords(t *testing.T) {
	for said, want := range map[string]string{
		"_ DH AH K AE T S AE T D AW N _":                       "0 1 2 3",
		"DH AH P IH T S AE T D AW N":                           "0 1 2 3",
		"DH AH S AE T D AW N":                                  "0 2 3",
		"DH AH K AE T _":                                       "0 1",
		"DH AH _ DH AH _ K AE _ K AE T _ AH M _ S AE T D AW N": "repetition 0 restart 1 filler 2 3",
		"DH AH _ B IH G _ K AE T S AE T D AW N":                "0 added 1 2 3",
		"DH AH K AE T S AE T _ DH AH K AE T S AE T D AW N":     "repetition repetition repetition 0 1 2 3",
		"DH AH K AE T S AE T D AW N _ DH AH K AE T":            "0 1 2 3 repetition",
		"DH AH K AE T EH S AE T D AW N":                        "0 1 2 3",
	} {
		got := outline(Align(frametest.Tokens(theCatSat), frametest.Say(said)))
		// Either try at a word said twice may be the one that counts.
		if got = strings.Replace(got, "0 repetition restart", "repetition 0 restart", 1); got != want {
			t.Errorf("%s: got %q, want %q", said, got, want)
		}
	}
}

func TestTheBestReadingAndItsBoundariesAreFound(t *testing.T) {
	a := Align(frametest.Tokens(theCatSat), frametest.Say("_ DH IY _ _ K AE T S AE T D AW N _"))
	if got := a.Words[0].Sounds[1].Phone; got != phone.IY {
		t.Errorf("got %v in the first word, want IY", got)
	}
	if got, want := a.Words[1].Sounds[1].Extent, (frame.Span{From: 6 * frametest.Length, To: 7 * frametest.Length}); got != want {
		t.Errorf("got the vowel of cat at %v, want %v", got, want)
	}
	if got, want := a.Words[0].Extent(), (frame.Span{From: frametest.Length, To: 3 * frametest.Length}); got != want {
		t.Errorf("got the first word at %v, want %v", got, want)
	}
}

func randomWords(n int, rng *rand.Rand) []string {
	words := make([]string, n)
	for i := range words {
		for range 3 + rng.IntN(4) {
			words[i] += " " + phone.Phone(1+rng.IntN(39)).String()
		}
	}
	return words
}

func TestAReaderMayStartLateAndSkipAParagraph(t *testing.T) {
	words := randomWords(2000, rand.New(rand.NewPCG(1, 1)))
	said := slices.Concat(words[900:950], words[1100:1150])
	a := Align(frametest.Tokens(strings.Join(words, "/")), frametest.Say(strings.Join(said, " ")))
	if len(a.Words) != 100 || a.Words[0].Token != 900 || a.Words[50].Token != 1100 {
		t.Errorf("got %s, want 900 to 949 and 1100 to 1149", outline(a))
	}
}

func TestALongTextReadTwiceIsAllExplained(t *testing.T) {
	words := randomWords(150, rand.New(rand.NewPCG(1, 1)))
	a := Align(frametest.Tokens(strings.Join(words, "/")), frametest.Say(strings.Join(slices.Repeat(words, 2), " ")))
	if a.Explained < 0.95 || a.Found < 0.95 {
		t.Errorf("got %.2f explained and %.2f found, want nearly all", a.Explained, a.Found)
	}
}

func TestAWeakReadingTwiceIsExplainedAsWellAsOnce(t *testing.T) {
	const weak = "D AH K EH T S EH T D AA N _ "
	once, twice := Align(frametest.Tokens(theCatSat), frametest.Say(weak)), Align(frametest.Tokens(theCatSat), frametest.Say(weak+weak))
	if math.Abs(twice.Explained-once.Explained) > 0.01 {
		t.Errorf("got %.2f explained, want %.2f", twice.Explained, once.Explained)
	}
}

func TestOptionalTokensAndGaps(t *testing.T) {
	tokens := frametest.Tokens("T AA M / DH AH / / S AE T / S AY Z")
	tokens[0].Optional, tokens[2].Gap, tokens[4].Optional = true, true, true
	for said, want := range map[string]string{
		"DH AH S AE T":                          "1 3",
		"T AA M _ DH AH K AW S AE T _ S AY Z":   "0 1 answer 3 4",
		"DH AH _ AH M _ B IH G _ K AW S AE T":   "1 filler answer 3",
		"HH EH L OW _ DH AH D AO G S AE T _ ER": "added 1 answer 3 filler",
	} {
		got := outline(Align(tokens, frametest.Say(said)))
		if got != want {
			t.Errorf("%s: got %q, want %q", said, got, want)
		}
	}
}

func TestAnySpeechGivesOrderedWordsWithRoomForEachSound(t *testing.T) {
	names := rapid.SampledFrom(strings.Fields("_ _ DH AH K AE T S D AW N M"))
	rapid.Check(t, func(t *rapid.T) {
		frames := frametest.Say(strings.Join(rapid.SliceOfN(names, 0, 40).Draw(t, "said"), " "))
		token, end := -1, 0
		for _, w := range Align(frametest.Tokens(theCatSat), frames).Words {
			if w.Token >= 0 && w.Token <= token {
				t.Fatalf("got token %d after %d, want the text's order", w.Token, token)
			}
			token = max(token, w.Token)
			for _, s := range w.Sounds {
				if s.Extent.From < end || s.Extent.To <= s.Extent.From || s.Extent.To > len(frames) {
					t.Fatalf("got extent %v, want one that is not empty within %d to %d", s.Extent, end, len(frames))
				}
				end = s.Extent.To
			}
		}
	})
}

func TestForceEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	sounds := frametest.Tokens("K AE T")[0].Readings[0].Sounds
	for range 50 {
		frames := make([]frame.Frame, 3+rng.IntN(5))
		for i := range frames {
			for p := range frames[i].Spikes {
				frames[i].Spikes[p] = -8 * rng.Float32()
			}
		}
		var best func(t, k int) float32
		best = func(t, k int) float32 {
			if k > 4 {
				return impossible
			}
			e := emit(&frames[t].Spikes)
			here, rest := e.inWord, impossible
			if k%2 == 0 {
				here = e.phones[sounds[k/2].Phone]
			}
			if t == len(frames)-1 && k == 4 {
				rest = 0
			}
			for step := 0; t < len(frames)-1 && step <= 2-k%2; step++ {
				rest = max(rest, best(t+1, k+step))
			}
			return here + rest
		}
		if _, got := force(sounds, frames, frame.Span{To: len(frames)}); math.Abs(float64(got-best(0, 0))) > 1e-4 {
			t.Fatalf("got %v, want %v", got, best(0, 0))
		}
	}
}

func BenchmarkPassage(b *testing.B) {
	for _, n := range []int{200, 2000} {
		words := randomWords(n, rand.New(rand.NewPCG(1, 1)))
		tokens, frames := frametest.Tokens(strings.Join(words, "/")), frametest.Say(strings.Join(words, " "))
		b.Run(fmt.Sprint(n, "words"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Align(tokens, frames)
			}
		})
	}
}
