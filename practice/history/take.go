// Package history holds the plain values of what Clearsay keeps: takes, profiles, classes and ratings. Screens may
// hold them. Package store reads and writes them.
package history

import (
	"time"

	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/practice/progress"
)

// Kind says what a take was for.
type Kind string

// The kinds of take. Only Practice and LevelCheck have a band.
const (
	// Practice is a sentence, a passage or free speech.
	Practice Kind = "practice"
	// LevelCheck is the check at first start.
	LevelCheck Kind = "level_check"
	// Drill is a minimal pair, or a word tried again.
	Drill Kind = "drill"
	// Clip is about 30 seconds of a class's recordings, cut for rating by ear.
	Clip Kind = "clip"
)

// Waiting is the status of a take whose audio is kept but has not been scored.
const Waiting result.Status = "waiting"

// Take is one recording, as lists show it. A caller sets the first group of fields; the store sets the rest.
type Take struct {
	// ID and Created are filled in when left empty.
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	// Exactly one of Profile and Class names the take's owner.
	Profile string `json:"profile,omitempty"`
	Class   string `json:"class,omitempty"`
	// Learner is the speaker of a class's take.
	Learner string `json:"learner,omitempty"`
	// Origin is the ID of the profile that handed a class's take in. It tells namesakes apart.
	Origin string `json:"origin,omitempty"`
	Kind   Kind   `json:"kind"`
	// Title is the question of free speech, the name of a passage or drill, or a recording's file name.
	Title string `json:"title,omitempty"`
	// Prompt is the text as given to the engine, and empty for free speech.
	Prompt string `json:"prompt,omitempty"`
	// Lesson is the ID of the lesson that the prompt is from.
	Lesson string `json:"lesson,omitempty"`
	// Drilled has the ARPAbet names of the sounds that a Drill is about. It moves their next review.
	Drilled []string `json:"drilled,omitempty"`

	Status result.Status `json:"-"`
	// Text is the prompt or the transcript.
	Text    string  `json:"-"`
	Seconds float64 `json:"-"`
	// Band is empty for drills, words and short phrases.
	Band     string  `json:"-"`
	Score    float64 `json:"-"`
	Accuracy float64 `json:"-"`
	Fluency  float64 `json:"-"`
	Prosody  float64 `json:"-"`
	HasAudio bool    `json:"-"`
}

// Query picks takes. An empty field picks all, but clips are listed only when Kind asks for them.
type Query struct {
	Profile, Class, Lesson string
	Kind                   Kind
	Status                 result.Status
	// Limit and Offset page through the list; a Limit of 0 is no limit.
	Limit, Offset int
}

// Record is a take with everything that is kept about it, but for its sound.
type Record struct {
	Take      Take           `json:"take"`
	Result    result.Result  `json:"result"`
	Dismissed progress.Marks `json:"dismissed,omitempty"`
}

// Unscored returns the result of a take that is kept to be scored later.
func Unscored(t Take, samples audio.Samples) result.Result {
	mode := result.Read
	if t.Prompt == "" {
		mode = result.Free
	}
	return result.Result{
		Status: Waiting, Reason: result.NotScoredYet, Mode: mode, Text: t.Prompt, Duration: samples.Seconds(),
	}
}
