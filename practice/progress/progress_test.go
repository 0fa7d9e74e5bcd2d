package progress_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"clearsay/engine/phone"
	"clearsay/engine/result"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
)

var today = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)

func TestOnlyEvidenceOnASoundIsCounted(t *testing.T) {
	r := pt.Result("B1", 70, "“Think,”=TH>S bugs=Z> about=AH~ Nguyen=N>M maybe=M>N gone=G> um=AH ____.=B,AH,S")
	r.Words[2].Phones[0].IPA = "ə"
	r.Words[3].Guessed, r.Words[4].Unsure, r.Words[5].Verdict, r.Words[6].Verdict = true, true, result.Skipped, result.Added
	want := "[{{TH θ S} think} {{Z z } bugs} {{AH ə AH} about}]"
	if got := fmt.Sprint(progress.Slips(r, nil)); got != want || len(progress.Tries(r, nil)) != 3 {
		t.Errorf("got %+v of %d tries, want %+v of 3", got, len(progress.Tries(r, nil)), want)
	}
}

func TestADismissedMarkIsNeverCountedOrShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"a=TH>S,IH", "b=R~,Z>", "c=K,AE,T"}), 1, 6).Draw(t, "words")
		r := pt.Result("B1", 70, strings.Join(words, " "))
		marks := progress.Marks(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) progress.Mark {
			return progress.Mark{Word: rapid.IntRange(-1, 7).Draw(t, "word"), Phone: rapid.IntRange(-1, 3).Draw(t, "phone")}
		}), 0, 5).Draw(t, "marks"))
		before := progress.Slips(r, nil)
		if counted, shown := progress.Slips(r, marks), progress.Slips(marks.Apply(r), nil); !slices.Equal(counted, shown) {
			t.Fatalf("got %v counted and %v shown, want the same", counted, shown)
		}
		if after := progress.Slips(r, nil); !slices.Equal(after, before) {
			t.Fatalf("Apply changed its argument: got %v, want %v", after, before)
		}
	})
}

// pooled returns the record of one try of a sound in each of some words, with this evidence.
func pooled(p, heard phone.Phone, evidence ...float64) progress.Sound {
	var pool progress.Pool
	for i, e := range evidence {
		try := progress.Try{Verdict: result.Good, Evidence: e}
		try.Sound, try.Heard, try.Word = p, p, fmt.Sprint("word", i)
		if e >= 3 {
			try.Verdict, try.Heard = result.Wrong, heard
		}
		pool.Add(try, today)
	}
	return pool.Sound(p)
}

// missed returns the record of a sound that was wrong in some of 20 words.
func missed(p, heard phone.Phone, wrong int) progress.Sound {
	return pooled(p, heard, append(slices.Repeat([]float64{3}, wrong), make([]float64, 20-wrong)...)...)
}

func TestNextRanksByWeaknessAndFunctionalLoad(t *testing.T) {
	drills := []progress.Contrast{
		{A: phone.TH, B: phone.F, Load: 0.1}, {A: phone.L, B: phone.R, Load: 0.8}, {A: phone.IH, B: phone.IY, Load: 0.8}, {A: phone.P, B: phone.B, Load: 1},
	}
	sounds := []progress.Sound{
		missed(phone.TH, phone.F, 10), missed(phone.IH, phone.IY, 6), missed(phone.R, phone.L, 10), missed(phone.L, phone.R, 8),
		missed(phone.P, phone.B, 1), missed(phone.ZH, phone.Z, 4), pooled(phone.OY, phone.AO, 3, 3),
	}
	var got []string
	for _, s := range progress.Next(sounds, nil, drills, today) {
		got = append(got, s.Phone.String()+string(rune('0'+s.Drill+1)))
	}
	// L shares R's drill, P is strong, OY has too few tries, and ZH has no drill.
	if want := []string{"R2", "IH3", "TH1", "ZH0"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASoundPassedAtEveryIntervalStopsComingBack(t *testing.T) {
	sounds, reviews := []progress.Sound{missed(phone.TH, phone.S, 0)}, map[phone.Phone][]progress.Review{}
	var gaps []int
	for day := today; len(gaps) < 10; {
		reviews[phone.TH] = append(reviews[phone.TH], progress.Review{Date: day, Count: progress.Count{Tries: 5}})
		next := progress.Next(sounds, reviews, nil, day)
		if len(next) == 0 {
			break
		}
		gaps, day = append(gaps, int(next[0].Due.Sub(day).Hours()/24)), next[0].Due
	}
	if want := []int{1, 3, 7, 14, 30, 60}; !slices.Equal(gaps, want) {
		t.Errorf("got gaps of %v days, want %v", gaps, want)
	}
}
