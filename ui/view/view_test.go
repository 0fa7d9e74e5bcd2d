package view

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/ui/kit"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(kit.Light)
	m.Run()
}

func TestEveryMarkDiffersWithoutColour(t *testing.T) {
	words := []Word{{Verdict: result.Good, Misstressed: true}, {Verdict: result.Good, Unsure: true}}
	for _, verdict := range []result.Verdict{result.Good, result.Accented, result.Wrong, result.Skipped, result.Added} {
		words = append(words, Word{Verdict: verdict})
	}
	seen := map[string]Word{}
	for _, word := range words {
		word.Text = "think"
		drawing := kit.NewDrawing(80, 46, func(p *kit.Pen) {
			word.draw(p, word.shown(), 0, 0, 80, 46, kit.Body.At(26))
		})
		drawing.Resize(drawing.MinSize())
		shapes := word.shown()
		for _, o := range test.WidgetRenderer(drawing).Objects() {
			shapes += fmt.Sprint(o.Position(), o.Size())
		}
		if other, same := seen[shapes]; same {
			t.Errorf("got the same shapes for %+v and %+v, want them to differ", word, other)
		}
		seen[shapes] = word
	}
}

func TestWordsThatAreNotSaidKeepTheirPlaces(t *testing.T) {
	got := join(MarkedWords(result.Result{Text: "你好 Siobhan{SH IH0 V AO1 N}, — hello 🙂", Words: []result.Word{
		{Text: "Siobhan,", Token: 1}, {Text: "um", Token: -1, Verdict: result.Added}, {Text: "hello", Token: 3},
	}}))
	if want := "你好 Siobhan, um — hello 🙂"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func passage(count int) []Word {
	words := make([]Word, count)
	for i := range words {
		words[i] = Word{
			Text: fmt.Sprintf("word%d", i), Index: i,
			Verdict: []result.Verdict{result.Good, result.Accented, result.Wrong}[i%3],
		}
	}
	return words
}

func drawn(s *Sentence) (texts []string) {
	for _, o := range test.WidgetRenderer(s.sheet).Objects() {
		if text, ok := o.(*canvas.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestALongPassageDrawsOnlyWhatIsInViewAndAnyWordCanBeChosen(t *testing.T) {
	sentence, chosen := NewSentence(passage(2000), 19, 4), -1
	sentence.OnSelect = func(word int) { chosen = word }
	window := test.NewTempWindow(t, kit.Column(0, sentence))
	window.Resize(fyne.NewSize(720, 400))
	for _, word := range []int{0, 1999, 1000} {
		sentence.Select(word)
		if got := drawn(sentence); len(got) > 60 || !slices.Contains(got, fmt.Sprintf("word%d", word)) {
			t.Errorf("got %v drawn, want a few lines with word %d", got, word)
		}
		test.TapCanvas(window.Canvas(),
			fyne.CurrentApp().Driver().AbsolutePositionForObject(sentence).Add(sentence.Middle(word)))
		if chosen != word {
			t.Errorf("got word %d chosen, want %d", chosen, word)
		}
	}
}

func BenchmarkPassageOf2000Words(b *testing.B) {
	words := passage(2000)
	for b.Loop() {
		sentence := NewSentence(words, 19, 4)
		kit.Column(0, sentence).Resize(fyne.NewSize(720, 400))
		drawn(sentence)
	}
}

func TestEverySoundHasItsOwnDrawing(t *testing.T) {
	seen := map[string]phone.Phone{}
	for sound := phone.AA; sound <= phone.ZH; sound++ {
		drawing := postureOf(sound).svg()
		if sound.IsVowel() {
			drawing = fmt.Sprint(vowelPlaces[sound])
		}
		if other, same := seen[drawing]; same || drawing == "[]" {
			t.Errorf("got the same drawing for %v and %v, want one each", sound, other)
		}
		seen[drawing] = sound
	}
}

func TestATranscriptShowsWhereSpeechWasLeftOut(t *testing.T) {
	r := result.Result{
		Mode: result.Free, Text: "I think so",
		Words: []result.Word{
			{Text: "I", Start: 2}, {Text: "think", Token: 1, Start: 3}, {Text: "so", Token: 2, Start: 9},
		},
		Stretches: []result.Stretch{
			{Start: 0, End: 2, Kind: result.OtherSpeaker}, {Start: 4, End: 8, Kind: result.OtherLanguage},
			{Start: 10, End: 12, Kind: result.OtherSpeaker},
		},
	}
	if got, want := join(MarkedWords(r)), "another voice I think another language so another voice"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFreeSpeechShowsAFewMarksAndTheAdvicesFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := result.Result{Mode: result.Free}
		for i := range rapid.IntRange(1, 80).Draw(t, "words") {
			r.Words = append(r.Words, result.Word{
				Text: "word", Token: i, Score: rapid.Float64Range(0, 100).Draw(t, "score"),
				Verdict: rapid.SampledFrom([]result.Verdict{result.Good, result.Accented, result.Wrong}).Draw(t,
					"verdict"),
				Unsure: rapid.Bool().Draw(t, "unsure"),
			})
		}
		advised := rapid.IntRange(0, len(r.Words)-1).Draw(t, "advised")
		r.Words[advised].Verdict, r.Advice = result.Accented, []result.Advice{
			{Code: result.MendSound, Words: []int{advised}},
		}
		marks := func(words []Word) (n int) {
			for _, w := range words {
				if w.Unsure || w.Verdict != "" && w.Verdict.Marked() {
					n++
				}
			}
			return n
		}
		all := MarkedWords(r)
		got, hidden := focus(all, r)
		if marks(got) > mostMarks || marks(got)+hidden != marks(all) || got[advised] != all[advised] {
			t.Fatalf("got %v and %d hidden, want a few marks with word %d, and the rest counted", got, hidden, advised)
		}
	})
}
