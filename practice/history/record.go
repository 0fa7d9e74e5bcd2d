package history

import (
	"slices"

	"clearsay/audio"
	"clearsay/audio/fingerprint"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/practice/progress"
)

// Record is a take with everything that is kept about it, but for its sound.
type Record struct {
	Take    Take           `json:"take"`
	Result  result.Result  `json:"result"`
	Choices Choices        `json:"choices,omitzero"`
	Edits   progress.Edits `json:"edits,omitempty"`
	// Dismissed are the marks of Result that the Edits dismiss. The store works them out.
	Dismissed progress.Marks `json:"-"`
	// Print is the fingerprint of a class's take. The store makes it.
	Print fingerprint.Print `json:"fingerprint,omitempty"`
}

// Choices are what a user has told the scorer about a take. They hold whenever it is scored again.
type Choices struct {
	// Transcript is the corrected text of free speech.
	Transcript string `json:"transcript,omitempty"`
	// Speaker is where the learner speaks, in a recording of several people.
	Speaker []result.Span `json:"speaker,omitempty"`
}

// HasBand reports whether the result's band is shown.
func (r Record) HasBand() bool { return r.Take.Kind != Drill && band.Shown(r.Result) }

// UpgradeVersion1 completes a record of version 1, which kept dismissed marks as places in its result.
//
// That version did not note whether a transcript had been corrected, but a correction left no word unsure. So a
// transcript with no unsure word is kept as the user's.
func (r *Record) UpgradeVersion1(dismissed progress.Marks) {
	r.Edits = progress.EditsAt(r.Result, dismissed)
	if r.Take.Class != "" && r.Take.Kind != Clip {
		r.Take.Assignment = r.Take.Class
	}
	unsure := slices.ContainsFunc(r.Result.Words, func(w result.Word) bool { return w.Unsure })
	if r.Take.Prompt == "" && r.Result.Status == result.Scored && !unsure {
		r.Choices.Transcript = r.Result.Text
	}
}

// Unscored returns the result of a take that is kept to be scored later.
func Unscored(t Take, samples audio.Samples) result.Result {
	t.Seconds = samples.Seconds()
	return t.Unscored()
}

// Unscored returns the result that stands in for one that is lost or still to come.
func (t Take) Unscored() result.Result {
	mode := result.Read
	if t.Prompt == "" {
		mode = result.Free
	}
	return result.Result{Status: Waiting, Reason: result.NotScoredYet, Mode: mode, Text: t.Prompt, Duration: t.Seconds}
}

// A press of the record button that is ended at once gives less than MinSeconds of sound. A slower double press gives
// less than doublePressSeconds, with no speech.
const (
	MinSeconds         = 0.25
	doublePressSeconds = 1
)

// Empty reports whether a recording holds nothing worth keeping.
func Empty(samples audio.Samples, r result.Result) bool {
	switch r.Status {
	case result.Scored:
		return false
	case result.NoSpeech, result.TooLittleSpeech:
		return samples.Seconds() < doublePressSeconds
	}
	return samples.Seconds() < MinSeconds
}
