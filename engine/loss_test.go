package engine_test

import (
	"slices"
	"testing"

	"clearsay/audio"
	"clearsay/engine/result"
)

func cutOff(samples audio.Samples, at float64) audio.Recording {
	return audio.Recording{Samples: samples.Between(0, at), Lost: []audio.Loss{{Cause: audio.CutOff, Start: at, End: at}}}
}

func TestWordsThatTheFileLostAreNotBlamedOnTheLearner(t *testing.T) {
	const text = "The children planted beans and carrots behind the school, and watered them every day."
	whole := recorded(t, american, text)
	clean, end := scored(t, whole, text), whole.Seconds()
	damaged := func(from, to, standIn float64) audio.Recording {
		return audio.Recording{
			Samples: slices.Concat(whole.Between(0, from), silence(standIn), whole.Between(to, end)),
			Lost:    []audio.Loss{{Cause: audio.Damaged, Start: from, End: from + standIn}},
		}
	}
	for name, c := range map[string]audio.Recording{
		"a second":                damaged(2, 3, 1),
		"part of a word":          damaged(1, 1.1, 0.1),
		"more than was estimated": damaged(1.5, 2.6, 0.03),
		"the end":                 cutOff(whole, 4),
		"the start":               {Samples: whole.Between(1, end), Lost: []audio.Loss{{Cause: audio.NoStart}}},
	} {
		r := must[result.Result](t)(theEngine(t).AssessRecording(t.Context(), c, text))
		if r.Status != result.Scored || r.Band == 0 || !slices.Equal(r.Lost(), c.Lost) {
			t.Errorf("%s: got %s, band %v and %v lost, want a band and %v", name, r.Status, r.Band, r.Lost(), c.Lost)
			continue
		}
		if marks(r.Words...) != marks(clean.Words...) || r.Completeness != 100 || len(r.Words) < 8 || len(r.Words) == len(clean.Words) {
			t.Errorf("%s: got %d words, marks %q and completeness %.0f, want the others, all right",
				name, len(r.Words), marks(r.Words...), r.Completeness)
		}
		if r.Score < clean.Score-8 || len(r.Delivery.Pauses) > len(clean.Delivery.Pauses) {
			t.Errorf("%s: got %.0f and pauses %v, want about %.0f and no new pause", name, r.Score, r.Delivery.Pauses, clean.Score)
		}
	}
}

func TestAWordLeftOutAwayFromALossIsStillMissed(t *testing.T) {
	said := cutOff(say(t, "The children planted beans behind the school, and watered them every day."), 3.6)
	r := must[result.Result](t)(theEngine(t).AssessRecording(t.Context(), said,
		"The hungry children planted beans behind the school, and watered them every day."))
	var skipped []string
	for _, w := range r.Words {
		if w.Verdict == result.Skipped {
			skipped = append(skipped, w.Text)
		}
	}
	if !slices.Equal(skipped, []string{"hungry"}) {
		t.Errorf("got %q skipped, want only hungry", skipped)
	}
}

func TestAFileThatLostMostOfItsTextEarnsNoBand(t *testing.T) {
	const text = "The children planted beans and carrots behind the school, and watered them every day. " +
		"In the autumn they carried the vegetables to the kitchen."
	r := must[result.Result](t)(theEngine(t).AssessRecording(t.Context(), cutOff(say(t, text), 2.8), text))
	skipped := slices.ContainsFunc(r.Words, func(w result.Word) bool { return w.Verdict == result.Skipped })
	if r.Status != result.Scored || r.Band != 0 || r.Reason != result.MostlyLost || skipped {
		t.Errorf("got %s, band %v and marks %q, want the first words, none skipped, and no band", r.Status, r.Band, marks(r.Words...))
	}
}
