// Package history holds the plain values of what Clearsay keeps: takes, profiles, classes and ratings. Screens may
// hold them. Package store reads and writes them.
package history

import (
	"cmp"
	"time"

	"clearsay/engine/result"
)

// Kind says what a take was for.
type Kind string

// The kinds of take. A Drill has no band.
const (
	// Practice is a sentence, a passage or free speech.
	Practice Kind = "practice"
	// LevelCheck is the check at first start.
	LevelCheck Kind = "level_check"
	// Drill is a minimal pair, or a word tried again.
	Drill Kind = "drill"
	// Clip is about 30 seconds of a class's recordings, cut for rating by ear.
	Clip Kind = "clip"
	// Recovered is a recording that outlived its database. Importing its take from an archive replaces it.
	Recovered Kind = "recovered"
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
	// Assignment is the ID of the work that a class's take answers, if any.
	Assignment string `json:"assignment,omitempty"`
	// Pupil is the ID of the speaker of a class's take, and Learner is their name. Given only the name, the store finds
	// the pupil, or adds one.
	Pupil   string `json:"pupil,omitempty"`
	Learner string `json:"learner,omitempty"`
	// Origin is the ID of the profile that handed a class's take in. It tells namesakes apart.
	Origin string `json:"origin,omitempty"`
	Kind   Kind   `json:"kind"`
	// Title is the question of free speech, the name of a passage or drill, or a recording's file name.
	Title string `json:"title,omitempty"`
	// Prompt is the text as given to the engine, and empty for free speech.
	Prompt string `json:"prompt,omitempty"`
	// Lesson is the ID of the lesson that the take is from, and Item is its place there, counting from 1. Left at 0, the
	// store finds the item by its text.
	Lesson string `json:"lesson,omitempty"`
	Item   int    `json:"item,omitempty"`
	// Drilled has the ARPAbet names of the sounds that a Drill is about. It moves their next review.
	Drilled []string `json:"drilled,omitempty"`
	// Accepted is set once a teacher has let a Flagged take count.
	Accepted bool `json:"accepted,omitempty"`

	Status result.Status `json:"-"`
	// Reason says why there is no band, as the result's does.
	Reason result.Reason `json:"-"`
	// Text is the prompt or the transcript.
	Text string `json:"-"`
	// Seconds is the length of the recording.
	Seconds float64 `json:"-"`
	// Basis has the length of its speech, and counts the marks that were not dismissed.
	Basis result.Basis `json:"-"`
	// Completeness is the percentage of the text's Words that were said.
	Completeness float64 `json:"-"`
	Words        int     `json:"-"`
	HasAudio     bool    `json:"-"`

	// Scale is what Band and Score are measured on: the scale in use or, for an OlderModel, the one that they last had.
	Scale Scale `json:"scale,omitzero"`
	// OlderModel is set for a take that the model in use has not scored. Its scores stay out of means.
	OlderModel bool `json:"-"`
	// MayHaveBand is set when the take's scores earn a band. Those of drills, words and short phrases do not.
	MayHaveBand bool `json:"-"`
	// Band is the name of the band, or empty. With ByTeacher it is a teacher's own, which no scale changes.
	Band      string  `json:"-"`
	ByTeacher bool    `json:"-"`
	Score     float64 `json:"-"`
	Accuracy  float64 `json:"-"`
	Fluency   float64 `json:"-"`
	Prosody   float64 `json:"-"`

	// OwnVoice names the app's own voice that the take is, if it is one.
	OwnVoice string `json:"-"`
	// SameAs has a few of the other pupils and questions that this same recording was handed in for. Only a class's
	// summary fills it.
	SameAs []Twin `json:"-"`
}

// Twin is another take of the same recording.
type Twin struct {
	Take, Learner string
	// Question is the twin's prompt or, for free speech, its title. It is empty if that is the take's own question.
	Question string
	// SamePupil is set when one pupil handed in both.
	SamePupil bool
}

// YieldsTo reports whether another take with the same ID replaces this one, as an archived take does its Recovered
// recording.
func (t Take) YieldsTo(other Take) bool { return t.Kind == Recovered && other.Kind != Recovered }

// Question returns what the take answers: its prompt or, for free speech, its title.
func (t Take) Question() string { return cmp.Or(t.Prompt, t.Title) }

// Flagged reports whether a class's take may not be its pupil's own answer.
func (t Take) Flagged() bool { return t.Class != "" && (t.OwnVoice != "" || len(t.SameAs) > 0) }

// Held reports whether a take is Flagged and waits for the teacher to accept it. Until then it stays out of means.
func (t Take) Held() bool { return t.Flagged() && !t.Accepted }

// Query picks takes. An empty field picks all, but clips are listed only when Kind asks for them.
type Query struct {
	Profile, Class, Lesson string
	Kind                   Kind
	Status                 result.Status
	// Limit and Offset page through the list; a Limit of 0 is no limit.
	Limit, Offset int
}
