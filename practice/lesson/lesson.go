// Package lesson makes lessons from text, and reads and writes the files that teachers hand out.
package lesson

import "strings"

// The limits of a lesson.
const (
	MaxBytes = 1 << 20
	MaxItems = 2000
	MaxTitle = 100
)

// Lesson is a list of things to read aloud or talk about.
type Lesson struct {
	// ID stays the same on every computer, so that a hand-in finds its lesson. The store sets it.
	ID    string `json:"id"`
	Title string `json:"title"`
	Items []Item `json:"items"`
	// Owner is the ID of the profile whose own text this is. A lesson with none is shared by every profile.
	Owner string `json:"owner,omitempty"`
}

// Item is one thing to record.
type Item struct {
	Text string `json:"text"`
	// Free marks a question to answer in one's own words; any other item is read aloud.
	Free bool `json:"free,omitempty"`
	// Passage marks several sentences that are read in one take.
	Passage bool `json:"passage,omitempty"`
}

// Text returns the lesson in the form that FromText reads, for editing.
func (l Lesson) Text() string {
	paragraphs := make([]string, len(l.Items))
	for i, item := range l.Items {
		switch {
		case item.Free:
			paragraphs[i] = "Talk: "
		case item.Passage:
			paragraphs[i] = "Passage: "
		}
		paragraphs[i] += item.Text
	}
	return strings.Join(paragraphs, "\n\n")
}
