package fingerprint_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/audio/file/filetest"
	"clearsay/audio/fingerprint"
)

// babble returns sound that is unlike that of any other seed.
func babble(seed uint64, seconds int) audio.Samples {
	random := rand.New(rand.NewPCG(seed, 0))
	out := make(audio.Samples, seconds*audio.Rate)
	for i := range out {
		out[i] = float32(random.NormFloat64()) / 10
	}
	return out
}

func TestEveryFormOfARecordingIsTheSame(t *testing.T) {
	want := fingerprint.Of(filetest.Clean(t))
	for _, form := range filetest.Forms(t) {
		samples, err := file.Decode(form.Name, bytes.NewReader(form.Data), int64(len(form.Data)))
		if err != nil {
			t.Fatal(err)
		}
		if !fingerprint.Same(fingerprint.Of(samples), want) {
			t.Errorf("%s: got another recording, want the same", form.Name)
		}
	}
}

func TestGainAndSilenceAtTheEndsDoNotMatter(t *testing.T) {
	clean := filetest.Clean(t)
	want := fingerprint.Of(clean)
	rapid.Check(t, func(t *rapid.T) {
		silence := rapid.IntRange(0, 3*audio.Rate)
		before, after := make(audio.Samples, silence.Draw(t, "before")), make(audio.Samples, silence.Draw(t, "after"))
		changed, gain := slices.Concat(before, clean, after), rapid.Float32Range(0.01, 10).Draw(t, "gain")
		for i := range changed {
			changed[i] *= gain
		}
		if !fingerprint.Same(want, fingerprint.Of(changed)) {
			t.Error("got another recording, want the same")
		}
	})
}

func TestAnswersToOneRecordedQuestionDiffer(t *testing.T) {
	for _, seconds := range [][2]int{{10, 15}, {5, 2}} {
		question := babble(1, seconds[0])
		a, b := slices.Concat(question, babble(2, seconds[1])), slices.Concat(question, babble(3, seconds[1]))
		if fingerprint.Same(fingerprint.Of(a), fingerprint.Of(b)) {
			t.Errorf("a question and answers of %v s: got the same recording, want different ones", seconds)
		}
	}
}

func TestALongRecordingHasASmallPrint(t *testing.T) {
	long := babble(1, 60)
	whole := fingerprint.Of(long)
	if len(whole) > 10000 || !fingerprint.Same(whole, fingerprint.Of(long[audio.Rate+77:])) {
		t.Errorf("got %d bytes, want at most 10000 that match the recording without its first second", len(whole))
	}
}

func TestOriginalsPointToTheFirstCopy(t *testing.T) {
	a, b, silent := fingerprint.Of(babble(1, 2)), fingerprint.Of(babble(2, 2)), fingerprint.Of(make(audio.Samples, 32000))
	got := fingerprint.Originals([]fingerprint.Print{silent, a, b, a, silent, b, a})
	if want := []int{0, 1, 2, 1, 4, 2, 1}; !slices.Equal(got, want) || silent != nil {
		t.Errorf("got %v and %d bytes for silence, want %v and none", got, len(silent), want)
	}
}

func TestACutOffPrintMatchesNothing(t *testing.T) {
	whole := fingerprint.Of(babble(1, 1))
	for n := range whole {
		if fingerprint.Same(whole[:n], whole) {
			t.Errorf("got a match for the first %d of %d bytes, want none", n, len(whole))
		}
	}
}

// BenchmarkOriginals compares a class of 30 pupils by 40 assignments, each with a print of the largest size.
func BenchmarkOriginals(b *testing.B) {
	prints := make([]fingerprint.Print, 30*40)
	for i := range prints {
		prints[i] = fingerprint.Of(babble(uint64(i), 9))
	}
	for b.Loop() {
		fingerprint.Originals(prints)
	}
}
