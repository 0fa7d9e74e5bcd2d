package learner_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/screen"
	"clearsay/ui/view"
	"clearsay/ui/windowtest"
)

// showResult saves a made-up result as the learner's, and opens it.
func showResult(a *windowtest.Headless, kind history.Kind, r result.Result) history.Take {
	take := pt.Save(a.Store, history.Take{Profile: a.Profile().ID, Kind: kind}, r)
	a.Open(screen.ToTake{ID: take.ID})
	return take
}

func TestALongAnswerShowsAFewMarksAndWhatWasLeftOut(t *testing.T) {
	a := start(t)
	r := pt.Result("B1", 60, strings.Repeat(pt.Think+" ", 20))
	r.Mode, r.Stretches = result.Free, []result.Stretch{{Start: 0.2, End: 2, Kind: result.OtherLanguage}}
	showResult(a, history.Practice, r)
	marks := func() int {
		_, words := a.Words()
		return len(slices.DeleteFunc(slices.Clone(words), func(w view.Word) bool {
			return !w.Verdict.Marked() || w.Verdict == ""
		}))
	}
	a.See("From 0:00 to 0:02 is another language", "another language I think")
	few := marks()
	a.Tap("Show 12 more marks")
	a.See("Show fewer marks")
	if all := marks(); few != 8 || all != 20 {
		t.Errorf("got %d marks and then %d, want 8 and 20", few, all)
	}
}

func TestADrillSaysWhatAWordSoundedLike(t *testing.T) {
	a := start(t)
	r := pt.Result("B1", 60, "bad=B,AE>EH,D")
	r.Words[0].SoundedLike = "bed"
	showResult(a, history.Drill, r)
	a.See("That sounded like “bed”", messages.Mistake{Sound: phone.AE, Heard: phone.EH}.Tip())
	a.Tap("Dismiss")
	a.SeeNo("That sounded like")
}

func TestTheLevelCheckGivesNoBandForItsFirstSentenceAlone(t *testing.T) {
	a := start(t)
	a.Tap("Progress")
	a.Tap("Check my level")
	first, _, _ := strings.Cut(assets.LevelCheck, ". ")
	a.Record(apptest.Speech(t, first+"."))
	a.See("Less than half of the text was said", "Skip for now")
	a.SeeNo("estimate")
	a.Tap("Library")
	if got := a.Shell.App.Level(); got != "A1" {
		t.Errorf("got the level %s, want it unchanged", got)
	}
}

func TestTheLearnerIsPickedByEarAndTheChoiceIsKept(t *testing.T) {
	const first, second = "The library opens at nine and closes at five.", "I think the ship will leave before the light goes."
	a, british := start(t), pt.Must(file.Read("../../testdata/british.wav"))
	a.Tap("Your own text")
	a.Fill(first + " " + second)
	a.Tap("All in one take")
	a.Tap("Practise this")
	a.See("Read this aloud")
	a.Record(slices.Concat(apptest.Speech(t, first), make(audio.Samples, audio.Rate/2), british))
	a.See("Which voice is the learner’s?", "More than one person speaks")
	a.SeeNo("estimate")
	a.Tap("Hear voice 2")
	if got := a.Played(1)[0].Seconds(); math.Abs(got-british.Seconds()) > 1 {
		t.Errorf("got %.1f s played, want about the second voice's %.1f s", got, british.Seconds())
	}
	a.Tap("Score voice 2")
	a.See("estimate", "is another speaker", "Choose another voice")

	record := pt.Must(a.Store.Record(a.Takes(1)[0].ID))
	again := pt.Must(recorder.ScoreAgain(t.Context(), pt.Must(a.Engine()), record,
		pt.Must(a.Store.Audio(record.Take.ID))))
	if record.Take.Band == "" || again.Band == 0 || !again.Speakers[1].Scored {
		t.Errorf("got the band %q and then %+v, want the second voice's band kept", record.Take.Band, again.Speakers)
	}
}
