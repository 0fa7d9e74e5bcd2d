package speaker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/engine/speaker"
	"clearsay/models/bundle"
)

func shipped(t *testing.T) *speaker.Parameters {
	t.Helper()
	var p speaker.Parameters
	b, err := bundle.Shipped()
	if err == nil {
		err = b.Decode(bundle.Speaker, &p)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// turn is some frames of one person's speech, or of silence for person 0.
type turn struct{ person, frames int }

// conversation returns frames whose voices are far apart for different people. A long silence starts a chunk.
func conversation(p *speaker.Parameters, turns []turn) (frames []frame.Frame, people []int) {
	noise, chunk := rand.New(rand.NewPCG(1, 1)), frame.Count(0)
	for _, turn := range turns {
		if turn.person == 0 && turn.frames > 80 {
			chunk = frame.Count(len(frames))
		}
		for range turn.frames {
			f := frame.Frame{At: frame.Count(len(frames)), Chunk: chunk, Voice: make([]float32, p.Width())}
			f.Extent[phone.None] = -float32(turn.person)
			timbre := rand.New(rand.NewPCG(2, uint64(turn.person)))
			for k := range p.Width() - len(p.OwnVoices) {
				f.Voice[k] = float32(4*timbre.NormFloat64() + noise.NormFloat64())
			}
			frames, people = append(frames, f), append(people, turn.person)
		}
	}
	return frames, people
}

func TestEachPersonIsOneVoiceWithAllOfTheirSpeech(t *testing.T) {
	p := shipped(t)
	rapid.Check(t, func(t *rapid.T) {
		var turns []turn
		var order []int
		for _, person := range rapid.SliceOfN(rapid.IntRange(1, 3), 0, 6).Draw(t, "people") {
			speech, pause := rapid.IntRange(105, 200).Draw(t, "speech"), rapid.IntRange(10, 120).Draw(t, "pause")
			turns = append(turns, turn{person, speech}, turn{0, pause})
			if !slices.Contains(order, person) {
				order = append(order, person)
			}
		}
		frames, people := conversation(p, turns)
		voices := p.Find(frames)
		if len(voices) != len(order) {
			t.Fatalf("got %d voices, want %d", len(voices), len(order))
		}
		for i, v := range voices {
			held := make([]bool, len(frames))
			for _, f := range v.Spans.Frames(frames) {
				held[f.At] = true
			}
			for at, person := range people {
				if person != 0 && held[at] != (person == order[i]) {
					t.Fatalf("frame %d is person %d's: got held=%v by person %d's voice", at, person, held[at], order[i])
				}
			}
		}
	})
}

func TestAWordInALongAnswerIsNoVoice(t *testing.T) {
	p := shipped(t)
	frames, _ := conversation(p, []turn{{1, 600}, {0, 100}, {2, 45}, {0, 100}, {1, 600}})
	if got := p.Find(frames); len(got) != 1 {
		t.Errorf("got %d voices, want 1", len(got))
	}
}

func TestWhoTheLearnerIs(t *testing.T) {
	attempt := func(band result.Band, seconds, power float64, own string) speaker.Attempt {
		a := speaker.Attempt{Voice: speaker.Voice{Seconds: seconds, Power: power, Own: own}}
		a.Result = result.Result{Status: result.Scored, Band: band, Score: 15 * float64(band)}
		if band == 0 {
			a.Result.Status = result.WrongText
		}
		return a
	}
	person := func(band result.Band, seconds float64) speaker.Attempt { return attempt(band, seconds, -20, "") }
	faint := func(band result.Band, seconds float64) speaker.Attempt { return attempt(band, seconds, -38, "") }
	model := attempt(result.C2, 3, -20, "ours")
	for _, c := range []struct {
		name           string
		mode           result.Mode
		learner, other speaker.Attempt
		sure           bool
	}{
		{"our own voice reads too", result.Read, person(result.A2, 3), model, true},
		{"only our own voice reads the text", result.Read, person(0, 3), model, true},
		{"a teacher reads too", result.Read, person(result.A2, 3), person(result.C2, 3), false},
		{"a loud teacher reads too", result.Read, faint(result.A2, 3), person(result.C2, 3), false},
		{"a teacher says something else", result.Read, person(result.B1, 3), person(0, 5), true},
		{"a good reader beside one who may be too weak", result.Read, person(result.C2, 3), person(0, 3), false},
		{"faint talk around a good reader", result.Read, person(result.C2, 3), faint(0, 9), true},
		{"faint talk around our own voice", result.Read, model, faint(0, 9), true},
		{"faint talk around an answer", result.Free, person(result.A2, 3), faint(result.C1, 9), true},
		{"a short question", result.Free, person(result.A2, 20), person(result.C2, 3), true},
		{"a long question", result.Free, person(result.A2, 3), person(result.C2, 8), false},
	} {
		c.learner.Result.Mode, c.other.Result.Mode = c.mode, c.mode
		for want, attempts := range [][]speaker.Attempt{{c.learner, c.other}, {c.other, c.learner}} {
			got, sure := shipped(t).Learner(attempts)
			if got != want || sure != c.sure {
				t.Errorf("%s: got attempt %d and sure=%v, want %d and %v", c.name, got, sure, want, c.sure)
			}
		}
	}
}

func TestAReadingIsSharedOnlyIfNobodyIsLifted(t *testing.T) {
	part := func(score, completeness float64) speaker.Attempt {
		r := result.Result{Status: result.Scored, Mode: result.Read, Score: score, Completeness: completeness}
		return speaker.Attempt{Voice: speaker.Voice{Seconds: completeness / 10}, Result: r}
	}
	together := result.Result{Status: result.Scored, Mode: result.Read, Band: result.B2, Score: 75, Completeness: 100}
	for name, c := range map[string]struct {
		attempts []speaker.Attempt
		want     bool
	}{
		"two halves of one level":  {[]speaker.Attempt{part(76, 60), part(73, 40)}, true},
		"a weak half and a strong": {[]speaker.Attempt{part(95, 60), part(45, 40)}, false},
		"a reading and its echo":   {[]speaker.Attempt{part(75, 100), part(74, 80)}, false},
	} {
		if got := shipped(t).OneReading(c.attempts, together); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
