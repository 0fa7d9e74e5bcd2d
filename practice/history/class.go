package history

import "time"

// Class is a teacher's pupils, with their assignments and takes.
type Class struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Created time.Time `json:"created"`
	// Learners and Takes are counted by Classes.
	Learners int `json:"-"`
	Takes    int `json:"-"`
}

// Pupil is one member of a class.
type Pupil struct {
	ID    string `json:"id"`
	Class string `json:"class"`
	Name  string `json:"name"`
	// Columns are what a class list says of the pupil, such as "l1".
	Columns map[string]string `json:"columns,omitempty"`
}

// Assignment is one piece of a class's work: a folder, a class list, or the hand-ins for one lesson.
type Assignment struct {
	ID    string `json:"id"`
	Class string `json:"class"`
	Title string `json:"title"`
	// Text is the prompt of the recordings that came with none, and Lesson is the ID of the lesson that was set.
	Text    string    `json:"text,omitempty"`
	Lesson  string    `json:"lesson,omitempty"`
	Created time.Time `json:"created"`
}

// FirstAssignment returns the assignment that a class starts with. A class of version 1 was that and nothing more.
func (c Class) FirstAssignment() Assignment {
	return Assignment{ID: c.ID, Class: c.ID, Title: c.Title, Created: c.Created}
}
