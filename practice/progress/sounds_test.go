package progress_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/phone"
	"clearsay/engine/result"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

func TestRepeatingAWordNeverMakesItsSoundWeak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var pool progress.Pool
		day := today
		for range rapid.IntRange(1, 200).Draw(t, "tries") {
			day = day.AddDate(0, 0, -rapid.IntRange(0, 1).Draw(t, "days before"))
			try := progress.Try{Verdict: result.Wrong, Evidence: 3}
			try.Word = "thorough"
			if n := rapid.IntRange(-20, 5).Draw(t, "another word"); n > 0 {
				try = progress.Try{Verdict: result.Good}
				try.Word = fmt.Sprint("word", n)
			}
			pool.Add(try, day)
		}
		got := pool.Sound(phone.TH)
		if got.Strength() == progress.Weak || got.Strength() == progress.Fair {
			t.Fatalf("got %+v, want neither weak nor fair", got)
		}
	})
}

func TestASteadyHabitIsFoundAndRightSpeechIsNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// share returns how often a sound gets a strength when its evidence varies about a mean, as the scale says it does.
	share := func(strength progress.Strength, words int, mean float64) float64 {
		const learners = 2000
		n := 0
		for range learners {
			evidence := make([]float64, words)
			for i := range evidence {
				evidence[i] = mean + random.NormFloat64()
			}
			if pooled(phone.V, phone.B, evidence...).Strength() == strength {
				n++
			}
		}
		return float64(n) / learners
	}
	for _, words := range []int{3, 5, 10, 30} {
		if weak, fair := share(progress.Weak, words, 0), share(progress.Fair, words, 0); weak > 0.01 || fair > 0.04 {
			t.Errorf("right speech in %d words: got %.3f weak and %.3f fair, want under 0.01 and 0.04", words, weak, fair)
		}
	}
	if got := share(progress.Weak, 30, 1.2); got < 0.9 {
		t.Errorf("a habit under the bar for a mark: got %.2f weak, want 0.9", got)
	}
	if got := pooled(phone.V, phone.B, slices.Repeat([]float64{1.2}, 8)...); got.Strength() != progress.Weak || got.Misses() != 0 {
		t.Errorf("got %+v, want weak with no mark at all", got)
	}
}

func TestEvidenceComesFromThePhoneOrElseItsVerdict(t *testing.T) {
	r := pt.Result("B1", 70, "thinks=TH>S,IH~,NG,K,S")
	r.Words[0].Phones[3].Evidence, r.Words[0].Phones[4].Evidence = 0.75, 40
	var got []float64
	for _, try := range progress.Tries(r, nil) {
		got = append(got, try.Evidence)
	}
	if want := []float64{3, 1.5, 0, 0.75, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
