package result

// Basis is the evidence behind a band. What is said about the band must claim no more than this can show.
type Basis struct {
	// Seconds is the length of the speech, without its pauses.
	Seconds float64 `json:"seconds"`
	// Marked counts the words with a mark of any kind, and Wrong those of them that were hard to understand.
	Words  int `json:"words"`
	Marked int `json:"marked"`
	Wrong  int `json:"wrong"`
}

// Basis returns the evidence that the result holds.
func (r Result) Basis() Basis {
	b := Basis{Seconds: r.SpeechSeconds, Words: len(r.Words)}
	for _, w := range r.Words {
		if w.Verdict.Marked() || w.Stress == StressWrong {
			b.Marked++
		}
		if w.Verdict == Wrong {
			b.Wrong++
		}
	}
	return b
}

// Add adds another take's evidence, for a mean band.
func (b *Basis) Add(other Basis) {
	b.Seconds += other.Seconds
	b.Words += other.Words
	b.Marked += other.Marked
	b.Wrong += other.Wrong
}
