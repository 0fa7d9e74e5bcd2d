package classroom_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
)

func clip(name string) audio.Samples {
	return pt.Must(file.Read(filepath.Join(modeltest.Root(), "testdata", name)))
}

// disguised returns a recording that is softer, and starts later.
func disguised(samples audio.Samples) audio.Samples {
	copied := make(audio.Samples, 4321)
	for _, s := range samples {
		copied = append(copied, s/3)
	}
	return copied
}

func TestATakeThatMayNotBeThePupilsStaysOutOfMeansUntilAccepted(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	good, weak, voice := pt.Result("C2", 99, pt.Think), pt.Result("A2", 40, pt.Think), pt.Result("C2", 99, pt.Think)
	voice.OwnVoice = "american"
	hand := func(learner, question string, sound audio.Samples, r result.Result) string {
		return pt.Must(st.Save(history.Take{Class: class, Learner: learner, Title: question}, sound, r)).ID
	}
	check := func(step, want string) {
		t.Helper()
		var rows []string
		for _, l := range pt.Must(classroom.Summarise(st, class)).Learners {
			rows = append(rows, fmt.Sprintf("%s:%s:%d", l.Name, l.Level.Band(), l.Held))
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("%s: got %s, want %s", step, got, want)
		}
	}
	first := hand("A", "one", clip("sample.wav"), good)
	hand("A", "one", clip("sample.wav"), good)
	hand("B", "one", clip("mistakes.wav"), weak)
	check("one answer sent twice, and the same voice saying nearly the same", "A:C2:0 B:A2:0")

	pt.Check(st.DeleteTake(first))
	copied := hand("B", "two", disguised(clip("sample.wav")), good)
	hand("C", "one", clip("british.wav"), good)
	again := hand("C", "two", clip("british.wav"), good)
	own := hand("D", "one", pt.Tone(1), voice)
	hand("E", "one", clip("mistakes.wav"), result.Result{Status: result.WrongText})
	check("copies and the app's voice", "A::1 B:A2:1 C::2 D::1 E::1")
	summary := pt.Must(classroom.Summarise(st, class))
	want := []history.Twin{{Take: copied, Learner: "B", Question: "two"}}
	if got := summary.Learner("A").Takes[0].SameAs; !slices.Equal(got, want) || summary.Errors[0].Learners != 1 {
		t.Errorf("got %+v and %+v, want %+v, and only B's errors counted", got, summary.Errors, want)
	}

	pt.Check(errors.Join(st.Accept(summary.Learner("A").Takes[0].ID, true), st.Accept(own, true), st.DeleteTake(again)))
	pt.Check(st.SetResult(own, voice))
	check("accepted, deleted and scored again", "A:C2:0 B:A2:1 C:C2:0 D:C2:0 E::1")
}
