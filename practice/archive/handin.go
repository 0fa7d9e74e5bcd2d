package archive

import (
	"path/filepath"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
)

// Homework is an open hand-in.
type Homework struct {
	Learner history.Profile
	Lesson  lesson.Lesson
	// Takes are the IDs of its takes, oldest first.
	Takes []string

	reader *reader
}

// OpenHandIn opens a learner's hand-in. The caller closes it.
func OpenHandIn(path string) (*Homework, error) {
	r, err := open(path, handInFormat)
	if err != nil {
		return nil, err
	}
	if len(r.Profiles) != 1 || len(r.Lessons) != 1 {
		_ = r.zip.Close()
		return nil, messages.Fault("cannot_open", "Name", filepath.Base(path), "Cause", errNotOurs)
	}
	return &Homework{Learner: r.Profiles[0], Lesson: r.Lessons[0], Takes: r.Takes, reader: r}, nil
}

// Take returns one of the takes.
func (h *Homework) Take(id string) (history.Take, error) {
	e, err := h.reader.entry(id)
	return e.Take, err
}

// Lost returns what a take lacks because the file that the learner opened was damaged or cut off.
func (h *Homework) Lost(id string) []audio.Loss {
	// Take reports an entry that cannot be read.
	e, _ := h.reader.entry(id)
	return e.Result.Lost()
}

// Audio returns a take's sound, or history.ErrNoAudio if the learner had dropped it.
func (h *Homework) Audio(id string) (audio.Samples, error) {
	if h.reader.files[audioName(id)] == nil {
		return nil, history.ErrNoAudio
	}
	return h.reader.sound(id)
}

// Close closes the file.
func (h *Homework) Close() error { return h.reader.zip.Close() }
