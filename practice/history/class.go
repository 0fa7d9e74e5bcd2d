package history

import "time"

// Class is a set of learners' recordings that a teacher has collected: a folder, a class list, or the
// hand-ins for one lesson.
type Class struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Created time.Time `json:"created"`
	// Learners and Takes are counted by Classes.
	Learners int `json:"-"`
	Takes    int `json:"-"`
}
