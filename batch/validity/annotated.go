package validity

import (
	"gonum.org/v1/gonum/floats"

	"clearsay/engine/edits"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// Annotated is how well marks of any kind find the expected phones that annotators heard changed or left out.
type Annotated struct {
	Detection
	// WithAdded also counts the sounds that either side found added.
	WithAdded Detection `json:"with_added"`
}

func annotatedErrors(scored []Response) *Annotated {
	var expected, withAdded []stats.Detection
	var speakers []string
	for _, r := range scored {
		if len(r.Expected) == 0 || len(r.Heard) == 0 || r.Result.Mode != result.Read {
			continue
		}
		truth, ours := heardFaults(r.Expected, r.Heard), markedFaults(r.Expected, r.Result.Words)
		var d stats.Detection
		for i := range r.Expected {
			d.Add(ours.at[i], truth.at[i])
		}
		expected, speakers = append(expected, d), append(speakers, r.Speaker)
		for i := range truth.before {
			if ours.before[i] || truth.before[i] {
				d.Add(ours.before[i], truth.before[i])
			}
		}
		withAdded = append(withAdded, d)
	}
	if speakers == nil {
		return nil
	}
	return &Annotated{detection(expected, speakers), detection(withAdded, speakers)}
}

// faults says which expected phones are wrong, and before which, or the end, a sound is added.
type faults struct{ at, before []bool }

func newFaults(n int) faults { return faults{make([]bool, n), make([]bool, n+1)} }

func heardFaults(expected, heard []string) faults {
	f, next := newFaults(len(expected)), 0
	for _, s := range edits.PhoneNames(expected, heard) {
		if s.A == edits.Gap {
			f.before[next] = true
			continue
		}
		f.at[s.A], next = s.B == edits.Gap || heard[s.B] != expected[s.A], s.A+1
	}
	return f
}

// markedFaults carries a result's marks over to the annotators' phones. Where the engine accepted a reading without
// one of them, that phone is unmarked.
func markedFaults(expected []string, words []result.Word) faults {
	sounds, names := expectedSounds(words...)
	addedBefore, n := make([]bool, len(sounds)+1), 0
	for _, w := range words {
		for _, p := range w.Phones {
			if w.Verdict == result.Added || p.Verdict == result.Added {
				addedBefore[n] = true
			} else {
				n++
			}
		}
	}
	f, next := newFaults(len(expected)), 0
	for _, s := range edits.PhoneNames(expected, names) {
		marked := s.B != edits.Gap && sounds[s.B].Verdict.Marked()
		if s.B != edits.Gap && addedBefore[s.B] || s.A == edits.Gap && marked {
			f.before[next] = true
		}
		if s.A != edits.Gap {
			f.at[s.A], next = marked, s.A+1
		}
	}
	f.before[next] = f.before[next] || addedBefore[n]
	return f
}

// wordErrorRate compares Whisper's transcripts with the texts. A refused recording has lost all its words.
func wordErrorRate(responses []Response) *Figure {
	var p pairs
	for _, r := range responses {
		want := plainWords(r.Item.Text)
		if r.Transcript == nil || len(want) == 0 {
			continue
		}
		got, wrong := plainWords(*r.Transcript), 0.0
		for _, s := range edits.Words(want, got) {
			if s.A == edits.Gap || s.B == edits.Gap || want[s.A] != got[s.B] {
				wrong++
			}
		}
		p.add(wrong, float64(len(want)), r.Speaker)
	}
	if p.x == nil {
		return nil
	}
	return new(p.figure(func(wrong, words []float64) float64 { return floats.Sum(wrong) / floats.Sum(words) }))
}
