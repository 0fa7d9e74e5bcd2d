package verdict

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/align"
	"clearsay/engine/frame/frametest"
	"clearsay/engine/gop"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/scorer"
	"clearsay/models/bundle"
)

func shipped(t rapid.TB) *Thresholds {
	var thresholds Thresholds
	b, err := bundle.Shipped()
	if err == nil {
		err = b.Decode(bundle.Verdict, &thresholds)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &thresholds
}

func anyEvidence(t *rapid.T) Evidence {
	names, score := rapid.SampledFrom(strings.Fields("_ DH AH K AE T S M EH")), rapid.Float32Range(0, 100)
	e := Evidence{
		Thresholds: shipped(t),
		Spelling:   func(phones []phone.Phone) string { return map[int]string{2: "at", 3: "mat"}[len(phones)] },
		Tokens:     frametest.Tokens("DH AH / K AE T / S AE T"),
		Frames:     frametest.Say(strings.Join(rapid.SliceOfN(names, 0, 20).Draw(t, "said"), " ")),
	}
	e.Tokens[1].Guessed = rapid.Bool().Draw(t, "guessed")
	e.Tokens[2].Name = rapid.Bool().Draw(t, "name")
	e.Tokens[0].Break = prompt.Break(rapid.IntRange(0, 1).Draw(t, "break"))
	e.Words = align.Align(e.Tokens, e.Frames).Words
	e.Goodness = gop.Measure(e.Words, e.Frames)
	for _, w := range e.Words {
		word := scorer.WordScores{Word: score.Draw(t, "word")}
		for range w.Sounds {
			word.Marks = append(word.Marks, scorer.Mark{
				Score: score.Draw(t, "score"), Rating: score.Draw(t, "rating"), Odds: rapid.Float32Range(-10, 10).Draw(t, "odds"),
				Heard: phone.Phone(rapid.IntRange(0, 3).Draw(t, "heard")),
			})
		}
		e.Scores.Words = append(e.Scores.Words, word)
	}
	return e
}

func TestVerdictsKeepTheContract(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyEvidence(t)
		words, _ := Judge(e)
		token := 0
		for _, w := range words {
			expected := 0
			for _, p := range w.Phones {
				if p.Verdict != result.Added {
					expected++
				}
				switch {
				case p.Verdict.Red() && p.Score >= e.SoundWrong, p.Verdict == result.Good && p.Score < e.SoundGood:
					t.Fatalf("got %+v, want a verdict that agrees with the score", p)
				case p.Verdict == result.Skipped && (p.Score != 0 || p.End != p.Start):
					t.Fatalf("got %+v, want a skipped sound with no score or length", p)
				case w.Token == 2 && e.Tokens[2].Name && w.Verdict != result.Skipped && p.Verdict.Marked():
					t.Fatalf("got %+v, want no blame for a name", w)
				case p.Verdict.Marked() && w.Guessed && w.Verdict == result.Good:
					t.Fatalf("got %+v, want no blame for a guess", w)
				}
			}
			if w.Verdict == result.Added {
				continue
			}
			if want := len(e.Tokens[token].Readings[0].Sounds); w.Token != token || expected != want {
				t.Fatalf("got token %d with %d sounds, want token %d with %d", w.Token, expected, token, want)
			}
			token++
		}
		if token != len(e.Tokens) {
			t.Fatalf("got %d words, want %d", token, len(e.Tokens))
		}
	})
}

func TestASoundThatFitsAnotherReadingIsRight(t *testing.T) {
	e := Evidence{
		Thresholds: shipped(t), Spelling: func([]phone.Phone) string { return "" },
		Tokens: frametest.Tokens("B IH F AO R, B AH F AO R"), Frames: frametest.Say("_ B IH F AO R _"),
	}
	e.Words = align.Align(e.Tokens, e.Frames).Words
	e.Goodness = gop.Measure(e.Words, e.Frames)
	for heard, want := range map[phone.Phone]result.Verdict{phone.AH: result.Good, phone.EH: result.Accented} {
		marks := slices.Repeat([]scorer.Mark{{Score: 99, Odds: -9}}, 5)
		marks[1] = scorer.Mark{Score: 70, Heard: heard, Odds: 3}
		e.Scores.Words = []scorer.WordScores{{Word: 95, Marks: marks}}
		words, _ := Judge(e)
		if got := words[0].Phones[1].Verdict; got != want {
			t.Errorf("IH heard as %s: got %s, want %s", heard, got, want)
		}
	}
}
